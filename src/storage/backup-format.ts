import * as v from 'valibot';
import { parseJson } from './local-storage';

export const BACKUP_APP = 'parabola-arcade';
export const BACKUP_VERSION = 2;
/** Both limits apply to export and to import, so every exported file can be imported. */
export const MAX_BACKUP_MEGABYTES = 200;
export const MAX_BACKUP_RECORDS = 1_000_000;

export type FileProblem = 'notABackup' | 'unreadable' | 'tooLarge' | 'newer';

/** Pairs and not an object, so that an id such as "__proto__" is an id like any other. */
const pairsSchema = v.array(v.tuple([v.pipe(v.string(), v.regex(/^[^~]+$/)), v.unknown()]));
const headerSchema = v.object({ app: v.literal(BACKUP_APP), version: v.number() });
const sectionSchema = v.object({ version: v.number(), records: pairsSchema });
/** Version 1 has no version per collection: all its records have version 1. */
const version1SectionSchema = v.pipe(
  pairsSchema,
  v.transform((records) => ({ version: 1, records })),
);
const backupSchema = v.variant('version', [
  v.object({
    version: v.literal(1),
    collections: v.record(v.string(), version1SectionSchema),
    replays: pairsSchema,
  }),
  v.object({ version: v.literal(2), collections: v.record(v.string(), sectionSchema), replays: pairsSchema }),
]);

export type BackupContents = Omit<v.InferOutput<typeof backupSchema>, 'version'>;

export function exceedsRecordLimit({ collections, replays }: BackupContents): boolean {
  const recordCount = Object.values(collections).reduce(
    (sum, { records }) => sum + records.length,
    replays.length,
  );
  return recordCount > MAX_BACKUP_RECORDS;
}

export function exceedsSizeLimit(file: Blob): boolean {
  return file.size > MAX_BACKUP_MEGABYTES * 1e6;
}

/** Rejects if `file` is not UTF-8, where `Blob.text` would silently replace characters. */
async function readText(file: Blob): Promise<string> {
  return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
}

/** Validates the structure of an untrusted `file`, but not its records. */
export async function parseBackup(file: Blob): Promise<BackupContents | FileProblem> {
  if (exceedsSizeLimit(file)) return 'tooLarge';
  const text = await readText(file).catch(() => null);
  const json = text === null ? undefined : parseJson(text);
  if (json === undefined) {
    const excerpt = await file
      .slice(0, 1000)
      .text()
      .catch(() => BACKUP_APP);
    return excerpt.includes(BACKUP_APP) ? 'unreadable' : 'notABackup';
  }
  if (!v.is(headerSchema, json)) return 'notABackup';
  if (json.version > BACKUP_VERSION) return 'newer';
  const result = v.safeParse(backupSchema, json, { abortEarly: true });
  if (!result.success) return 'unreadable';
  return exceedsRecordLimit(result.output) ? 'tooLarge' : result.output;
}
