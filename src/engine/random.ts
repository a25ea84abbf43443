import { getRequiredItem } from '@/math/required-item';

/** The state of a seeded generator. It is plain data, so it is cloned and compared with the game state. */
export interface RandomState {
  counter: number;
}

export const MAX_SEED = 0xffff_ffff;

export function createRandom(seed: number): RandomState {
  return { counter: mixBits(seed) };
}

/** The 32-bit finalizer of MurmurHash3. */
function mixBits(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** Returns a uniform value in [0, 1). */
export function nextFloat(random: RandomState): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  return mixBits(random.counter) / (MAX_SEED + 1);
}

export function nextFloatInRange(random: RandomState, min: number, max: number): number {
  return min + (max - min) * nextFloat(random);
}

/** Returns an integer from `min` to `max` inclusive. */
export function nextIntegerInRange(random: RandomState, min: number, max: number): number {
  return Math.floor(nextFloatInRange(random, min, max + 1));
}

export function pickRandomItem<Item>(random: RandomState, items: readonly Item[]): Item {
  return getRequiredItem(items, nextIntegerInRange(random, 0, items.length - 1));
}

/** Hashes `text` to a 32-bit seed. */
export function hashString(text: string): number {
  let seed = text.length;
  for (let index = 0; index < text.length; index++) seed = mixBits(seed + text.charCodeAt(index));
  return seed;
}
