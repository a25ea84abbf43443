import { unwrap } from 'idb';
import { Database, type Transaction } from './database';
import { readInbox, watchInbox, type Inbox } from './inbox';
import { findRecordKey } from './keys';
import { mergeEntries } from './merge';
import {
  encodeRecord,
  getLateWriteMerge,
  getVersion,
  scanRecords,
  type RecordFormat,
  type ScanResult,
} from './record-format';
import { applyChanges, createId, type RecordChange, type Records } from './records';

/** After a larger commit, other tabs read the collection again. */
const MAX_BROADCAST_CHANGES = 500;
/** Records per read request. One request for a whole large collection could exceed the idle timeout. */
const PAGE_SIZE = 5000;

// Separate from the replay database, whose upgrade an open release 1 tab would block.
// `records` is keyed by [collection, key]. `revisions` holds a token per collection that every commit replaces.
export const recordDatabase = new Database('parabola-arcade-records', ['records', 'revisions']);

/** What a tab broadcasts after a commit. */
interface CommitMessage<Value> {
  baseRevision: unknown;
  revision: string;
  changes?: readonly RecordChange<Value>[];
}

async function readEnvelopes(transaction: Transaction, name: string): Promise<[string, unknown][]> {
  const store = transaction.objectStore('records');
  const entries: [string, unknown][] = [];
  for (let lastKey: IDBValidKey | undefined = [name]; lastKey;) {
    // An array sorts after every string.
    const range: IDBKeyRange = IDBKeyRange.bound(lastKey, [name, []], true);
    const [keys, envelopes] = await Promise.all([
      store.getAllKeys(range, PAGE_SIZE),
      store.getAll(range, PAGE_SIZE),
    ]);
    for (const [index, [, key]] of (keys as [string, string][]).entries())
      entries.push([key, envelopes[index]]);
    lastKey = keys[PAGE_SIZE - 1];
  }
  return entries;
}

/** One collection in IndexedDB, with a cache that is read again only when its revision is outdated. */
export class IndexedDbBackend<Value> {
  /** The stored records, plus those of the inbox if they could not be moved. */
  records: Records<Value> = new Map();
  /** Whether the last `commit` could read the database, even if it could not write. */
  isReadable = false;
  private readonly format: RecordFormat<Value>;
  private readonly onExternalChange: () => void;
  private cache: Omit<ScanResult<Value>, 'records'> & { records: Records<Value>; revision: unknown };
  /** Other tabs' commits that the cache lacks, by base revision. */
  private readonly receivedCommits = new Map<unknown, CommitMessage<Value>>();
  private channel: BroadcastChannel | undefined;

  constructor(format: RecordFormat<Value>, onExternalChange: () => void) {
    this.format = format;
    this.onExternalChange = onExternalChange;
    this.cache = { ...scanRecords(format, []), revision: null };
    watchInbox(format.name, onExternalChange);
  }

  clearCache(): void {
    this.cache = { ...scanRecords(this.format, []), revision: null };
    this.records = this.cache.records;
  }

  /** In one transaction: updates the cache, moves the inbox, and writes what `getChanges` returns. Never rejects. */
  async commit(getChanges: (records: Records<Value>) => readonly RecordChange<Value>[]): Promise<boolean> {
    this.isReadable = false;
    try {
      this.openChannel();
      const { inbox, records, commit } = await recordDatabase.transact(async (transaction) => {
        await this.updateCache(transaction);
        this.isReadable = true;
        const { inbox, changes: recovered, records } = this.recoverRecords();
        const changes = getChanges(records);
        const store = unwrap(transaction.objectStore('records'));
        for (const key of this.cache.misplaced.keys()) store.delete([this.format.name, key]);
        const hasChanges = recovered.length + changes.length + this.cache.misplaced.size > 0;
        const commit = hasChanges && this.putChanges(transaction, [...recovered, ...changes]);
        return { inbox, commit, records: applyChanges(records, changes) };
      });
      this.records = records;
      if (commit) {
        this.cache = { ...this.cache, records, misplaced: new Map(), revision: commit.revision };
        this.broadcast(commit);
      }
      inbox.removeItems();
      return true;
    } catch {
      this.records = this.recoverRecords().records;
      return false;
    }
  }

  /** Adds `changes` to `transaction`. Broadcast the result once it has committed. */
  putChanges(transaction: Transaction, changes: readonly RecordChange<Value>[]): CommitMessage<Value> {
    // Unwrapped, to avoid one promise per record.
    const store = unwrap(transaction.objectStore('records'));
    for (const [id, value] of changes) {
      const key = [this.format.name, findRecordKey(id, (other) => this.cache.unreadableKeys.has(other))];
      if (value === undefined) store.delete(key);
      else store.put(encodeRecord(this.format, value), key);
    }
    const revision = createId();
    unwrap(transaction.objectStore('revisions')).put(revision, this.format.name);
    const isSmall = changes.length <= MAX_BROADCAST_CHANGES;
    return { baseRevision: this.cache.revision, revision, changes: isSmall ? changes : undefined };
  }

  broadcast(commit: CommitMessage<Value>): void {
    this.channel?.postMessage(commit);
  }

  private openChannel(): void {
    if (this.channel) return;
    this.channel = new BroadcastChannel(`parabola-arcade/${this.format.name}/${getVersion(this.format)}`);
    this.channel.addEventListener('message', ({ data }: MessageEvent<CommitMessage<Value>>) => {
      this.receivedCommits.set(data.baseRevision, data);
      this.onExternalChange();
    });
  }

  private async updateCache(transaction: Transaction): Promise<void> {
    const { name } = this.format;
    const revision: unknown = await transaction.objectStore('revisions').get(name);
    while (this.cache.revision !== revision) {
      const commit = this.receivedCommits.get(this.cache.revision);
      if (!commit?.changes) break;
      const records = applyChanges(this.cache.records, commit.changes);
      this.cache = { ...this.cache, records, misplaced: new Map(), revision: commit.revision };
    }
    this.receivedCommits.clear();
    if (this.cache.revision === revision) return;
    this.cache = { ...scanRecords(this.format, await readEnvelopes(transaction, name)), revision };
  }

  /** Merges the misplaced records and the inbox into the cached records. */
  private recoverRecords(): Recovery<Value> {
    const { records: cached, misplaced } = this.cache;
    const moved = mergeEntries(cached, misplaced.values(), getLateWriteMerge(this.format)).changes;
    const stored = moved.size > 0 ? applyChanges(cached, moved) : cached;
    const inbox = readInbox(this.format, stored);
    const records = inbox.changes.size > 0 ? applyChanges(stored, inbox.changes) : stored;
    return { inbox, records, changes: [...moved, ...inbox.changes] };
  }
}

interface Recovery<Value> {
  inbox: Inbox<Value>;
  records: Records<Value>;
  changes: RecordChange<Value>[];
}
