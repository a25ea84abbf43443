// Opens the data that release 1 stored through the user interface, so that no internal format is assumed.
import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import backup from '../fixtures/release-1/backup.json';
import browserStorage from '../fixtures/release-1/browser-storage.json';
import lesson from '../fixtures/release-1/lesson.json';
import { renderApp } from '../support/render-app';

const findButton = (name) => screen.findByRole('button', { name });
const normalizeSpaces = (text) => text.replaceAll(/\s/g, ' ');
const getMainText = () => normalizeSpaces(screen.getByRole('main').textContent);

function openRoute(route) {
  cleanup();
  return renderApp(route.replace('#', ''));
}

async function restoreBrowserStorage() {
  for (const [key, value] of Object.entries(browserStorage.localStorage)) localStorage.setItem(key, value);
  const { database: name, version, store, entries } = browserStorage.indexedDB;
  const database = await openDB(name, version, { upgrade: (created) => created.createObjectStore(store) });
  for (const [key, value] of entries) await database.put(store, value, key);
  database.close();
}

async function importBackup() {
  const { user } = await openRoute('/settings');
  const file = new File([JSON.stringify(backup)], 'backup.json', { type: 'application/json' });
  await user.upload(document.querySelector('input[type="file"]'), file);
  await user.click(await findButton('Merge'));
  await screen.findByText('The backup was merged.');
}

async function startLesson(route, studentNumber) {
  const app = await openRoute(route);
  await app.user.type(await screen.findByLabelText('Class number'), `${studentNumber}{Enter}`);
  return app;
}

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.unstubAllGlobals());

describe.each([
  ['browser storage', restoreBrowserStorage],
  ['backup', importBackup],
])('release 1 %s', (_, restoreProfile) => {
  beforeEach(restoreProfile);

  test('keeps scores, stars, settings and the daily result, with no storage notice', async () => {
    await openRoute('/scores');
    for (const score of ['1,450', '3,890', '19']) await screen.findByRole('cell', { name: score });
    expect(screen.queryByRole('alert')).toBeNull();
    expect(document.documentElement.dataset.theme).toBe('dark');

    await openRoute('/');
    expect(screen.getByRole('link', { name: /^Cannonball/ }).closest('li')).toHaveTextContent(/3\s?\/\s?90/);
    await openRoute('/daily?date=2027-01-06');
    expect(screen.getByRole('heading', { name: 'Dino runner' }).closest('li')).toHaveTextContent('19');
  });

  test('keeps slider values and mission progress', async () => {
    await openRoute('/minipong?mode=bricks');
    expect(screen.getByRole('textbox', { name: 'Paddle width' })).toHaveValue('175');
    await openRoute('/dino');
    expect(screen.getByRole('region', { name: 'Missions' })).toHaveTextContent('19/150');
  });

  test.each(backup.replays)('plays the replay %s to its score', async (id, { score }) => {
    const [game, ...name] = id.split('/');
    const { run } = await openRoute(`/${game}?replay=${name.join('/')}`);
    const scoreGroup = await screen.findByRole('group', { name: 'Score' });
    await waitFor(
      () => {
        run(2);
        expect(scoreGroup).toHaveTextContent(score.toLocaleString('en'));
      },
      { timeout: 60_000 },
    );
  });

  test('continues the unfinished run', async () => {
    const { user, phase } = await openRoute('/');
    await user.click(await screen.findByRole('link', { name: /Continue.*Missile/ }));
    await waitFor(() => expect(phase()).toBe('paused'), { timeout: 60_000 });
  });

  test('keeps the notebook', async () => {
    const { user } = await openRoute('/lab');
    await user.click(await findButton('Notebook'));
    const row = (await screen.findByDisplayValue('First try')).closest('tr');
    expect(row).toHaveTextContent(/^2.*25.*35.*81\.05/);
    expect(within(row.closest('tbody')).getAllByRole('row')).toHaveLength(2);
  });

  test('keeps the lesson, and grades its submissions as before', async () => {
    await openRoute(lesson.resultsRoute);
    await screen.findByRole('heading', { name: lesson.title });
    for (const { number, answer, verdict } of lesson.students) {
      const row = (await screen.findByRole('rowheader', { name: String(number) })).closest('tr');
      expect(row).toHaveTextContent(`Student ${number}`);
      expect(row).toHaveTextContent(new RegExp(`${answer}0? m ${verdict}`));
    }
  });

  test('keeps a student’s answer', async () => {
    const { user, run } = await startLesson('/lessons/do/other-worlds', 7);
    await user.click(await findButton(/^Continue/));
    run(8);
    await waitFor(() => expect(getMainText()).toContain('You said 12 s.'));
  });
});

test.each(lesson.students)(
  'the release 1 lesson gives student $number the same numbers, verdict and code',
  async ({ number, question, answer, verdict, code }) => {
    const { user, run } = await startLesson(lesson.link, number);
    const answerField = await screen.findByLabelText(/Your prediction/);
    expect(getMainText()).toContain(normalizeSpaces(question));
    await user.type(answerField, `${answer.toFixed(2)}{Enter}`);
    run(8);
    await screen.findByRole('heading', { name: new RegExp(`^${verdict}`) });
    await user.click(await findButton('Get my code'));
    expect(getMainText()).toContain(code);
  },
);
