import type { Records } from '@/storage/records';
import type { NotebookDeletion, NotebookEntry, NotebookShot } from './notebook-store';

/** Returns the maximum number in use plus 1. A deleted shot reserves its number while it can be restored. */
export function getNextShotNumber(
  entries: Records<NotebookEntry>,
  deletions: Records<NotebookDeletion>,
): number {
  let maxNumber = 0;
  for (const { number } of entries.values()) maxNumber = Math.max(maxNumber, number);
  for (const { shots } of deletions.values()) {
    for (const [, { number }] of shots) maxNumber = Math.max(maxNumber, number);
  }
  return maxNumber + 1;
}

/**
 * The changes that make shot numbers unique: of the shots that share one, the oldest keeps it. Duplicates
 * come from imported backups and from release 1.
 */
export function renumberDuplicates(
  entries: Records<NotebookEntry>,
  deletions: Records<NotebookDeletion>,
): NotebookShot[] {
  const oldestByNumber = new Map<number, NotebookShot>();
  const duplicates: NotebookShot[] = [];
  for (const shot of entries) {
    const [id, { number }] = shot;
    const other = oldestByNumber.get(number);
    const isOldest = !other || id < other[0];
    if (isOldest) oldestByNumber.set(number, shot);
    if (other) duplicates.push(isOldest ? other : shot);
  }
  if (duplicates.length === 0) return [];
  const nextNumber = getNextShotNumber(entries, deletions);
  return duplicates
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, entry], index) => [id, { ...entry, number: nextNumber + index }]);
}

export function sortNewestFirst(entries: Records<NotebookEntry>): NotebookShot[] {
  return [...entries].sort((a, b) => b[1].number - a[1].number);
}
