import { PALETTES, FIXED_DARK_COLOR, type Palette } from './palette';
import { fillAndStroke, fillWithColor, strokeWithColor, traceCircle } from './shapes';
import type { Sprite } from '@/engine/presentation';

/**
 * The origin is the ball's center. The outline lies inside `radius`, so the drawn size matches the collision
 * size.
 */
export function createBallSprite(radius: number, color: keyof Palette = 'orange'): Sprite {
  return {
    bounds: { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius },
    draw(context, theme) {
      const palette = PALETTES[theme];
      const outlineWidth = Math.min(2.5, radius / 6);
      traceCircle(context, 0, 0, radius - outlineWidth / 2);
      fillAndStroke(context, palette[color], palette.strokeColor, outlineWidth);
      context.globalAlpha = 0.14;
      context.beginPath();
      context.arc(0, 0, radius * 0.68, -0.3, 1.9);
      strokeWithColor(context, FIXED_DARK_COLOR, radius * 0.3);
      context.globalAlpha = 0.85;
      traceCircle(context, -radius * 0.3, -radius * 0.32, radius * 0.2);
      fillWithColor(context, PALETTES.light.white);
      context.globalAlpha = 1;
    },
  };
}
