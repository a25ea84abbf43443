// Replays are read one at a time and may be evicted, so they are not a Collection.
import { unwrap } from 'idb';
import * as v from 'valibot';
import { Database, type Transaction } from './database';
import { detectErase, onErase } from './erase-generation';
import { FALLBACK_KEY_SUFFIX, toRecordId } from './keys';
import { reportProblem, type ReadProblem } from './notices';

export const replaySchema = v.object({
  version: v.literal(1),
  /** The encoded recording. It is stored unchanged, even after the game's rules change. */
  run: v.string(),
  score: v.pipe(v.number(), v.finite()),
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

export type StoredReplay = v.InferOutput<typeof replaySchema>;

export const replayDatabase = new Database('parabola-arcade', ['replays']);

/** Replays whose write is in progress or has failed. */
const unsaved = new Map<string, StoredReplay>();
onErase(() => unsaved.clear());

export function isBestReplayId(id: string): boolean {
  return id.includes('/best/');
}

/** The key that holds, or is free for, the replay `id`. `problem` describes an unreadable one that was skipped. */
async function findReplay(
  transaction: Transaction,
  id: string,
): Promise<{ key: string; replay?: StoredReplay; problem?: ReadProblem }> {
  let problem: ReadProblem | undefined;
  for (let key = id; ; key += FALLBACK_KEY_SUFFIX) {
    const stored: unknown = await transaction.objectStore('replays').get(key);
    if (v.is(replaySchema, stored)) return { key, replay: stored };
    if (stored === undefined) return { key, problem };
    problem = Object(stored).version > 1 ? 'newer' : 'damaged';
  }
}

function readEntries(): Promise<[key: string, replay: StoredReplay][]> {
  return replayDatabase.transact(async (transaction) => {
    const store = transaction.objectStore('replays');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return values.flatMap((value: unknown, index): [string, StoredReplay][] =>
      v.is(replaySchema, value) ? [[keys[index] as string, value]] : [],
    );
  });
}

export async function loadReplay(id: string): Promise<StoredReplay | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  const found = await replayDatabase
    .transact((transaction) => findReplay(transaction, id))
    .catch(() => {
      reportProblem('unavailable');
    });
  if (found?.problem) reportProblem(found.problem, `replays/${id}`);
  return found?.replay;
}

/** If the database cannot be read, `isReadable` is false and `replays` holds only the unsaved ones. */
export async function readAllReplays(): Promise<{ replays: Map<string, StoredReplay>; isReadable: boolean }> {
  const entries = await readEntries().catch(() => undefined);
  const stored = entries?.map(([key, replay]) => [toRecordId(key), replay] as const) ?? [];
  return { replays: new Map([...stored, ...unsaved]), isReadable: entries !== undefined };
}

export async function listReplayIds(): Promise<Set<string>> {
  const keys = await replayDatabase
    .transact((transaction) => transaction.objectStore('replays').getAllKeys())
    .catch(() => []);
  return new Set([...(keys as string[]).map(toRecordId), ...unsaved.keys()]);
}

/** Writes `replays` in one transaction. Resolves to a function that undoes the writes. */
export async function putReplays(
  replays: Iterable<readonly [string, StoredReplay]>,
): Promise<() => Promise<void>> {
  const previous = await replayDatabase.transact(async (transaction) => {
    const store = unwrap(transaction.objectStore('replays'));
    return Promise.all(
      [...replays].map(async ([id, replay]) => {
        const found = await findReplay(transaction, id);
        store.put(replay, found.key);
        return found;
      }),
    );
  });
  return () =>
    replayDatabase.transact((transaction) => {
      const store = unwrap(transaction.objectStore('replays'));
      for (const { key, replay } of previous) {
        if (replay) store.put(replay, key);
        else store.delete(key);
      }
    });
}

/** The oldest replays that are not a best and total at least `length` characters. Empty if there are too few. */
async function selectEvictions(length: number): Promise<[key: string, replay: StoredReplay][]> {
  const candidates = (await readEntries())
    .filter(([key]) => !isBestReplayId(key))
    .toSorted(([, first], [, second]) => first.date - second.date);
  let freedLength = 0;
  const lastIndex = candidates.findIndex(([, { run }]) => (freedLength += run.length) >= length);
  return candidates.slice(0, lastIndex + 1);
}

/** Over quota, evicts replays only if that frees enough space, and restores them if the write still fails. */
async function putWithEviction(id: string, replay: StoredReplay): Promise<void> {
  try {
    await putReplays([[id, replay]]);
  } catch (error) {
    const evictions =
      Object(error).name === 'QuotaExceededError' ? await selectEvictions(replay.run.length) : [];
    if (evictions.length === 0) throw error;
    // A transaction of its own, because Chromium does not credit a deletion until it has committed.
    await replayDatabase.transact((transaction) =>
      Promise.all(evictions.map(([key]) => transaction.objectStore('replays').delete(key))),
    );
    await putReplays([[id, replay]]).catch(async () => {
      await putReplays(evictions.map(([key, evicted]) => [toRecordId(key), evicted]));
      throw error;
    });
  }
}

/** Resolves to whether `replay` was stored. If not, it stays in memory for this visit. */
export async function saveReplay(id: string, replay: StoredReplay): Promise<boolean> {
  if (detectErase()) return false;
  unsaved.set(id, replay);
  try {
    await putWithEviction(id, replay);
  } catch {
    reportProblem('unavailable');
    return false;
  }
  if (unsaved.get(id) === replay) unsaved.delete(id);
  return true;
}
