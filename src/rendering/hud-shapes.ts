// The cards and icons that every game's HUD shares.
import type { Sprite } from '@/engine/presentation';
import type { Box } from '@/math/vector';
import { fillAndStroke, drawSvgPath, traceBox, traceStar } from './shapes';
import { createSprite, type DrawSpriteFrame } from './sprites';

/** The sprite's bounds include the position of `box`, so draw it at (0, 0). */
export function createCardSprite(box: Box, decorate?: DrawSpriteFrame): Sprite {
  const bounds = { x: box.x - 2, y: box.y - 2, width: box.width + 4, height: box.height + 4 };
  return createSprite(bounds, (context, palette, frameIndex) => {
    traceBox(context, box, 12);
    fillAndStroke(context, palette.cardColor, palette.strokeColor);
    decorate?.(context, palette, frameIndex);
  });
}

/** About 20 units wide, centered on the origin. */
export function drawStarIcon(
  context: CanvasRenderingContext2D,
  fillColor: string,
  strokeColor: string,
): void {
  traceStar(context, 5, 10.5, 5);
  fillAndStroke(context, fillColor, strokeColor, 1.8);
}

/** About 20 units wide, centered on the origin. */
export function drawHeartIcon(
  context: CanvasRenderingContext2D,
  fillColor: string,
  strokeColor: string,
): void {
  drawSvgPath(context, 'M0 9C-16-2-7-14 0-5C7-14 16-2 0 9z', fillColor, strokeColor, 1.8);
}
