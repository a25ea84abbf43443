import { openDB } from 'idb';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  blockIndexedDb,
  mockLocalStorageQuota,
  mockQuota,
  openTab,
  writeRelease1Record,
} from '../support/storage-tab';

// Tabs of earlier tests still listen to events, so each test has a collection name of its own.
let name;
beforeEach(() => void (name = `notes${crypto.randomUUID()}`));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function openNotes(backend = 'indexedDB', getOptions = (_tab) => ({})) {
  const tab = await openTab();
  const notes = new tab.Collection({ name, schema: v.string(), backend, ...getOptions(tab) });
  await notes.load();
  return { ...tab, notes, getNotes: () => Object.fromEntries(notes.records) };
}

const readStoredNotes = async (backend?, getOptions?) => (await openNotes(backend, getOptions)).getNotes();
const listLocalKeys = () => Object.keys(localStorage).filter((key) => key.includes(name));

describe.each(['localStorage', 'indexedDB'])('a collection in %s', (backend) => {
  const getVersion2Options = ({ renameFields }) => ({
    schema: v.object({ text: v.string() }),
    migrations: [({ id, value }) => ({ id: `${id}/main`, value: { t: value } })],
    codec: renameFields({ text: 't' }),
  });

  test('reports a failed write, keeps it in memory, and stores it with the next write', async () => {
    const { notes, getNotes, getProblems } = await openNotes(backend);
    const quota = mockQuota();
    mockLocalStorageQuota();
    expect(await notes.write([['a', 'one']])).toBe(false);
    expect([getNotes(), notes.getSaveStatus('a'), getProblems()]).toEqual([
      { a: 'one' },
      'failed',
      ['unavailable'],
    ]);
    quota.mockRestore();
    vi.unstubAllGlobals();
    expect(await notes.write([['b', 'two']])).toBe(true);
    expect([notes.getSaveStatus(), await readStoredNotes(backend)]).toEqual([
      'saved',
      { a: 'one', b: 'two' },
    ]);
  });

  test('migrates ids and values once, so a removed record does not return', async () => {
    writeRelease1Record(`${name}/a`, 'one');
    writeRelease1Record(`${name}/b`, 'two');
    const { notes, getNotes } = await openNotes(backend, getVersion2Options);
    expect(getNotes()).toEqual({ 'a/main': { text: 'one' }, 'b/main': { text: 'two' } });
    await notes.write([['a/main', undefined]]);
    expect(await readStoredNotes(backend, getVersion2Options)).toEqual({ 'b/main': { text: 'two' } });
  });

  test('migrates a backup, and exports the stored field names', async () => {
    const version1Tab = await openNotes(backend);
    await version1Tab.notes.write([['a', 'one']]);
    const file = new Blob([await version1Tab.exportText([version1Tab.notes])]);
    await version1Tab.eraseAllData();
    const { notes, importFile, exportText } = await openNotes(backend, getVersion2Options);
    expect(await importFile(file, [notes])).toBe('merged');
    const text = await exportText([notes]);
    expect(JSON.parse(text).collections[name]).toEqual({ version: 2, records: [['a/main', { t: 'one' }]] });
    expect(await version1Tab.readFile(new Blob([text]), [version1Tab.notes])).toEqual({ problem: 'newer' });
  });

  test('merges a later write by an open release 1 tab', async () => {
    writeRelease1Record(`${name}/a`, 'one');
    const { getNotes } = await openNotes(backend);
    writeRelease1Record(`${name}/a`, 'edited')();
    await vi.waitFor(() => expect(getNotes()).toEqual({ a: 'edited' }));
  });

  test('does not write back after another tab has erased, even without the storage event', async () => {
    const pausedTab = await openNotes(backend);
    await pausedTab.notes.write([['a', 'one']]);
    const generation = pausedTab.getEraseGeneration();
    expect(await (await openTab()).eraseAllData()).toBe(true);
    expect(await pausedTab.notes.write([['a', 'two']])).toBe(false);
    expect(pausedTab.getEraseGeneration()).not.toBe(generation);
    expect([pausedTab.getNotes(), await readStoredNotes(backend)]).toEqual([{}, {}]);
    expect(await pausedTab.notes.write([['b', 'new']])).toBe(true);
  });

  test('requests persistent storage after the first authored write', async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    const { notes, setSetting } = await openNotes(backend, () => ({ isUserAuthored: true }));
    setSetting('volume', 10);
    expect(persist).not.toHaveBeenCalled();
    for (const text of ['one', 'two']) await notes.write([['a', text]]);
    expect(persist).toHaveBeenCalledOnce();
  });
});

