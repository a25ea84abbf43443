import type { Vector } from '@/math/vector';

export interface TextStyle {
  size: number;
  color: string;
  align?: 'left' | 'center' | 'right';
  /** An outline keeps the text legible on a detailed background. */
  outlineColor?: string;
  /** Wider text is compressed horizontally. */
  maxWidth?: number;
}

export function getCanvasFont(size: number): string {
  return `800 ${size}px Nunito, system-ui, sans-serif`;
}

/** Draws one line of text, vertically centered on `position.y`. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  position: Vector,
  style: TextStyle,
): void {
  context.font = getCanvasFont(style.size);
  context.textAlign = style.align ?? 'center';
  context.textBaseline = 'middle';
  if (style.outlineColor) {
    context.strokeStyle = style.outlineColor;
    context.lineWidth = style.size / 4;
    context.strokeText(text, position.x, position.y, style.maxWidth);
  }
  context.fillStyle = style.color;
  context.fillText(text, position.x, position.y, style.maxWidth);
}
