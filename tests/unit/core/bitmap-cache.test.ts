import { expect, test } from 'vitest';
import { BitmapCache } from '@/rendering/bitmap-cache';
import { CanvasSurface } from '@/rendering/canvas-surface';
import { createMockCanvas } from '../../support/mock-canvas';

test('over capacity, the least recently used bitmaps are released, but none that is on screen', () => {
  const cache = new BitmapCache();
  const [oldest, recent, visible] = [0, 1, 2].map(() => {
    const entry = { sprite: {}, bitmap: { width: 1000, height: 1000 } };
    cache.beginFrame(Infinity);
    cache.add(entry.sprite, entry.bitmap);
    return entry;
  });
  const getWidths = () => [oldest, recent, visible].map(({ bitmap }) => bitmap.width);
  cache.beginFrame(3_000_000);
  expect(getWidths()).toEqual([0, 1000, 1000]);
  expect(cache.get(oldest.sprite)).toBeUndefined();
  cache.get(visible.sprite);
  cache.beginFrame(1);
  expect(getWidths()).toEqual([0, 0, 1000]);
});

test('the bitmaps of sprites created during play are released as newer ones replace them', () => {
  const surface = new CanvasSurface(createMockCanvas());
  const createSprite = () => ({ bounds: { x: 0, y: 0, width: 10, height: 10 }, draw() {} });
  const bitmaps = Array.from({ length: 500 }, (_, index) =>
    surface.getBitmap(surface.getOrCreateSprite(`score ${index}`, createSprite)),
  );
  expect(bitmaps.findIndex(({ width }) => width > 0)).toBe(500 - 64);
});
