import { fillAndStroke, traceStar } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import { drawSmile } from '@/rendering/faces';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';

export const STAR_SPRITE: Sprite = createSprite(createCenteredBounds(28), (context, palette) => {
  traceStar(context, 5, 26, 14);
  fillAndStroke(context, palette.yellow, palette.strokeColor);
  drawSmile(context, 0, 0, 1.1);
});