test('1,000 storage events update a localStorage collection in two batches', async () => {
  const { notes } = await openNotes('localStorage');
  const listener = vi.fn();
  notes.store.subscribe(listener);
  for (let index = 0; index < 1000; index++) writeRelease1Record(`${name}/${index}`, 'text')();
  await vi.waitFor(() => expect(notes.records.size).toBe(1000));
  expect(listener).toHaveBeenCalledTimes(2);
});

describe('an IndexedDB collection', () => {
  test('removes release 1 records from localStorage only once they are committed', async () => {
    await (await openNotes()).notes.write([['a', 'one']]);
    writeRelease1Record(`${name}/b`, 'two');
    writeRelease1Record(`${name}/damaged`, 7);
    const quota = mockQuota();
    expect([await readStoredNotes(), listLocalKeys().length]).toEqual([{ a: 'one', b: 'two' }, 2]);
    quota.mockRestore();
    await openNotes();
    expect(listLocalKeys()).toEqual([`parabola-arcade/${name}/damaged`]);
    expect(await readStoredNotes()).toEqual({ a: 'one', b: 'two' });
  });

  test('never overwrites a record of a newer version', async () => {
    await openNotes();
    const database = await openDB('parabola-arcade-records');
    await database.put('records', { version: 9, value: 'future' }, [name, 'a']);
    const { notes, getProblems } = await openNotes();
    await notes.write([['a', 'one']]);
    expect([getProblems(), await readStoredNotes()]).toEqual([['newer'], { a: 'one' }]);
    expect(await database.get('records', [name, 'a'])).toEqual({ version: 9, value: 'future' });
  });

  test.each([1, 5001])('shows another tab’s %i changes in one update', async (changeCount) => {
    const [writer, reader] = [await openNotes(), await openNotes()];
    const listener = vi.fn();
    reader.notes.store.subscribe(listener);
    await writer.notes.write(Array.from({ length: changeCount }, (_, index) => [`${index}`, 'text']));
    await vi.waitFor(() => expect(reader.notes.records.size).toBe(changeCount), { timeout: 30_000 });
    expect(listener).toHaveBeenCalledOnce();
  });

  test('gives concurrent transactions in two tabs distinct numbers', async () => {
    const [first, second] = [await openNotes(), await openNotes()];
    const appendNumber = ({ notes }, index) =>
      notes.transact((records) => [[`${index}`, `${records.size + 1}`]]);
    await Promise.all([first, second, first, second].map(appendNumber));
    expect(new Set(Object.values(await readStoredNotes()))).toEqual(new Set(['1', '2', '3', '4']));
  });

  test('recovers the writes that a closing tab did not commit', async () => {
    const { notes } = await openNotes();
    await notes.write([
      ['a', 'one'],
      ['b', 'two'],
    ]);
    const quota = mockQuota();
    const write = notes.write([
      ['a', 'edited'],
      ['b', undefined],
    ]);
    dispatchEvent(new Event('pagehide'));
    await write;
    quota.mockRestore();
    expect([await readStoredNotes(), listLocalKeys()]).toEqual([{ a: 'edited' }, []]);
  });

  test('falls back to memory with one notice while IndexedDB is blocked', async () => {
    writeRelease1Record(`${name}/a`, 'one');
    blockIndexedDb();
    const { notes, getNotes, getProblems } = await openNotes();
    expect(await notes.transact((records) => [['b', `${records.size}`]])).toBe(false);
    expect([await notes.load(), getNotes(), getProblems()]).toEqual([
      false,
      { a: 'one', b: '1' },
      ['unavailable'],
    ]);
  });

  test('reports a write whose transaction never starts, and does not store it later', async () => {
    const { notes } = await openNotes();
    const blocker = (await openDB('parabola-arcade-records')).transaction('records', 'readwrite');
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    let isStored;
    void notes.write([['a', 'one']]).then((result) => (isStored = result));
    while (isStored === undefined) {
      await blocker.store.count();
      vi.advanceTimersByTime(1000);
    }
    expect([isStored, await readStoredNotes()]).toEqual([false, {}]);
  });

  test('reopens a lost connection', async () => {
    const transactionSpy = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const { notes, saveReplay, listReplayIds } = await openNotes();
    await listReplayIds();
    for (const connection of transactionSpy.mock.contexts) connection.close();
    expect(await notes.write([['a', 'one']])).toBe(true);
    expect(await saveReplay('dino/last', { version: 1, run: 'run', score: 1, date: 1 })).toBe(true);
  });
});
