import type { Sprite } from '@/engine/presentation';
import { releaseCanvas } from './canvas-memory';

/** The fixed cost of a canvas, in pixels, so that the capacity also bounds the number of tiny bitmaps. */
const OVERHEAD_PIXELS = 4096;
/** Eviction frees this fraction of the capacity, so that it runs rarely. */
const EVICTED_FRACTION = 0.25;

interface CacheEntry {
  bitmap: HTMLCanvasElement;
  lastUsedFrame: number;
}

function getCost({ width, height }: HTMLCanvasElement): number {
  return width * height + OVERHEAD_PIXELS;
}

/** Rasterized sprites, evicted least recently used first. Every bitmap that leaves it is released. */
export class BitmapCache {
  private readonly entries = new Map<Sprite, CacheEntry>();
  private pixelCount = 0;
  private frameIndex = 0;

  get(sprite: Sprite): HTMLCanvasElement | undefined {
    const entry = this.entries.get(sprite);
    if (entry) entry.lastUsedFrame = this.frameIndex;
    return entry?.bitmap;
  }

  add(sprite: Sprite, bitmap: HTMLCanvasElement): void {
    this.entries.set(sprite, { bitmap, lastUsedFrame: this.frameIndex });
    this.pixelCount += getCost(bitmap);
  }

  delete(sprite: Sprite): void {
    const bitmap = this.entries.get(sprite)?.bitmap;
    if (!bitmap) return;
    this.pixelCount -= getCost(bitmap);
    this.entries.delete(sprite);
    releaseCanvas(bitmap);
  }

  /** Evicts if the cache exceeds `capacityPixels`, sparing the bitmaps that the previous frame used. */
  beginFrame(capacityPixels: number): void {
    const previousFrame = this.frameIndex++;
    if (this.pixelCount <= capacityPixels) return;
    const oldestFirst = [...this.entries].sort(([, a], [, b]) => a.lastUsedFrame - b.lastUsedFrame);
    for (const [sprite, { lastUsedFrame }] of oldestFirst) {
      if (lastUsedFrame === previousFrame || this.pixelCount <= capacityPixels * (1 - EVICTED_FRACTION))
        return;
      this.delete(sprite);
    }
  }

  clear(): void {
    for (const { bitmap } of this.entries.values()) releaseCanvas(bitmap);
    this.entries.clear();
    this.pixelCount = 0;
  }
}
