import { planImport, type ImportPlan, type IncomingBackup } from './backup-reader';
import { IndexedDbBackend, recordDatabase } from './indexed-db-backend';
import { readItem, writeItem } from './local-storage';
import { LocalStorageBackend } from './local-storage-backend';
import { requestPersistence } from './persistence';
import { putReplays } from './replay-repository';

/** After `failed`, nothing has changed. After `rollbackFailed`, part of the backup may have been stored. */
type ImportResult = 'merged' | 'failed' | 'rollbackFailed';

type Rollback = () => void | Promise<void>;

function writeItemOrThrow(key: string, text: string | null): void {
  if (!writeItem(key, text)) throw new Error(`localStorage refused the key "${key}"`);
}

function writeLocalSections({ sections }: ImportPlan, rollbacks: Rollback[]): void {
  for (const { collection, changes } of sections) {
    if (!(collection.backend instanceof LocalStorageBackend)) continue;
    for (const change of changes) {
      const [key, text] = collection.backend.toItem(change);
      const previousText = readItem(key);
      writeItemOrThrow(key, text);
      rollbacks.push(() => writeItemOrThrow(key, previousText));
    }
  }
}

async function writeDatabaseSections({ sections }: ImportPlan): Promise<void> {
  const batches = sections.flatMap(({ collection: { backend }, changes }) =>
    backend instanceof IndexedDbBackend ? [{ backend, changes: [...changes] }] : [],
  );
  if (batches.length === 0) return;
  const commits = await recordDatabase.transact((transaction) =>
    batches.map(({ backend, changes }) => ({ backend, commit: backend.putChanges(transaction, changes) })),
  );
  // Without the changes, because this transaction did not verify their base revision.
  for (const { backend, commit } of commits) backend.broadcast({ ...commit, changes: undefined });
}

/** Stores all of `backup` or none of it. The record transaction is last, so it never needs a rollback. */
export async function importBackup(backup: IncomingBackup): Promise<ImportResult> {
  // Planned again, because another tab may have written since the preview.
  const plan = await planImport(backup);
  if (!plan) return 'failed';
  const rollbacks: Rollback[] = [];
  let result: ImportResult = 'merged';
  try {
    writeLocalSections(plan, rollbacks);
    if (plan.replays.size > 0) rollbacks.push(await putReplays(plan.replays));
    await writeDatabaseSections(plan);
    for (const { collection, changes } of plan.sections) collection.discardUnsaved(changes.keys());
    if (plan.sections.some(({ collection }) => collection.options.isUserAuthored)) requestPersistence();
  } catch {
    const outcomes = await Promise.allSettled(rollbacks.toReversed().map(async (rollBack) => rollBack()));
    result = outcomes.some(({ status }) => status === 'rejected') ? 'rollbackFailed' : 'failed';
  }
  await Promise.all(plan.sections.map(({ collection }) => collection.refresh()));
  return result;
}
