import { PALETTES, type Palette } from '@/rendering/palette';
import { LruCache } from '@/rendering/lru-cache';
import type { Sprite, Theme } from '@/engine/presentation';
import { lerp, type Size, type Vector } from '@/math/vector';
import { GROUND_Y, type CameraFrame } from './camera';

/** A vector image centered on the origin, in scene units, with one cached sprite per zoom level. */
export interface ZoomableSprite extends Size {
  draw(context: CanvasRenderingContext2D, palette: Palette): void;
  /** Returns the sprite that maps 1:1 to screen pixels at `zoom`, which is 1 or a camera's `maxZoom`. */
  getSpriteAtZoom(zoom: number): Sprite;
}

/** A rotation that displaces the edge by less than this, in scene units, is ignored. */
const MIN_VISIBLE_DISPLACEMENT = 0.35;
/** Zoom 1, and the `maxZoom` of the current and previous levels. */
const MAX_CACHED_ZOOMS = 3;

export function createZoomableSprite(size: Size, draw: ZoomableSprite['draw']): ZoomableSprite {
  const spriteCache = new LruCache<Sprite>(MAX_CACHED_ZOOMS);
  const createScaledSprite = (zoom: number): Sprite => {
    const [width, height] = [size.width * zoom, size.height * zoom];
    return {
      bounds: { x: -width / 2, y: -height / 2, width, height },
      draw(context, theme) {
        context.scale(zoom, zoom);
        draw(context, PALETTES[theme]);
      },
    };
  };
  return {
    ...size,
    draw,
    getSpriteAtZoom: (zoom) => spriteCache.getOrCreate(String(zoom), () => createScaledSprite(zoom)),
  };
}

/**
 * Returns the fraction of the zoom-in at which a sprite switches to its high-resolution version. It varies
 * with the size, to spread rasterization over several frames.
 */
function getResolutionSwitchFraction({ width, height }: Size): number {
  return 0.01 + (((width + 3 * height) * 0.618) % 0.6);
}

/** Draws `zoomableSprite` at `position` through the camera, rotated clockwise by `rotation` radians. */
export function drawZoomableSprite(
  frame: CameraFrame,
  zoomableSprite: ZoomableSprite,
  position: Vector,
  rotation = 0,
  spriteScale = 1,
): void {
  const { context, scale } = frame;
  const { zoom, left, maxZoom } = frame.camera;
  const radius = Math.max(zoomableSprite.width, zoomableSprite.height) / 2;
  if (position.x + 1.5 * radius * spriteScale < left) return;
  const visibleRotation = Math.abs(rotation) * radius < MIN_VISIBLE_DISPLACEMENT ? 0 : rotation;
  const rasterZoom =
    visibleRotation !== 0 || zoom > lerp(1, maxZoom, getResolutionSwitchFraction(zoomableSprite))
      ? maxZoom
      : 1;
  const sprite = zoomableSprite.getSpriteAtZoom(rasterZoom);
  if (visibleRotation === 0 && spriteScale === 1 && rasterZoom === zoom) {
    // A pixel-aligned copy is several times faster than resampling.
    frame.drawSprite(sprite, (position.x - left) * zoom, GROUND_Y + (position.y - GROUND_Y) * zoom);
    return;
  }
  const bitmap = frame.getBitmap(sprite);
  const [cos, sin] = [
    (Math.cos(visibleRotation) * spriteScale) / rasterZoom,
    (Math.sin(visibleRotation) * spriteScale) / rasterZoom,
  ];
  context.save();
  context.transform(cos, sin, -sin, cos, position.x, position.y);
  context.drawImage(bitmap, sprite.bounds.x, sprite.bounds.y, bitmap.width / scale, bitmap.height / scale);
  context.restore();
}

/** Draws the paths of `zoomableSprite` directly, for use inside another sprite. */
export function drawUncached(
  context: CanvasRenderingContext2D,
  theme: Theme,
  zoomableSprite: ZoomableSprite,
  position: Vector,
  spriteScale: number,
): void {
  context.save();
  context.translate(position.x, position.y);
  context.scale(spriteScale, spriteScale);
  zoomableSprite.draw(context, PALETTES[theme]);
  context.restore();
}
