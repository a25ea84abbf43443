import { hashString } from '@/engine/random';

export type Records<Value> = ReadonlyMap<string, Value>;

/** Sets the record with this id. The value `undefined` removes it. */
export type RecordChange<Value> = readonly [id: string, value: Value | undefined];

export interface RecordEntry<Value> {
  id: string;
  value: Value;
}

/** Returns a copy of `records` with `changes` applied in order. */
export function applyChanges<Value>(
  records: Records<Value>,
  changes: Iterable<RecordChange<Value>>,
): Records<Value> {
  const result = new Map(records);
  for (const [id, value] of changes) {
    if (value === undefined) result.delete(id);
    else result.set(id, value);
  }
  return result;
}

/** Compares values by identity. */
export function areRecordsEqual<Value>(first: Records<Value>, second: Records<Value>): boolean {
  if (first.size !== second.size) return false;
  for (const [id, value] of first) if (second.get(id) !== value) return false;
  return true;
}

/** JSON with sorted keys, so that equal values have equal text. */
export function toCanonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** A 32-bit hash of `value` in base 36, independent of key order. */
export function hashValue(value: unknown): string {
  return hashString(toCanonicalJson(value)).toString(36);
}

/** An id that sorts by age and that no other tab or device will choose. */
export function createId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
