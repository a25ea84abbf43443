/** Returns `items[index]`, and throws if it is undefined, before it can propagate as NaN. */
export function getRequiredItem<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Index out of range: index=${index}, length=${items.length}`);
  return item;
}
