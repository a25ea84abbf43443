import { hashValue, toCanonicalJson, type RecordEntry, type Records } from './records';

class KeepBoth<Value> {
  readonly copy: Value;
  readonly id: string | undefined;

  constructor(copy: Value, id?: string) {
    this.copy = copy;
    this.id = id;
  }
}

export type MergeResult<Value> = Value | KeepBoth<Value>;
export type MergeFunction<Value> = (local: Value, incoming: Value) => MergeResult<Value>;

/** A merge result that keeps the local record and adds `copy`. The default `id` derives from the incoming value. */
export function keepBoth<Value>(copy: Value, id?: string): KeepBoth<Value> {
  return new KeepBoth(copy, id);
}

interface MergeOutcome<Value> {
  /** The records to add or replace. */
  changes: Map<string, Value>;
  /** The id of each copy made by `keepBoth`, by its incoming id. */
  copyIds: Map<string, string>;
}

export function mergeEntries<Value>(
  records: Records<Value>,
  incoming: Iterable<RecordEntry<Value>>,
  merge: MergeFunction<Value>,
): MergeOutcome<Value> {
  const changes = new Map<string, Value>();
  const copyIds = new Map<string, string>();
  const getLocal = (id: string): Value | undefined => changes.get(id) ?? records.get(id);
  for (const { id, value } of incoming) {
    const local = getLocal(id);
    if (local === undefined) {
      changes.set(id, value);
      continue;
    }
    const localJson = toCanonicalJson(local);
    if (localJson === toCanonicalJson(value)) continue;
    const result = merge(local, value);
    if (result instanceof KeepBoth) {
      const copyId = result.id ?? `${id}-${hashValue(value)}`;
      copyIds.set(id, copyId);
      if (getLocal(copyId) === undefined) changes.set(copyId, result.copy);
    } else if (toCanonicalJson(result) !== localJson) changes.set(id, result);
  }
  return { changes, copyIds };
}
