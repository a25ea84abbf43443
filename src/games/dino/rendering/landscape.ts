// At dusk and dawn, a divider drawn as a torn paper edge scrolls with the ground between two backdrops.
import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, tracePolygon } from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import type { DinoLand } from '../levels/patterns';
import { getLand, getSegment, type Track } from '../rules/track';
import { createBackdrop, type ParallaxStrip } from './backdrop';
import { LruCache } from '@/rendering/lru-cache';
import { DINO_X, WORLD_SIZE, UNITS_PER_METER } from './layout';

interface BackdropKey {
  land: DinoLand;
  isNight: boolean;
}

const DIVIDER_HALF_WIDTH = 24;
/** The next backdrop is rasterized in advance, one strip for every this many view units scrolled. */
const PRELOAD_SPACING = 120;
const MAX_STRIPS = 8;

const DIVIDER_SPRITE: Sprite = {
  bounds: { x: -DIVIDER_HALF_WIDTH, y: 0, width: 2 * DIVIDER_HALF_WIDTH, height: WORLD_SIZE.height },
  draw(context, theme) {
    const createEdgePoints = (side: number): number[] =>
      Array.from({ length: 30 }, (_, pointIndex) => [
        side * (5 + ((pointIndex * pointIndex * (side + 6)) % 11)),
        WORLD_SIZE.height / 2 + side * (pointIndex * 20 - 290),
      ]).flat();
    tracePolygon(context, [...createEdgePoints(1), ...createEdgePoints(-1)]);
    fillAndStroke(context, PALETTES[theme].backgroundColor, PALETTES[theme].strokeColor, 2);
  },
};

/** Caching all ten backdrops would take hundreds of megabytes on a large screen. */
const backdropCache = new LruCache<ParallaxStrip[]>(3);

function getBackdrop({ land, isNight }: BackdropKey): ParallaxStrip[] {
  return backdropCache.getOrCreate(`${land} ${isNight}`, () => createBackdrop(land, isNight));
}

export function drawLandscape(frame: FrameContext, track: Track, runnerX: number): void {
  const { scale } = frame;
  const leftEdgeX = runnerX - (DINO_X + DIVIDER_HALF_WIDTH) / UNITS_PER_METER;
  const { land, index, duskX, endX } = getSegment(track, leftEdgeX);
  const isNight = track.isEndless && leftEdgeX >= duskX;
  const dividerX = track.isEndless
    ? DINO_X + ((isNight ? endX : duskX) - runnerX) * UNITS_PER_METER
    : Infinity;
  const nextKey = { land: isNight ? getLand(index + 1) : land, isNight: !isNight };

  const preloadIndex = Math.floor((dividerX - WORLD_SIZE.width) / PRELOAD_SPACING) - 1;
  const preloadStrip =
    preloadIndex >= 0 && preloadIndex < MAX_STRIPS ? getBackdrop(nextKey)[preloadIndex] : undefined;
  // Browsers rasterize a sprite only when part of it is drawn. The sky then covers this one-unit column.
  if (preloadStrip) frame.drawSprite(preloadStrip.sprite, WORLD_SIZE.width - 1, 0);

  const backdrop = getBackdrop({ land, isNight });
  if (dividerX > WORLD_SIZE.width + DIVIDER_HALF_WIDTH) return drawStrips(frame, backdrop, runnerX);
  const splitX = Math.round(dividerX * scale) / scale;
  drawClipped(frame, -DIVIDER_HALF_WIDTH, splitX, () => drawStrips(frame, backdrop, runnerX));
  drawClipped(frame, splitX, WORLD_SIZE.width + DIVIDER_HALF_WIDTH, () =>
    drawStrips(frame, getBackdrop(nextKey), runnerX),
  );
  frame.drawSprite(DIVIDER_SPRITE, dividerX, 0);
}

function drawClipped({ context }: FrameContext, left: number, right: number, draw: () => void): void {
  context.save();
  context.beginPath();
  context.rect(left, -1, right - left, WORLD_SIZE.height + 2);
  context.clip();
  draw();
  context.restore();
}

function drawStrips(frame: FrameContext, strips: readonly ParallaxStrip[], runnerX: number): void {
  for (const { sprite, scrollFactor } of strips) {
    // With reduced motion, only the ground moves.
    const offset =
      frame.reducedMotion && scrollFactor < 1
        ? 0
        : (runnerX * UNITS_PER_METER * scrollFactor) % WORLD_SIZE.width;
    const x = -Math.round(offset * frame.scale) / frame.scale;
    frame.drawSprite(sprite, x, 0);
    if (x < 0) frame.drawSprite(sprite, x + WORLD_SIZE.width, 0);
  }
}
