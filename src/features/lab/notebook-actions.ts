import type { ExperimentConfig } from '@/experiment/model/config';
import { serializeConfig } from '@/experiment/model/config-query';
import { requestPersistence } from '@/storage/persistence';
import { createId, type Records } from '@/storage/records';
import { getNextShotNumber, renumberDuplicates } from './notebook-numbers';
import {
  notebook,
  notebookDeletions,
  type NotebookDeletion,
  type NotebookEntry,
  type NotebookShot,
} from './notebook-store';

export const UNDO_RETENTION_DAYS = 7;
const MS_PER_DAY = 86_400_000;

async function loadNotebook(): Promise<void> {
  await Promise.all([notebook.load(), notebookDeletions.load()]);
}

async function makeNumbersUnique(): Promise<void> {
  if (renumberDuplicates(notebook.records, notebookDeletions.records).length === 0) return;
  await notebook.transact((entries) => renumberDuplicates(entries, notebookDeletions.records));
}

/** Loads the notebook, discards expired deletions and repairs duplicate numbers. */
export async function openNotebook(): Promise<void> {
  await loadNotebook();
  const expiry = Date.now() - UNDO_RETENTION_DAYS * MS_PER_DAY;
  const expired = [...notebookDeletions.records].filter(([, { deletedAt }]) => deletedAt < expiry);
  if (expired.length > 0) notebookDeletions.remove(expired.map(([id]) => id));
  await makeNumbersUnique();
}

/** Returns the change that renumbers the shot `id` if another shot has its number. */
function resolveCollision(entries: Records<NotebookEntry>, id: string): NotebookShot[] {
  const entry = entries.get(id);
  if (!entry) return [];
  for (const other of entries.values()) {
    if (other === entry || other.number !== entry.number) continue;
    return [[id, { ...entry, number: getNextShotNumber(entries, notebookDeletions.records) }]];
  }
  return [];
}

/** Adds a shot, and resolves to its number. */
export async function recordShot(config: ExperimentConfig): Promise<number> {
  await loadNotebook();
  const id = createId();
  const number = getNextShotNumber(notebook.records, notebookDeletions.records);
  // Unlike a transaction, a write is journaled if the tab closes first. It also reads other tabs' shots.
  await notebook.write([[id, { number, query: serializeConfig(config), label: '' }]]);
  if (resolveCollision(notebook.records, id).length > 0)
    await notebook.transact((entries) => resolveCollision(entries, id));
  return notebook.records.get(id)?.number ?? number;
}

export function setShotLabel(id: string, label: string): void {
  const entry = notebook.records.get(id);
  if (!entry) return;
  notebook.put(id, { ...entry, label });
  // Requested for a label but not for every shot, because Firefox shows a permission prompt.
  requestPersistence();
}

export async function deleteShots(shots: NotebookShot[]): Promise<void> {
  // The undo record is written first, so that closing the tab cannot lose it. If storage is full, it stays in
  // memory.
  await notebookDeletions.write([[createId(), { deletedAt: Date.now(), shots }]]);
  notebook.remove(shots.map(([id]) => id));
}

type DeletionRecord = [id: string, deletion: NotebookDeletion];

/** Returns the newest deletion with a shot that is not in `entries`. */
export function findLastDeletion(
  entries: Records<NotebookEntry>,
  deletions: Records<NotebookDeletion>,
): DeletionRecord | undefined {
  return [...deletions]
    .sort(([, a], [, b]) => a.deletedAt - b.deletedAt)
    .findLast(([, { shots }]) => shots.some(([id]) => !entries.has(id)));
}

export async function undoDeletion([deletionId, { shots }]: DeletionRecord): Promise<void> {
  const entries = notebook.records;
  const isStored = await notebook.write(shots.filter(([id]) => !entries.has(id)));
  // Until the shots are stored again, the deletion record is their only stored copy.
  if (isStored) notebookDeletions.remove([deletionId]);
  await makeNumbersUnique();
}

export function discardDeletions(): void {
  notebookDeletions.remove(notebookDeletions.records.keys());
}
