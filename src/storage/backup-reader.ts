import * as v from 'valibot';
import { parseBackup, type FileProblem } from './backup-format';
import type { Collection, ResolveId } from './collection';
import { mergeEntries } from './merge';
import { decodeRecord } from './record-format';
import type { RecordEntry } from './records';
import { isBestReplayId, readAllReplays, replaySchema, type StoredReplay } from './replay-repository';

/** The validated records of a backup, migrated to the current versions. */
export interface IncomingBackup {
  sections: readonly { collection: Collection<unknown>; entries: readonly RecordEntry<unknown>[] }[];
  replays: readonly RecordEntry<StoredReplay>[];
}

interface BackupError {
  problem: FileProblem | 'badRecord';
  /** The `collection/id` of a bad record. */
  record?: string;
}

/** What an import would add or replace. */
export interface ImportPlan {
  sections: readonly { collection: Collection<unknown>; changes: ReadonlyMap<string, unknown> }[];
  replays: ReadonlyMap<string, StoredReplay>;
}

/** Accepts all of an untrusted `file` or none of it. */
export async function readBackup(
  collections: readonly Collection<unknown>[],
  file: Blob,
): Promise<IncomingBackup | BackupError> {
  const contents = await parseBackup(file);
  if (typeof contents === 'string') return { problem: contents };
  const knownNames = collections.map(({ options }) => options.name);
  if (Object.keys(contents.collections).some((name) => !knownNames.includes(name)))
    return { problem: 'newer' };

  const sections: IncomingBackup['sections'][number][] = [];
  for (const collection of collections) {
    const { name } = collection.options;
    const { version, records = [] } = contents.collections[name] ?? {};
    const entries: RecordEntry<unknown>[] = [];
    for (const [id, value] of records) {
      const entry = decodeRecord(collection.options, id, { version, value });
      if (entry === 'newer') return { problem: 'newer' };
      if (entry === 'damaged') return { problem: 'badRecord', record: `${name}/${id}` };
      entries.push(entry);
    }
    if (entries.length > 0) sections.push({ collection, entries });
  }
  const replays: RecordEntry<StoredReplay>[] = [];
  for (const [id, value] of contents.replays) {
    if (!v.is(replaySchema, value)) return { problem: 'badRecord', record: `replays/${id}` };
    replays.push({ id, value });
  }
  return { sections, replays };
}

/** Merges `backup` with the current records and writes nothing. Undefined if they cannot be read. */
export async function planImport(backup: IncomingBackup): Promise<ImportPlan | undefined> {
  const [stored, ...refreshResults] = await Promise.all([
    backup.replays.length > 0
      ? readAllReplays()
      : { replays: new Map<string, StoredReplay>(), isReadable: true },
    ...backup.sections.map(({ collection }) => collection.refresh()),
  ]);
  if (!stored.isReadable || refreshResults.includes(false)) return undefined;

  const copyIdsByName = new Map<string, Map<string, string>>();
  const resolveId: ResolveId = ({ options }, id) => copyIdsByName.get(options.name)?.get(id) ?? id;
  const sections = backup.sections.map(({ collection, entries }) => {
    const { name, merge = (local) => local, remapIncoming } = collection.options;
    const incoming = remapIncoming ? entries.map((entry) => remapIncoming(entry, resolveId)) : entries;
    const { changes, copyIds } = mergeEntries(collection.records, incoming, merge);
    copyIdsByName.set(name, copyIds);
    return { collection, changes };
  });

  const replays = new Map<string, StoredReplay>();
  for (const { id, value } of backup.replays) {
    const local = replays.get(id) ?? stored.replays.get(id);
    if (!local || (isBestReplayId(id) ? value.score > local.score : value.date > local.date))
      replays.set(id, value);
  }
  return { sections: sections.filter(({ changes }) => changes.size > 0), replays };
}
