import { createStore, type StoreApi } from 'zustand';
import { detectErase, getEraseGeneration, onErase } from './erase-generation';
import { writeJournal } from './inbox';
import { IndexedDbBackend } from './indexed-db-backend';
import { IS_BROWSER } from './local-storage';
import { LocalStorageBackend } from './local-storage-backend';
import { reportProblem } from './notices';
import { requestPersistence } from './persistence';
import type { RecordFormat } from './record-format';
import { applyChanges, areRecordsEqual, type RecordChange, type RecordEntry, type Records } from './records';

export type LoadStatus = 'loading' | 'ready' | 'failed';
export type SaveStatus = 'saved' | 'saving' | 'failed';

/** The id under which an import stores the incoming record `id` of the collection `parent`. */
export type ResolveId = (parent: { options: { name: string } }, id: string) => string;

interface CollectionOptions<Value> extends RecordFormat<Value> {
  /** localStorage, the default, is read at once. IndexedDB is for unbounded collections, and loads on first use. */
  backend?: 'localStorage' | 'indexedDB';
  /** The records are the user's own work, so a write requests persistent storage. */
  isUserAuthored?: boolean;
  /** Lets an imported record follow a record of an earlier collection that `keepBoth` gave a new id. */
  remapIncoming?(this: void, entry: RecordEntry<Value>, resolveId: ResolveId): RecordEntry<Value>;
}

type ComputeChanges<Value> = (records: Records<Value>) => readonly RecordChange<Value>[];

/** Validated records by id (any text without "~"): in zustand, stored, and synchronized across tabs. */
export class Collection<Value> {
  readonly options: CollectionOptions<Value>;
  readonly backend: LocalStorageBackend<Value> | IndexedDbBackend<Value>;
  /** The stored records with the unsaved changes applied. Initially empty, like a page rendered at build time. */
  readonly store: StoreApi<Records<Value>> = createStore<Records<Value>>(() => new Map());
  /** Notifies whenever the load status or a save status may have changed. */
  readonly statusStore: StoreApi<{ loadStatus: LoadStatus }>;
  private readonly unsaved = new Map<string, RecordChange<Value>>();
  private readonly failedIds = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private queuedFlush: Promise<boolean> | undefined;
  private firstLoad: Promise<unknown> | undefined;
  private hasJournal = false;

