import { expect, test } from 'vitest';
import { LruCache } from '@/rendering/lru-cache';

test('a full cache evicts the least recently used item', () => {
  const cache = new LruCache(2);
  const createdKeys = [];
  for (const key of 'abacab') cache.getOrCreate(key, () => createdKeys.push(key));
  expect(createdKeys.join('')).toBe('abcb');
});
