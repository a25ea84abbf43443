import { getRequiredItem } from '@/math/required-item';

/** The first `activeCount` items are in use; the rest are available for reuse. */
export interface ObjectPool<Item> {
  items: Item[];
  activeCount: number;
}

export function createPool<Item>(): ObjectPool<Item> {
  return { items: [], activeCount: 0 };
}

/** `fields` must be complete, so that a reused item keeps no stale value. */
export function acquireItem<Item extends object>(pool: ObjectPool<Item>, fields: Item): Item {
  const item = Object.assign(pool.items[pool.activeCount] ?? {}, fields);
  pool.items[pool.activeCount++] = item;
  return item;
}

/** Calls `updateItem` once per active item, and releases those for which it returns false. */
export function updatePool<Item>(pool: ObjectPool<Item>, updateItem: (item: Item) => boolean): void {
  // In reverse order, the item swapped into a released slot was already updated or was added in this pass.
  for (let index = pool.activeCount - 1; index >= 0; index--) {
    const item = getRequiredItem(pool.items, index);
    if (updateItem(item)) continue;
    pool.items[index] = getRequiredItem(pool.items, --pool.activeCount);
    pool.items[pool.activeCount] = item;
  }
}

export function getActiveItems<Item>(pool: ObjectPool<Item>): Item[] {
  return pool.items.slice(0, pool.activeCount);
}
