import * as v from 'valibot';
import { Collection } from '@/storage/collection';
import { keepBoth, type MergeResult } from '@/storage/merge';

export const MAX_LABEL_LENGTH = 80;

const entrySchema = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The query of the shot's lab link, with its target and extra shots. Results are computed from it. */
  query: v.pipe(v.string(), v.maxLength(2000)),
  label: v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH)),
});

const deletionSchema = v.object({
  deletedAt: v.number(),
  shots: v.array(v.tuple([v.string(), entrySchema])),
});

export type NotebookEntry = v.InferOutput<typeof entrySchema>;
export type NotebookDeletion = v.InferOutput<typeof deletionSchema>;
export type NotebookShot = [id: string, entry: NotebookEntry];

/** Only the label is editable, and no text is dropped: a label replaces only a prefix of itself. */
function mergeLabels(local: NotebookEntry, incoming: NotebookEntry): MergeResult<NotebookEntry> {
  if (local.label.startsWith(incoming.label)) return local;
  return incoming.label.startsWith(local.label) ? { ...local, label: incoming.label } : keepBoth(incoming);
}

/**
 * Every shot fired in the lab. Ids sort by creation time. The backup registry imports this module, so keep
 * it small.
 */
export const notebook = new Collection<NotebookEntry>({
  name: 'notebook',
  schema: entrySchema,
  backend: 'indexedDB',
  merge: mergeLabels,
});

/** The notebook's undo stack: one record per deletion. It is not part of a backup. */
export const notebookDeletions = new Collection<NotebookDeletion>({
  name: 'notebook-deletions',
  schema: deletionSchema,
  backend: 'indexedDB',
});
