import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openTab } from '../support/storage-tab';

const scoreTable = { game: 'dino', mode: 'endless', kind: 'standard' };
const createScore = (value, overrides) => ({
  ...scoreTable,
  level: 1,
  score: value,
  name: 'Ada',
  date: value,
  ...overrides,
});
const getScores = (tab, kind = 'standard') =>
  tab.getTopScores(tab.highScores.records, { ...scoreTable, kind }).map((row) => row.score);
const createReplay = (value, date = 1) => ({ version: 1, run: `run ${value}`, score: value, date });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('scores', () => {
  test('the top ten persist, and a custom run displaces none', async () => {
    const tab = await openTab();
    for (let value = 1; value <= 12; value++) tab.addScore(`run${value}`, createScore(value));
    expect(tab.addScore('low', createScore(1))).toBe(0);
    expect(tab.addScore('easy', createScore(999, { kind: 'custom' }))).toBe(1);
    const reopenedTab = await openTab();
    expect(getScores(reopenedTab)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect(getScores(reopenedTab, 'custom')).toEqual([999]);
  });

  test('two tabs do not overwrite each other’s records', async () => {
    const [first, second] = [await openTab(), await openTab()];
    first.addScore('a', createScore(5));
    second.addScore('b', createScore(6));
    second.setSetting('theme', 'dark');
    first.setSetting('volume', 10);
    const reopenedTab = await openTab();
    expect([
      getScores(reopenedTab),
      reopenedTab.getSetting('theme'),
      reopenedTab.getSetting('volume'),
    ]).toEqual([[6, 5], 'dark', 10]);
  });
});

describe('storage failures', () => {
  test.each([
    ['damaged', '{"version":1,"value":{"the'],
    ['damaged', '{"version":1,"value":{"theme":"plaid"}}'],
    ['damaged', 'null'],
    ['newer', '{"version":2,"value":{"theme":"light"}}'],
  ])('a %s record (%s) is reported and never overwritten, and the rest is kept', async (problem, text) => {
    (await openTab()).addScore('a', createScore(5));
    localStorage.setItem('parabola-arcade/settings/theme', text);
    const tab = await openTab();
    expect([tab.getProblems(), getScores(tab)]).toEqual([[problem], [5]]);
    tab.setSetting('theme', 'dark');
    expect(localStorage.getItem('parabola-arcade/settings/theme')).toBe(text);
    expect((await openTab()).getSetting('theme')).toBe('dark');
  });

  test.each([
    ['damaged', { version: 1, run: 7 }],
    ['damaged', null],
    ['newer', { version: 2, measureFrames: [1, 2] }],
  ])('a %s replay (%j) is reported and never overwritten', async (problem, stored) => {
    const database = await openDB('parabola-arcade', 1, {
      upgrade: (created) => created.createObjectStore('replays'),
    });
    await database.put('replays', stored, 'dino/last');
    const tab = await openTab();
    expect([await tab.loadReplay('dino/last'), tab.getProblems()]).toEqual([undefined, [problem]]);
    await tab.saveReplay('dino/last', createReplay(4));
    await tab.saveReplay('dino/last', createReplay(5));
    expect(await database.get('replays', 'dino/last')).toEqual(stored);
    const reopenedTab = await openTab();
    expect([await reopenedTab.loadReplay('dino/last'), reopenedTab.getProblems()]).toEqual([
      createReplay(5),
      [],
    ]);
    expect(JSON.parse(await reopenedTab.exportText()).replays).toEqual([['dino/last', createReplay(5)]]);
  });

  test('a dismissed notice returns only when another record is damaged', async () => {
    localStorage.setItem('parabola-arcade/scores/a', '{');
    await openTab();
    const tab = await openTab();
    expect(tab.getProblems()).toEqual(['damaged']);
    tab.dismissProblem('damaged');
    expect((await openTab()).getProblems()).toEqual([]);
    localStorage.setItem('parabola-arcade/scores/b', '{');
    expect((await openTab()).getProblems()).toEqual(['damaged']);
  });

  test('with localStorage blocked, scores stay in memory and one problem is reported', async () => {
    const throwSecurityError = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    vi.stubGlobal('localStorage', new Proxy({}, { get: throwSecurityError, ownKeys: throwSecurityError }));
    const tab = await openTab();
    tab.addScore('a', createScore(5));
    tab.addScore('b', createScore(6));
    expect([getScores(tab), tab.getProblems()]).toEqual([[6, 5], ['unavailable']]);
  });

  test('over quota, the oldest replay that is not a best is evicted', async () => {
    const tab = await openTab();
    await tab.saveReplay('dino/best/endless/1', createReplay(9, 1));
    await tab.saveReplay('minipong/last', createReplay(1, 3));
    await tab.saveReplay('dino/last', createReplay(2, 2));
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await tab.saveReplay('missile/best/defence/1', createReplay(5, 4));
    expect([...(await (await openTab()).listReplayIds())]).toEqual([
      'dino/best/endless/1',
      'minipong/last',
      'missile/best/defence/1',
    ]);
  });
});

describe('backup', () => {
  async function exportAndErase() {
    const tab = await openTab();
    tab.addScore('incoming', createScore(7));
    tab.saveLevelProgress('cannonball', 'campaign', 1, { isWon: true, starCount: 3, score: 10 });
    tab.setSetting('theme', 'dark');
    await tab.saveReplay('dino/best/endless/1', createReplay(7));
    await tab.saveReplay('dino/best/classic/1', createReplay(1));
    const text = await tab.exportText();
    await tab.eraseAllData();
    return text;
  }

  test('covers every collection', async () => {
    const sources = globSync('src/**/*.{ts,tsx}').map((path) => readFileSync(path, 'utf8'));
    // The notebook's undo stack holds only deleted shots.
    const declarations = sources.join().match(/new Collection\b(?!<NotebookDeletion>)/g);
    expect((await openTab()).BACKUP_COLLECTIONS).toHaveLength(declarations.length);
  });

  test('merges each record, and is idempotent', async () => {
    const file = new Blob([await exportAndErase()]);
    const tab = await openTab();
    tab.addScore('local', createScore(4));
    tab.saveLevelProgress('cannonball', 'campaign', 1, { isWon: true, starCount: 1, score: 50 });
    await tab.saveReplay('dino/best/endless/1', createReplay(4));
    await tab.saveReplay('dino/best/classic/1', createReplay(3));
    expect(await tab.importFile(file)).toBe('merged');

    const reopenedTab = await openTab();
    expect([getScores(reopenedTab), reopenedTab.getSetting('theme')]).toEqual([[7, 4], 'dark']);
    expect(
      reopenedTab.getLevelProgress(reopenedTab.levelProgress.records, 'cannonball', 'campaign', 1),
    ).toEqual({
      isWon: true,
      starCount: 3,
      score: 50,
    });
    expect(
      [...(await reopenedTab.readAllReplays()).replays.values()].map((storedReplay) => storedReplay.score),
    ).toEqual([3, 7]);
    const plan = await reopenedTab.planImport(await reopenedTab.readFile(file));
    expect([plan.replays.size, plan.sections]).toEqual([0, []]);
  });

  test('a truncated or corrupted file is rejected or yields only valid records, and reading it writes nothing', async () => {
    const text = await exportAndErase();
    const tab = await openTab();
    const property = fc.property(
      fc.nat(text.length - 1),
      fc.constantFrom('"', '9', 'x', '', '{', '-'),
      async (index, character) => {
        expect(await tab.readFile(new Blob([text.slice(0, index)]))).toHaveProperty('problem');
        const { sections = [] } = await tab.readFile(
          new Blob([text.slice(0, index), character, text.slice(index + 1)]),
        );
        for (const { collection, entries } of sections) {
          for (const { value } of entries) expect(v.is(collection.options.schema, value)).toBe(true);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(Object.keys(localStorage)).toEqual(['parabola-arcade/erase-generation']);
  });

  test('each kind of invalid file has its own problem code', async () => {
    const text = await exportAndErase();
    const readContent = async (content) =>
      (await openTab()).readFile(content instanceof Object ? content : new Blob([content]));
    expect(await readContent('Name,Score')).toEqual({ problem: 'notABackup' });
    expect(await readContent(text.slice(0, 99))).toEqual({ problem: 'unreadable' });
    expect(await readContent(text.replace('"version":2', '"version":3'))).toEqual({ problem: 'newer' });
    expect(await readContent(text.replace('"stars":3', '"stars":4'))).toEqual({
      problem: 'badRecord',
      record: 'progress/cannonball/campaign/1',
    });
    expect(await readContent({ size: 201e6 })).toEqual({ problem: 'tooLarge' });
  });

  test('erasing keeps the keys of other applications on the origin', async () => {
    localStorage.setItem('scores', 'another app');
    await exportAndErase();
    expect(Object.keys(localStorage)).toEqual(['scores', 'parabola-arcade/erase-generation']);
  });
});
