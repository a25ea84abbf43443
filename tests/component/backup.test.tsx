import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import release1Backup from '../fixtures/release-1/backup.json';
import { renderApp } from '../support/render-app';
import { blockIndexedDb, mockLocalStorageQuota, mockQuota, openTab } from '../support/storage-tab';

const { download } = vi.hoisted(() => ({ download: vi.fn() }));
vi.mock('@/platform/download', () => ({ downloadFile: download }));

const findButton = (name) => screen.findByRole('button', { name });
const createReplay = (run, date = 1) => ({ version: 1, run, score: 1, date });
const release1Text = JSON.stringify(release1Backup, null, 2);

function restoreStorage() {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
}

afterEach(() => {
  restoreStorage();
  download.mockClear();
});

describe('import', () => {
  test.each([
    ['localStorage is full', () => mockLocalStorageQuota(/settings/)],
    ['replays do not fit', () => mockQuota((_, storeName) => storeName === 'replays')],
    ['records do not fit', () => mockQuota((_, storeName) => storeName === 'revisions')],
  ])('rolls back and reports the failure when %s', async (_, fillStorage) => {
    const tab = await openTab();
    tab.saveLevelProgress('cannonball', 'campaign', 1, { isWon: false, starCount: 0, score: 1 });
    await tab.saveReplay('slingshot/last', createReplay('local'));
    const before = await tab.exportText();
    const { user } = await renderApp('/settings');
    fillStorage();
    await user.upload(document.querySelector('input[type="file"]'), new File([release1Text], 'backup.json'));
    await user.click(await findButton('Merge'));
    await screen.findByText(/could not be stored.*Nothing was changed/);
    expect(document.documentElement.dataset.theme).not.toBe('dark');
    restoreStorage();
    cleanup();
    expect(await (await openTab()).exportText()).toBe(before);
  });

  test('stores both copies, remaps dependent records, and is idempotent', async () => {
    const { Collection, keepBoth, exportText, importFile } = await openTab();
    const options = { schema: v.string(), backend: 'indexedDB' };
    const parents = new Collection({
      ...options,
      name: 'parents',
      merge: (_, incoming) => keepBoth(incoming),
    });
    const remapIncoming = ({ id, value }, resolveId) => ({ id: resolveId(parents, id), value });
    const children = new Collection({ ...options, name: 'children', remapIncoming });
    const writeBoth = (text) => Promise.all([parents, children].map((target) => target.write([['a', text]])));
    await writeBoth('incoming');
    const file = new Blob([await exportText([parents, children])]);
    await writeBoth('local');
    for (let count = 0; count < 2; count++) await importFile(file, [parents, children]);
    expect([...parents.records.values()]).toEqual(['local', 'incoming']);
    expect(children.records).toEqual(parents.records);
  });

  test('reads a file with a byte order mark and CRLF, and refuses one that is not UTF-8', async () => {
    const { importFile, readFile } = await openTab();
    expect(await importFile(new Blob([`\uFEFF${release1Text.replaceAll('\n', '\r\n')}`]))).toBe('merged');
    const latin1 = Buffer.from(release1Text.replace('First try', 'Würfe'), 'latin1');
    expect(await readFile(new Blob([latin1]))).toEqual({ problem: 'unreadable' });
  });

  test('reads an export of 300,000 shots', async () => {
    const { createBackup, readFile } = await openTab();
    const shot = { number: 1, query: 'speed=40&angle=35&height=20&air=1&object=baseball', label: '' };
    const records = new Map(Array.from({ length: 300_000 }, (_, index) => [`shot${index}`, shot]));
    const collections = [
      { options: { name: 'shots', schema: v.unknown() }, records, refresh: async () => true },
    ];
    const { sections } = await readFile((await createBackup(collections)).file, collections);
    expect(sections[0].entries.length).toBe(300_000);
  });
});

describe('export', () => {
  test('downloads an incomplete backup only on request, with a -partial file name', async () => {
    blockIndexedDb();
    const { user } = await renderApp('/settings');
    await user.click(await findButton('Export backup'));
    await screen.findByText(/No backup was made/);
    expect(download).not.toHaveBeenCalled();
    await user.click(await findButton('Download incomplete backup'));
    await screen.findByText(/This backup is incomplete/);
    expect(download.mock.calls[0][0]).toMatch(/-partial\.json$/);
  });

  test('times out when IndexedDB never opens', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
    await renderApp('/settings');
    const button = await findButton('Export backup');
    vi.useFakeTimers();
    fireEvent.click(button);
    await act(() => vi.advanceTimersByTimeAsync(6000));
    expect(screen.getByText(/No backup was made/)).toBeVisible();
  });

  test('rejects a backup that exceeds the import record limit', async () => {
    const { downloadBackup } = await openTab();
    const records = new Map(Array.from({ length: 1_000_001 }, (_, index) => [`${index}`, 0]));
    expect(await downloadBackup([{ options: { name: 'shots' }, records, refresh: async () => true }])).toBe(
      'tooLarge',
    );
    expect(download).not.toHaveBeenCalled();
  });
});

test('Erase reports that IndexedDB could not be erased', async () => {
  blockIndexedDb();
  const { user } = await renderApp('/settings');
  await user.click(await findButton('Erase everything'));
  await user.click(await findButton('Erase for good'));
  expect(await screen.findByText(/Not everything could be erased/)).toBeVisible();
});

test.each([
  ['deletes no other', 100, 0],
  ['restores the one that was evicted for it', 5, 1],
])('a replay that does not fit %s', async (_, length, deletionCount) => {
  const tab = await openTab();
  const ids = ['cannonball/last', 'dino/last', 'minipong/last', 'missile/last'];
  for (const id of ids) await tab.saveReplay(id, createReplay('small'));
  const largeRun = 'x'.repeat(length);
  mockQuota(({ run }) => run === largeRun);
  const deleteSpy = vi.spyOn(IDBObjectStore.prototype, 'delete');
  expect(await tab.saveReplay('slingshot/last', createReplay(largeRun))).toBe(false);
  expect(deleteSpy).toHaveBeenCalledTimes(deletionCount);
  expect([...(await (await openTab()).listReplayIds())]).toEqual(ids);
});
