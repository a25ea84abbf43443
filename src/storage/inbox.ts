// Records of an IndexedDB collection that are still in localStorage: those that release 1 wrote, and the
// journals in which closing tabs left their uncommitted writes.
import * as v from 'valibot';
import { listKeys, parseJson, readItem, watchItems, writeItem } from './local-storage';
import { mergeEntries } from './merge';
import {
  decodeRecord,
  encodeRecord,
  getLateWriteMerge,
  scanRecords,
  type RecordFormat,
} from './record-format';
import { hashValue, createId, type RecordChange, type Records } from './records';

const TAB_ID = createId();

/** `baseHash` is the hash of the stored value that the write replaces. The `envelope` null is a removal. */
const journalSchema = v.array(v.object({ id: v.string(), baseHash: v.string(), envelope: v.unknown() }));

export interface Inbox<Value> {
  changes: Map<string, Value | undefined>;
  /** Call once `changes` are committed. Items that have been rewritten since are kept. */
  removeItems(): void;
}

/** Replaces this tab's journal with `changes`, which are relative to `stored`. */
export function writeJournal<Value>(
  format: RecordFormat<Value>,
  stored: Records<Value>,
  changes: readonly RecordChange<Value>[],
): void {
  const journal = changes.map(([id, value]) => ({
    id,
    baseHash: hashValue(stored.get(id)),
    envelope: value === undefined ? null : encodeRecord(format, value),
  }));
  writeItem(`journal/${format.name}/${TAB_ID}`, journal.length > 0 ? JSON.stringify(journal) : null);
}

/** The changes to `stored` that the inbox holds. Unreadable items stay where they are. */
export function readInbox<Value>(format: RecordFormat<Value>, stored: Records<Value>): Inbox<Value> {
  const merge = getLateWriteMerge(format);
  const readItems = (prefix: string): [string, string | null][] =>
    (listKeys(prefix) ?? []).toSorted().map((key) => [key, readItem(prefix + key)]);

  const items = readItems(`${format.name}/`);
  const scan = scanRecords(
    format,
    items.map(([key, text]) => [key, parseJson(text)]),
  );
  const entries = [...[...scan.records].map(([id, value]) => ({ id, value })), ...scan.misplaced.values()];
  const changes: Inbox<Value>['changes'] = mergeEntries(stored, entries, merge).changes;
  const consumed = new Map(
    items
      .filter(([key]) => !scan.unreadableKeys.has(key))
      .map(([key, text]) => [`${format.name}/${key}`, text]),
  );

  for (const [tabId, text] of readItems(`journal/${format.name}/`)) {
    const journal = parseJson(text);
    if (tabId === TAB_ID || !v.is(journalSchema, journal)) continue;
    let isReadable = true;
    for (const { id, baseHash, envelope } of journal) {
      const entry = envelope === null ? undefined : decodeRecord(format, id, envelope);
      const current = changes.has(id) ? changes.get(id) : stored.get(id);
      if (typeof entry === 'string') isReadable = false;
      else if (hashValue(current) === baseHash) changes.set(entry?.id ?? id, entry?.value);
      else if (entry) {
        const local = new Map(current === undefined ? [] : [[entry.id, current]]);
        for (const change of mergeEntries(local, [entry], merge).changes) changes.set(...change);
      }
    }
    if (isReadable) consumed.set(`journal/${format.name}/${tabId}`, text);
  }

  return {
    changes,
    removeItems(): void {
      for (const [key, text] of consumed) if (readItem(key) === text) writeItem(key, null);
    },
  };
}

/** Calls `listener` when another tab adds to the inbox of the collection `name`. */
export function watchInbox(name: string, listener: () => void): void {
  for (const prefix of [`${name}/`, `journal/${name}/`]) {
    watchItems(prefix, (_, isRemoved) => isRemoved || listener());
  }
}
