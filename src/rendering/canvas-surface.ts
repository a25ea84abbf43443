import type { Sprite, Surface, Theme } from '@/engine/presentation';
import type { Box, Size } from '@/math/vector';
import { BitmapCache } from './bitmap-cache';
import { releaseCanvas } from './canvas-memory';
import { LruCache } from './lru-cache';

/** Exceeds the number of dynamic sprites in any one frame. */
const DYNAMIC_SPRITE_CAPACITY = 64;
/** The bitmap cache's capacity: a multiple of the visible canvas's area, with a floor for small canvases. */
const CACHE_AREA_FACTOR = 12;
const MIN_CACHE_PIXELS = 8_000_000;

function getContext2d(canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context)
    throw new Error(`getContext('2d') returned null for a ${canvas.width}×${canvas.height} canvas`);
  return context;
}

/** A visible canvas scaled to view units, with bitmaps cached for its current size and theme. */
export class CanvasSurface implements Surface {
  readonly context: CanvasRenderingContext2D;
  viewSize: Size = { width: 1, height: 1 };
  theme: Theme = 'light';
  scale = 1;
  private readonly bitmaps = new BitmapCache();
  private readonly dynamicSprites = new LruCache<Sprite>(DYNAMIC_SPRITE_CAPACITY, (sprite) =>
    this.bitmaps.delete(sprite),
  );
  private readonly layers = new Map<string, { version: string | number; canvas: HTMLCanvasElement }>();

  constructor(canvas: HTMLCanvasElement) {
    this.context = getContext2d(canvas, false);
  }

  /** Resizes the canvas to `pixelSize` device pixels and scales the context so that `viewSize` fills it. */
  beginFrame(viewSize: Size, pixelSize: Size, theme: Theme): void {
    const { canvas } = this.context;
    const scale = pixelSize.width / viewSize.width;
    const isResized = canvas.width !== pixelSize.width || canvas.height !== pixelSize.height;
    if (isResized) Object.assign(canvas, pixelSize);
    if (isResized || scale !== this.scale || theme !== this.theme) this.clearCache();
    Object.assign(this, { viewSize, theme, scale });
    this.bitmaps.beginFrame(
      Math.max(MIN_CACHE_PIXELS, CACHE_AREA_FACTOR * pixelSize.width * pixelSize.height),
    );
    this.initializeContext(this.context, 0, 0);
  }

  /** Releases every cached bitmap and layer. */
  clearCache(): void {
    this.bitmaps.clear();
    this.dynamicSprites.clear();
    for (const { canvas } of this.layers.values()) releaseCanvas(canvas);
    this.layers.clear();
  }

  readonly getBitmap = (sprite: Sprite): HTMLCanvasElement => {
    let canvas = this.bitmaps.get(sprite);
    if (!canvas) {
      canvas = this.createCanvas(sprite.bounds, true);
      this.rasterize(canvas, sprite.bounds, (context) => sprite.draw(context, this.theme));
      this.bitmaps.add(sprite, canvas);
    }
    return canvas;
  };

  readonly getOrCreateSprite = (key: string, createSprite: () => Sprite): Sprite =>
    this.dynamicSprites.getOrCreate(key, createSprite);

  readonly drawSprite = (sprite: Sprite, x: number, y: number): void => {
    this.drawBitmap(this.getBitmap(sprite), x + sprite.bounds.x, y + sprite.bounds.y);
  };

  readonly drawLayer = (
    name: string,
    version: string | number,
    draw: (context: CanvasRenderingContext2D) => void,
    isTransparent = false,
  ): void => {
    let layer = this.layers.get(name);
    if (layer?.version !== version) {
      layer = { version, canvas: layer?.canvas ?? this.createCanvas(this.viewSize, isTransparent) };
      this.rasterize(layer.canvas, { x: 0, y: 0, ...this.viewSize }, draw);
      this.layers.set(name, layer);
    }
    this.drawBitmap(layer.canvas, 0, 0);
  };

  private drawBitmap(bitmap: HTMLCanvasElement, x: number, y: number): void {
    const { context, scale } = this;
    context.save();
    context.resetTransform();
    context.drawImage(bitmap, Math.round(x * scale), Math.round(y * scale));
    context.restore();
  }

  private createCanvas(size: Size, alpha: boolean): HTMLCanvasElement {
    const canvas = this.context.canvas.ownerDocument.createElement('canvas');
    canvas.width = Math.ceil(size.width * this.scale);
    canvas.height = Math.ceil(size.height * this.scale);
    // The first `getContext` call fixes whether the canvas has an alpha channel.
    getContext2d(canvas, alpha);
    return canvas;
  }

  private rasterize(
    canvas: HTMLCanvasElement,
    bounds: Box,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const context = getContext2d(canvas, true);
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.save();
    context.beginPath();
    this.initializeContext(context, bounds.x, bounds.y);
    draw(context);
    context.restore();
  }

  private initializeContext(context: CanvasRenderingContext2D, left: number, top: number): void {
    const { scale } = this;
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }
}
