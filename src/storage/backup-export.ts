import { getLocalDate } from '@/platform/calendar';
import { downloadFile } from '@/platform/download';
import {
  BACKUP_APP,
  BACKUP_VERSION,
  exceedsRecordLimit,
  exceedsSizeLimit,
  type BackupContents,
} from './backup-format';
import type { Collection } from './collection';
import { setLastBackupTime } from './persistence';
import { encodeRecord, getVersion } from './record-format';
import { readAllReplays } from './replay-repository';

export type ExportResult = 'exported' | 'exportedPartly' | 'incomplete' | 'tooLarge';

interface BackupFile {
  /** Undefined if it would exceed the limits of an import. */
  file: Blob | undefined;
  /** False if some storage could not be read. */
  isComplete: boolean;
}

/** Includes unsaved changes. */
export async function createBackup(collections: readonly Collection<unknown>[]): Promise<BackupFile> {
  const [{ replays, isReadable }, ...refreshResults] = await Promise.all([
    readAllReplays(),
    ...collections.map((collection) => collection.refresh()),
  ]);
  const contents: BackupContents = { collections: {}, replays: [...replays] };
  for (const { options, records } of collections) {
    contents.collections[options.name] = {
      version: getVersion(options),
      records: [...records].map(([id, value]) => [id, encodeRecord(options, value).value]),
    };
  }
  const text = JSON.stringify({ app: BACKUP_APP, version: BACKUP_VERSION, ...contents });
  const file = new Blob([text], { type: 'application/json' });
  return {
    file: exceedsRecordLimit(contents) || exceedsSizeLimit(file) ? undefined : file,
    isComplete: isReadable && refreshResults.every(Boolean),
  };
}

/** Downloads an incomplete backup only with `allowPartial`, and then says so in the file name. */
export async function downloadBackup(
  collections: readonly Collection<unknown>[],
  { allowPartial = false } = {},
): Promise<ExportResult> {
  const { file, isComplete } = await createBackup(collections);
  if (!file) return 'tooLarge';
  if (!isComplete && !allowPartial) return 'incomplete';
  downloadFile(`parabola-arcade-${getLocalDate()}${isComplete ? '' : '-partial'}.json`, file);
  if (isComplete) setLastBackupTime(Date.now());
  return isComplete ? 'exported' : 'exportedPartly';
}
