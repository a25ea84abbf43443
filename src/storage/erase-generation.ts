import { readItem, watchItems, writeItem } from './local-storage';
import { createId } from './records';

export const GENERATION_KEY = 'erase-generation';

const listeners = new Set<() => void>();
let storedGeneration = readItem(GENERATION_KEY);
let generation = storedGeneration ?? '';

function setGeneration(next: string): void {
  generation = next;
  for (const listener of listeners) listener();
}

/** Returns true, after calling the listeners, if another tab has erased since the last check. */
export function detectErase(): boolean {
  const current = readItem(GENERATION_KEY);
  if (current === null || current === storedGeneration) return false;
  storedGeneration = current;
  setGeneration(current);
  return true;
}

/** A token that changes whenever any tab erases. Data from an earlier generation must not be saved. */
export function getEraseGeneration(): string {
  detectErase();
  return generation;
}

/** Calls `listener` after this tab or another has erased. Returns a function that unsubscribes. */
export function onErase(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function advanceEraseGeneration(): void {
  const next = createId();
  if (writeItem(GENERATION_KEY, next)) storedGeneration = next;
  setGeneration(next);
}

watchItems(GENERATION_KEY, detectErase);
// A page restored from the back/forward cache has missed storage events.
globalThis.addEventListener?.('pageshow', detectErase);
