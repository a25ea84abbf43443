import { findRecordKey, toRecordId } from './keys';
import { listKeys, parseJson, readItem, watchItems, writeItem } from './local-storage';
import { mergeEntries } from './merge';
import { reportProblem } from './notices';
import {
  decodeRecord,
  encodeRecord,
  getLateWriteMerge,
  scanRecords,
  type RecordFormat,
} from './record-format';
import { applyChanges, type RecordChange, type Records } from './records';

const BATCH_INTERVAL_MS = 50;

/** One key per record, so that two tabs never overwrite each other's records. No method throws. */
export class LocalStorageBackend<Value> {
  records: Records<Value> = new Map();
  private readonly format: RecordFormat<Value>;
  private readonly prefix: string;

  /** `onExternalChange` is called at once for another tab's write, then at most once per batch interval. */
  constructor(format: RecordFormat<Value>, onExternalChange: () => void) {
    this.format = format;
    this.prefix = `${format.name}/`;
    let batchedCount: number | undefined;
    const notify = (): void => {
      batchedCount = 0;
      onExternalChange();
      setTimeout(() => (batchedCount ? notify() : (batchedCount = undefined)), BATCH_INTERVAL_MS);
    };
    watchItems(this.prefix, () => (batchedCount === undefined ? notify() : batchedCount++));
  }

  /** Reads every record and moves misplaced ones to their keys. Returns false if storage is blocked. */
  read(): boolean {
    const keys = listKeys(this.prefix);
    if (!keys) {
      reportProblem('unavailable');
      return false;
    }
    const { records, misplaced } = scanRecords(
      this.format,
      keys.map((key) => [key, parseJson(readItem(this.prefix + key))]),
    );
    const { changes } = mergeEntries(records, misplaced.values(), getLateWriteMerge(this.format));
    if ([...changes].every((change) => writeItem(...this.toItem(change)))) {
      for (const key of misplaced.keys()) {
        const id = toRecordId(key);
        if (!changes.has(id) || this.findKey(id) !== key) writeItem(this.prefix + key, null);
      }
    }
    // Unchanged records keep their identity, so that their subscribers do not render again.
    for (const [id, value] of records) {
      const previous = this.records.get(id);
      if (previous !== undefined && JSON.stringify(previous) === JSON.stringify(value))
        records.set(id, previous);
    }
    this.records = applyChanges(records, changes);
    return true;
  }

  /** Returns the changes that were stored. */
  write(changes: readonly RecordChange<Value>[]): RecordChange<Value>[] {
    const stored = changes.filter((change) => writeItem(...this.toItem(change)));
    this.records = applyChanges(this.records, stored);
    return stored;
  }

  /** The arguments of `writeItem` that store `change`. */
  toItem([id, value]: RecordChange<Value>): [key: string, text: string | null] {
    const text = value === undefined ? null : JSON.stringify(encodeRecord(this.format, value));
    return [this.prefix + this.findKey(id), text];
  }

  private findKey(id: string): string {
    return findRecordKey(id, (key) => {
      const text = readItem(this.prefix + key);
      return text !== null && typeof decodeRecord(this.format, id, parseJson(text)) === 'string';
    });
  }
}
