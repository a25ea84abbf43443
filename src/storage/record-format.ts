import { safeParse, type GenericSchema } from 'valibot';
import { findRecordKey, toRecordId } from './keys';
import type { MergeFunction } from './merge';
import { reportProblem, type ReadProblem } from './notices';
import type { RecordEntry } from './records';

/** Converts a stored record to the next version. It may change the id, and throws if the record is damaged. */
type Migration = (record: RecordEntry<unknown>) => RecordEntry<unknown>;

/** Converts between a value and its stored form. */
export interface RecordCodec<Value> {
  encode(value: Value): unknown;
  decode(stored: unknown): unknown;
}

export interface RecordFormat<Value> {
  /** Part of every storage key and of the backup file, so it never changes. */
  name: string;
  schema: GenericSchema<unknown, Value>;
  /** The first converts version 1 to 2. The current version is their count plus 1. */
  migrations?: readonly Migration[];
  /** Decodes after `migrations` and before `schema`. */
  codec?: RecordCodec<Value>;
  /** Resolves two different values with one id. By default an import keeps `local`, and a later write wins. */
  merge?: MergeFunction<Value>;
}

interface RecordEnvelope {
  version: number;
  value: unknown;
}

/** A codec that stores top-level fields under other names. `storedNames` is keyed by the names in code. */
export function renameFields<Value>(storedNames: Readonly<Record<string, string>>): RecordCodec<Value> {
  const pairs = Object.entries(storedNames);
  const renameKeys = (value: unknown, names: Map<string, string>): unknown =>
    Object.fromEntries(Object.entries(Object(value)).map(([key, item]) => [names.get(key) ?? key, item]));
  const [toStored, toCode] = [new Map(pairs), new Map(pairs.map(([name, stored]) => [stored, name]))];
  return { encode: (value) => renameKeys(value, toStored), decode: (stored) => renameKeys(stored, toCode) };
}

export function getVersion<Value>({ migrations = [] }: RecordFormat<Value>): number {
  return migrations.length + 1;
}

export function encodeRecord<Value>(format: RecordFormat<Value>, value: Value): RecordEnvelope {
  return { version: getVersion(format), value: format.codec ? format.codec.encode(value) : value };
}

/** Migrates, decodes and validates an untrusted `envelope`. */
export function decodeRecord<Value>(
  format: RecordFormat<Value>,
  id: string,
  envelope: unknown,
): RecordEntry<Value> | ReadProblem {
  const { version, value } = Object(envelope) as RecordEnvelope;
  if (!Number.isInteger(version) || version < 1) return 'damaged';
  if (version > getVersion(format)) return 'newer';
  try {
    let record = { id, value };
    for (const migrate of format.migrations?.slice(version - 1) ?? []) record = migrate(record);
    const result = safeParse(format.schema, format.codec ? format.codec.decode(record.value) : record.value);
    return result.success ? { id: record.id, value: result.output } : 'damaged';
  } catch {
    return 'damaged';
  }
}

export interface ScanResult<Value> {
  records: Map<string, Value>;
  unreadableKeys: Set<string>;
  /** Records under a key that is not their id's, by that key: migrated to a new id, or written by an older release. */
  misplaced: Map<string, RecordEntry<Value>>;
}

/** Decodes the stored `envelopes` of one collection, and reports each unreadable one that has no replacement. */
export function scanRecords<Value>(
  format: RecordFormat<Value>,
  envelopes: readonly (readonly [key: string, envelope: unknown])[],
): ScanResult<Value> {
  const readable = new Map<string, RecordEntry<Value>>();
  const problems = new Map<string, ReadProblem>();
  for (const [key, envelope] of envelopes) {
    const result = decodeRecord(format, toRecordId(key), envelope);
    if (typeof result === 'string') problems.set(key, result);
    else readable.set(key, result);
  }
  const scan: ScanResult<Value> = {
    records: new Map(),
    unreadableKeys: new Set(problems.keys()),
    misplaced: new Map(),
  };
  for (const [key, entry] of readable) {
    if (key === findRecordKey(entry.id, (other) => problems.has(other)))
      scan.records.set(entry.id, entry.value);
    else scan.misplaced.set(key, entry);
  }
  for (const [key, problem] of problems) {
    const id = toRecordId(key);
    if (!scan.records.has(id)) reportProblem(problem, `${format.name}/${id}`);
  }
  return scan;
}

/** The merge for a record that was written later than the local one, by an older release or a closing tab. */
export function getLateWriteMerge<Value>(format: RecordFormat<Value>): MergeFunction<Value> {
  return format.merge ?? ((_, incoming) => incoming);
}
