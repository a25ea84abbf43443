import type { Surface } from '@/engine/presentation';
import type { Vector } from '@/math/vector';
import { drawCachedText } from './cached-text';
import { PALETTES } from './palette';

interface FloatingLine extends Vector {
  text: string;
  color: string | undefined;
  ageSeconds: number;
}

const MAX_LINES = 8;
const LIFETIME_SECONDS = 1;
const RISE_SPEED = 36;

/** Lines of text, such as points, that rise from a position and fade out. */
export class FloatingText {
  private lines: FloatingLine[] = [];

  get isActive(): boolean {
    return this.lines.length > 0;
  }

  add(text: string, position: Vector, color?: string): void {
    this.lines = [
      ...this.lines.slice(1 - MAX_LINES),
      { text, x: position.x, y: position.y, color, ageSeconds: 0 },
    ];
  }

  advance(elapsedSeconds: number): void {
    for (const line of this.lines) line.ageSeconds += elapsedSeconds;
    if ((this.lines[0]?.ageSeconds ?? 0) > LIFETIME_SECONDS) this.lines.shift();
  }

  clear(): void {
    this.lines = [];
  }

  /** The context's transform applies to each line's position, but not to its font size. */
  draw(surface: Surface): void {
    if (!this.isActive) return;
    const { context, scale, theme } = surface;
    const { strokeColor, backgroundColor } = PALETTES[theme];
    const { a: scaleX, d: scaleY, e: translateX, f: translateY } = context.getTransform();
    for (const { text, x, y, color = strokeColor, ageSeconds } of this.lines) {
      const position = {
        x: (translateX + x * scaleX) / scale,
        y: (translateY + y * scaleY) / scale - RISE_SPEED * ageSeconds,
      };
      context.globalAlpha = Math.max(0, Math.min(1, 4 * (LIFETIME_SECONDS - ageSeconds)));
      drawCachedText(surface, text, position, { size: 22, color, outlineColor: backgroundColor });
    }
    context.globalAlpha = 1;
  }
}
