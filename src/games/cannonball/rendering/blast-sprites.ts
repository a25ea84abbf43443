// The parts of a blast. Each is rasterized once, and scaled to the blast's radius when it is drawn.
import type { Sprite } from '@/engine/presentation';
import { FIXED_DARK_COLOR } from '@/rendering/palette';
import {
  fillAndStroke,
  fillWithColor,
  FULL_TURN,
  strokeWithColor,
  traceCircle,
  traceStar,
} from '@/rendering/shapes';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';

/** The outer radius of each sprite at scale 1, in view units. */
export const BLAST_SPRITE_RADIUS = 48;
const BOUNDS = createCenteredBounds(BLAST_SPRITE_RADIUS + 1);

/** Traces a circle of `lobeCount` rounded lobes that extend to about `radius`. */
function traceCloud(context: CanvasRenderingContext2D, radius: number, lobeCount: number): void {
  const halfAngle = FULL_TURN / lobeCount / 2;
  const centerDistance = radius / (1 + 1.05 * Math.sin(halfAngle));
  context.beginPath();
  for (let index = 0; index < lobeCount; index++) {
    const angle = 2 * index * halfAngle + 0.3;
    const [x, y] = [centerDistance * Math.cos(angle), centerDistance * Math.sin(angle)];
    context.arc(x, y, radius - centerDistance, angle - 1.3 - halfAngle, angle + 1.3 + halfAngle);
  }
  context.closePath();
}

/** Thin rays, so that the flash does not read as an area of damage. */
export const FLASH: Sprite = createSprite(BOUNDS, (context, palette) => {
  traceStar(context, 9, BLAST_SPRITE_RADIUS, 7);
  fillWithColor(context, palette.yellow);
  context.rotate(FULL_TURN / 18);
  traceStar(context, 9, BLAST_SPRITE_RADIUS * 0.7, 7);
  fillWithColor(context, palette.white);
});

export const FIREBALL: Sprite = createSprite(BOUNDS, (context, palette) => {
  traceCloud(context, BLAST_SPRITE_RADIUS - 2, 10);
  fillAndStroke(context, palette.red, FIXED_DARK_COLOR, 3.5);
  traceCloud(context, 38, 8);
  fillWithColor(context, palette.orange);
  traceStar(context, 8, 31, 19);
  fillWithColor(context, palette.yellow);
  traceStar(context, 6, 16, 9);
  fillWithColor(context, palette.white);
});

export const SHOCK_RING: Sprite = createSprite(BOUNDS, (context, palette) => {
  traceCircle(context, 0, 0, BLAST_SPRITE_RADIUS - 4);
  strokeWithColor(context, FIXED_DARK_COLOR, 8);
  strokeWithColor(context, palette.white, 4.5);
});

export const SMOKE: Sprite = createSprite(BOUNDS, (context, palette) => {
  traceCloud(context, BLAST_SPRITE_RADIUS - 2, 7);
  fillAndStroke(context, palette.stone, palette.mutedStrokeColor, 3.5);
  context.translate(-6, -8);
  context.globalAlpha = 0.45;
  traceCloud(context, 30, 6);
  fillWithColor(context, palette.white);
});