  constructor(options: CollectionOptions<Value>) {
    this.options = options;
    const isLazy = options.backend === 'indexedDB';
    const refresh = (): void => void this.refresh();
    const refreshIfUsed = (): void => {
      if (!isLazy || this.firstLoad) refresh();
    };
    this.backend = new (isLazy ? IndexedDbBackend : LocalStorageBackend)(this.options, refresh);
    this.statusStore = createStore(() => ({ loadStatus: isLazy ? 'loading' : 'ready' }));
    if (!IS_BROWSER) return;
    refreshIfUsed();
    addEventListener('pageshow', ({ persisted }) => persisted && refreshIfUsed());
    onErase(() => {
      if (this.backend instanceof IndexedDbBackend) this.backend.clearCache();
      else this.backend.records = new Map();
      this.discardUnsaved([...this.unsaved.keys()]);
      refreshIfUsed();
    });
    if (!isLazy) return;
    addEventListener('pagehide', () => this.updateJournal());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.updateJournal();
      else if (this.failedIds.size > 0 || this.statusStore.getState().loadStatus === 'failed') refresh();
    });
  }

  get records(): Records<Value> {
    return this.store.getState();
  }

  /** Resolves once `records` is filled, to whether storage could be read. */
  async load(): Promise<boolean> {
    if (this.backend instanceof IndexedDbBackend) await (this.firstLoad ?? this.flush());
    return this.statusStore.getState().loadStatus === 'ready';
  }

  /** Reads storage again, and resolves to whether that was possible. */
  async refresh(): Promise<boolean> {
    if (this.backend instanceof IndexedDbBackend) {
      await this.flush();
      return this.backend.isReadable;
    }
    const isReadable = this.backend.read();
    this.publishRecords();
    return isReadable;
  }

  put(id: string, value: Value): void {
    this.update([[id, value]]);
  }

  remove(ids: Iterable<string>): void {
    this.update([...ids].map((id) => [id, undefined]));
  }

  /** Applies `changes` with one render. A change that cannot be stored stays in memory and is retried. */
  update(changes: readonly RecordChange<Value>[]): void {
    void this.write(changes);
  }

  /** Like `update`, and resolves to whether `changes` were stored. */
  async write(changes: readonly RecordChange<Value>[]): Promise<boolean> {
    // Changes made before this tab knew of an erase would restore erased data.
    if (detectErase()) return false;
    for (const change of changes) this.unsaved.set(change[0], change);
    const flushed = this.flush();
    this.publishRecords();
    await flushed;
    const isStored = changes.every(([id]) => !this.failedIds.has(id));
    if (isStored && this.options.isUserAuthored && changes.length > 0) requestPersistence();
    return isStored;
  }

  /** Stores the unsaved changes, and resolves to whether all were stored. */
  flush(): Promise<boolean> {
    const { backend } = this;
    if (backend instanceof IndexedDbBackend) return (this.queuedFlush ??= this.enqueueCommit(backend));
    const changes = [...this.unsaved.values()];
    this.settleChanges(changes, backend.write(changes));
    return Promise.resolve(this.unsaved.size === 0);
  }

  /** A read-modify-write, atomic across tabs in IndexedDB. `compute` may run again, on memory if storage fails. */
  async transact(compute: ComputeChanges<Value>): Promise<boolean> {
    if (this.backend instanceof LocalStorageBackend) {
      void this.refresh();
      return this.write(compute(this.records));
    }
    const isStored = await this.enqueueCommit(this.backend, compute);
    if (isStored && this.options.isUserAuthored) requestPersistence();
    return isStored;
  }

  /** The status of the record `id`, or of the whole collection. A retry stays `failed` until it succeeds. */
  getSaveStatus(id?: string): SaveStatus {
    if (id === undefined ? this.failedIds.size > 0 : this.failedIds.has(id)) return 'failed';
    return (id === undefined ? this.unsaved.size > 0 : this.unsaved.has(id)) ? 'saving' : 'saved';
  }

  discardUnsaved(ids: Iterable<string>): void {
    for (const id of ids) {
      this.unsaved.delete(id);
      this.failedIds.delete(id);
    }
    this.publishRecords();
  }

  private enqueueCommit(backend: IndexedDbBackend<Value>, compute?: ComputeChanges<Value>): Promise<boolean> {
    const generation = getEraseGeneration();
    const result = this.queue.then(async () => {
      if (!compute) this.queuedFlush = undefined;
      const computeChanges: ComputeChanges<Value> = (records) =>
        compute && generation === getEraseGeneration()
          ? compute(applyChanges(records, this.unsaved.values()))
          : [];
      let attempted: RecordChange<Value>[] = [];
      const isStored = await backend.commit((records) => {
        detectErase();
        attempted = [...this.unsaved.values()];
        return [...attempted, ...computeChanges(records)];
      });
      if (!isStored) {
        for (const change of computeChanges(backend.records)) this.unsaved.set(change[0], change);
        reportProblem('unavailable');
      }
      this.settleChanges(isStored ? attempted : [...this.unsaved.values()], isStored ? attempted : []);
      this.statusStore.setState({ loadStatus: backend.isReadable ? 'ready' : 'failed' });
      if (this.hasJournal) this.updateJournal();
      return isStored;
    });
    this.queue = result.catch(() => {});
    this.firstLoad ??= this.queue;
    return result;
  }

  private settleChanges(
    attempted: readonly RecordChange<Value>[],
    stored: readonly RecordChange<Value>[],
  ): void {
    for (const [id] of attempted) this.failedIds.add(id);
    for (const change of stored) {
      const [id] = change;
      this.failedIds.delete(id);
      if (this.unsaved.get(id) === change) this.unsaved.delete(id);
    }
    if (stored.length < attempted.length) reportProblem('unavailable');
    this.publishRecords();
  }

  /** A closing tab may not finish an IndexedDB transaction, but localStorage is synchronous. */
  private updateJournal(): void {
    detectErase();
    this.hasJournal = this.unsaved.size > 0;
    writeJournal(this.options, this.backend.records, [...this.unsaved.values()]);
  }

  private publishRecords(): void {
    const records = applyChanges(this.backend.records, this.unsaved.values());
    if (!areRecordsEqual(records, this.records)) this.store.setState(records, true);
    this.statusStore.setState({});
  }
}
