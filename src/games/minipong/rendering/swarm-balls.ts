// The arena and its ordinary balls. Large balls are drawn as sprites; small ones go through `BallRasterizer`.
import { PALETTES } from '@/rendering/palette';
import { drawGraphPaper, drawSkyFill } from '@/rendering/scenery';
import { drawDots, FULL_TURN, strokeWithColor, traceBox, traceCircle } from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import {
  ARENA_SIZE,
  LARGE_RADIUS,
  SMALL_RADIUS,
  computeBallX,
  computeBallY,
  type BallSet,
} from '../rules/ball-set';
import { createBallSprite } from '@/rendering/ball-sprite';
import { BallRasterizer } from './ball-rasterizer';
import { drawSmile } from '@/rendering/faces';

/** Cool colors only: yellow is reserved for the star and red for the burrs. */
const BALL_COLORS = ['blue', 'teal', 'white', 'purple', 'nearHill'] as const;

const SMALL_BALL_SPRITES = BALL_COLORS.map((color) => createBallSprite(SMALL_RADIUS, color));

const LARGE_BALL_SPRITES = BALL_COLORS.map((color): Sprite => {
  const ball = createBallSprite(LARGE_RADIUS, color);
  return {
    bounds: ball.bounds,
    draw(context, theme) {
      ball.draw(context, theme);
      drawSmile(context, 1, 2, 0.95);
    },
  };
});

const BACKGROUND_SPRITE: Sprite = {
  bounds: { x: 0, y: 0, ...ARENA_SIZE },
  draw(context, theme) {
    const palette = PALETTES[theme];
    const [x, y] = [ARENA_SIZE.width / 2, ARENA_SIZE.height / 2];
    drawSkyFill(
      context,
      { width: ARENA_SIZE.width + 2, height: ARENA_SIZE.height + 2 },
      palette.backgroundColor,
    );
    drawGraphPaper(context, ARENA_SIZE, palette.grid, 25);
    for (const radius of [110, 180, 250]) {
      const angles = Array.from({ length: radius / 5 }, (_, dotIndex) => (dotIndex * 5 * FULL_TURN) / radius);
      const dots = angles.map((angle) => ({
        x: x + radius * Math.cos(angle),
        y: y + radius * Math.sin(angle),
      }));
      drawDots(context, dots, 4, palette.farHill);
    }
    traceCircle(context, x, y, 40);
    strokeWithColor(context, palette.farHill, 8);
    traceBox(context, { x: 0, y: 0, ...ARENA_SIZE });
    strokeWithColor(context, palette.wood, 10);
  },
};

interface RasterTarget {
  rasterizer: BallRasterizer;
  image: ImageData;
}

/** Keyed by the background bitmap, so that an entry is released when the canvas size or theme changes. */
const rasterTargets = new WeakMap<HTMLCanvasElement, RasterTarget>();

function createRasterTarget(frame: FrameContext): RasterTarget {
  const { width, height } = frame.context.canvas;
  const readPixels = (sprite: Sprite, size?: { width: number; height: number }): ImageData => {
    const bitmap = frame.getBitmap(sprite);
    const { width: pixelWidth, height: pixelHeight } = size ?? bitmap;
    return (
      bitmap.getContext('2d')?.getImageData(0, 0, pixelWidth, pixelHeight) ??
      frame.context.createImageData(pixelWidth, pixelHeight)
    );
  };
  const image = frame.context.createImageData(width, height);
  const ballImages = SMALL_BALL_SPRITES.map((sprite) => readPixels(sprite));
  return { image, rasterizer: new BallRasterizer(image, readPixels(BACKGROUND_SPRITE, image), ballImages) };
}

function rasterizeSmallBalls(frame: FrameContext, ballSet: BallSet, seconds: number): void {
  const cacheKey = frame.getBitmap(BACKGROUND_SPRITE);
  const target = rasterTargets.get(cacheKey) ?? createRasterTarget(frame);
  rasterTargets.set(cacheKey, target);
  const { scale } = frame;
  const centers = new Float32Array(2 * ballSet.count);
  for (let ballIndex = 0; ballIndex < ballSet.count; ballIndex++) {
    centers[2 * ballIndex] = computeBallX(ballSet, ballIndex, seconds) * scale;
    centers[2 * ballIndex + 1] = computeBallY(ballSet, ballIndex, seconds) * scale;
  }
  target.rasterizer.rasterize(centers);
  frame.context.putImageData(target.image, 0, 0);
}

export function drawBallSet(frame: FrameContext, ballSet: BallSet, seconds: number): void {
  if (ballSet.radius === SMALL_RADIUS) return rasterizeSmallBalls(frame, ballSet, seconds);
  frame.drawSprite(BACKGROUND_SPRITE, 0, 0);
  for (let ballIndex = ballSet.count - 1; ballIndex >= 0; ballIndex--) {
    frame.drawSprite(
      getRequiredItem(LARGE_BALL_SPRITES, ballIndex % BALL_COLORS.length),
      computeBallX(ballSet, ballIndex, seconds),
      computeBallY(ballSet, ballIndex, seconds),
    );
  }
}
