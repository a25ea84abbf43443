/** A cache of up to `capacity` items that evicts the least recently used. */
export class LruCache<Item> {
  private readonly capacity: number;
  private readonly onEvict: ((item: Item) => void) | undefined;
  private readonly items = new Map<string, Item>();

  constructor(capacity: number, onEvict?: (item: Item) => void) {
    this.capacity = capacity;
    this.onEvict = onEvict;
  }

  getOrCreate(key: string, create: () => Item): Item {
    const { items } = this;
    const item = items.get(key) ?? create();
    items.delete(key);
    items.set(key, item);
    const [oldest] = items.size > this.capacity ? items : [];
    if (oldest) {
      items.delete(oldest[0]);
      this.onEvict?.(oldest[1]);
    }
    return item;
  }

  clear(): void {
    this.items.clear();
  }
}
