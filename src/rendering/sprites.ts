// Sprite factories and drawing functions. Animations are lists of sprites, so a frame only copies bitmaps.
import { PALETTES, type Palette } from './palette';
import { FULL_TURN } from './shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import type { Box, Vector } from '@/math/vector';
import { drawDots } from './shapes';
import type { PaletteColorName } from './palette';

export type DrawSpriteFrame = (
  context: CanvasRenderingContext2D,
  palette: Palette,
  frameIndex: number,
) => void;

export function createCenteredBounds(halfWidth: number, halfHeight: number = halfWidth): Box {
  return { x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
}

export function createSprite(bounds: Box, draw: DrawSpriteFrame, frameIndex = 0): Sprite {
  return { bounds, draw: (context, theme) => draw(context, PALETTES[theme], frameIndex) };
}

export function createDotSprite(radius: number, color: PaletteColorName): Sprite {
  return createSprite(createCenteredBounds(Math.ceil(radius) + 1), (context, palette) =>
    drawDots(context, [{ x: 0, y: 0 }], radius, palette[color]),
  );
}

export function createAnimationFrames(
  frameCount: number,
  bounds: Box,
  draw: DrawSpriteFrame,
): readonly Sprite[] {
  return Array.from({ length: frameCount }, (_, frameIndex) => createSprite(bounds, draw, frameIndex));
}

/** Creates `frameCount` copies of one image, rotated in equal steps through a full turn. */
export function createRotationFrames(
  frameCount: number,
  radius: number,
  draw: DrawSpriteFrame,
): readonly Sprite[] {
  return createAnimationFrames(frameCount, createCenteredBounds(radius), (context, palette, frameIndex) => {
    context.rotate((frameIndex / frameCount) * FULL_TURN);
    draw(context, palette, 0);
  });
}

/** Returns the frame at `frameIndex`, rounded and wrapped to the length of `frames`. */
export function getAnimationFrame(frames: readonly Sprite[], frameIndex: number): Sprite {
  return getRequiredItem(frames, ((Math.round(frameIndex) % frames.length) + frames.length) % frames.length);
}

/** Returns the rotation frame in which an image that points down points along (`x`, `y`). */
export function getFrameForDirection(rotationFrames: readonly Sprite[], x: number, y: number): Sprite {
  return getAnimationFrame(rotationFrames, (Math.atan2(-x, y) / FULL_TURN) * rotationFrames.length);
}

/** Draws the output of `draw` within `bounds`, from a bitmap cached under `key`. */
export function drawCachedSprite(frame: FrameContext, key: string, bounds: Box, draw: DrawSpriteFrame): void {
  frame.drawSprite(
    frame.getOrCreateSprite(key, () => createSprite(bounds, draw)),
    0,
    0,
  );
}

/** Like `frame.drawSprite`, but onto `context`. */
export function drawSpriteToContext(
  context: CanvasRenderingContext2D,
  frame: FrameContext,
  sprite: Sprite,
  position: Vector,
): void {
  const { x, y } = sprite.bounds;
  context.save();
  context.resetTransform();
  context.drawImage(
    frame.getBitmap(sprite),
    Math.round((position.x + x) * frame.scale),
    Math.round((position.y + y) * frame.scale),
  );
  context.restore();
}

/** Draws `sprite` scaled about its origin. Scale 1 takes the pixel-aligned path. */
export function drawScaledSprite(frame: FrameContext, sprite: Sprite, position: Vector, scale: number): void {
  if (scale === 1) return frame.drawSprite(sprite, position.x, position.y);
  const { x, y, width, height } = sprite.bounds;
  frame.context.drawImage(
    frame.getBitmap(sprite),
    position.x + x * scale,
    position.y + y * scale,
    width * scale,
    height * scale,
  );
}

/**
 * Draws `sprite` rotated clockwise by `rotation` radians. For many sprites, `createRotationFrames` is
 * several times faster.
 */
export function drawRotatedSprite(
  frame: FrameContext,
  sprite: Sprite,
  position: Vector,
  rotation: number,
  scale = 1,
): void {
  const { context } = frame;
  const { x, y, width, height } = sprite.bounds;
  context.save();
  context.translate(position.x, position.y);
  context.rotate(rotation);
  context.drawImage(frame.getBitmap(sprite), x * scale, y * scale, width * scale, height * scale);
  context.restore();
}
