import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { renderApp } from '../support/render-app';

const WAIT_OPTIONS = { timeout: 20_000 };
const WINNING_SHOT = '/cannonball?level=1&speed=24.2&angle=45';
const MISSING_SHOT = '/cannonball?level=1&speed=12&angle=45';
const getButton = (name) => screen.getByRole('button', { name });
const getLink = (name) => screen.getByRole('link', { name });
const getField = (name) => screen.getByRole('textbox', { name });
const getSlider = (name) => screen.getByRole('slider', { name });
const getScore = () => screen.getByRole('group', { name: 'Score' }).textContent;
const setSlider = (name, value) => fireEvent.change(getSlider(name), { target: { value } });
const readSavedRuns = () => Object.entries(localStorage).filter(([key]) => key.includes('/suspended/'));

async function waitForResume() {
  const resumeButton = await screen.findByRole('button', { name: 'Resume' }, WAIT_OPTIONS);
  // The side panel renders after the playfield.
  await screen.findByRole('button', { name: 'Copy link' }, WAIT_OPTIONS);
  return resumeButton;
}

function openRoute(route) {
  cleanup();
  return renderApp(route);
}

async function playDino(mode = 'classic') {
  const app = await openRoute(`/dino?mode=${mode}&seed=1`);
  await app.user.click(getButton('Start'));
  await app.user.keyboard('[Space]');
  app.run(1.5);
  return app;
}

async function fireShot(route) {
  const app = await openRoute(route);
  await app.user.click(getButton('Fire'));
  app.run(6);
  return app;
}

/** Writes `entries` as another tab would. A null value removes its key. */
function writeFromOtherTab(entries) {
  for (const [key, newValue] of entries) {
    if (newValue === null) localStorage.removeItem(key);
    else localStorage.setItem(key, newValue);
    fireEvent(window, new StorageEvent('storage', { key, newValue, storageArea: localStorage }));
  }
}

afterEach(() => vi.useRealTimers());

describe('a rule slider', () => {
  test('defers its change to the next run once there is progress, and can be undone', async () => {
    const { user, phase } = await playDino();
    const score = getScore();
    setSlider('Gravity', 20);
    expect([phase(), getScore(), getField('Gravity').value]).toEqual(['playing', score, '20']);
    await user.click(getButton('Undo'));
    await user.click(getButton('Restart'));
    expect(getField('Gravity')).toHaveValue('30');
    expect(screen.queryByText('Custom rules')).toBeNull();
  });

  test('scrolls its prompt into view', async () => {
    await playDino();
    const scrollIntoView = vi.spyOn(Element.prototype, 'scrollIntoView');
    setSlider('Gravity', 20);
    expect(scrollIntoView.mock.contexts.at(-1)).toContainElement(getButton('Apply and restart'));
  });

  test.each(['Apply and restart', 'Restart'])('takes effect on %s', async (name) => {
    const { user } = await playDino();
    setSlider('Gravity', 20);
    expect(screen.queryByText('Custom rules')).toBeNull();
    await user.click(getButton(name));
    expect(screen.getByText('Custom rules')).toBeVisible();
    await openRoute('/dino?mode=classic');
    expect(getField('Gravity')).toHaveValue('20');
  });

  test.each([
    ['pointerCancel', '30'],
    ['pointerUp', '20'],
  ])('after a touch that ends in %s reads %s', async (eventName, expected) => {
    await openRoute('/dino');
    fireEvent.pointerDown(getSlider('Gravity'), { pointerType: 'touch' });
    setSlider('Gravity', 20);
    fireEvent[eventName](getSlider('Gravity'), { pointerType: 'touch' });
    expect(getField('Gravity')).toHaveValue(expected);
  });

  test('does not apply a gravity saved by release 1 to the Moon levels', async () => {
    localStorage.setItem('parabola-arcade/launch/cannonball/campaign/gravity', '{"version":1,"value":3.7}');
    await openRoute('/cannonball?level=11');
    expect(getField('Gravity')).toHaveValue('1.62');
    setSlider('Gravity', 2);
    await openRoute('/cannonball?level=2');
    expect(getField('Gravity')).toHaveValue('3.7');
    await openRoute('/cannonball?level=12');
    expect(getField('Gravity')).toHaveValue('2');
  });
});

describe('the phase after the pause key is pressed', () => {
  test.each([
    ['a click on a slider', (user) => user.click(getSlider('Angle')), 'paused'],
    ['a click on a switch', (user) => user.click(screen.getByText('Measure')), 'paused'],
    ['Enter in a field', (user) => user.type(getField('Angle'), '{Backspace}{Enter}'), 'paused'],
    ['Escape in a field', (user) => user.keyboard('{Escape}'), 'paused'],
    ['Enter on an invalid number', (user) => user.type(getField('Angle'), '999{Enter}'), 'playing'],
  ])('after %s', async (_, operateControl, expectedPhase) => {
    const { user, phase } = await fireShot(MISSING_SHOT);
    await user.click(getField('Angle'));
    await user.keyboard('{Control>}a{/Control}44');
    await operateControl(user);
    await user.keyboard('[KeyP]');
    expect(phase()).toBe(expectedPhase);
  });
});

test('a click on the Figures summary returns the focus to the game', async () => {
  const { user } = await fireShot(MISSING_SHOT);
  await user.click(screen.getByText('Figures'));
  expect(screen.getByRole('application')).toHaveFocus();
});

describe('a saved run', () => {
  test('is kept for each mode', async () => {
    await playDino('classic');
    await playDino('endless');
    const { user } = await openRoute('/');
    expect(screen.getAllByRole('link', { name: /^Continue Dino/ })).toHaveLength(2);
    await user.click(getLink(/^Continue Dino runner Classic/));
    await waitForResume();
    expect(getLink('Classic')).toHaveAttribute('aria-current', 'true');
  });

  test.each([1, 2])('on level %i is kept beside another run of its mode', async (level) => {
    await fireShot(MISSING_SHOT);
    await fireShot('/cannonball?level=2&speed=10');
    const { user } = await openRoute('/');
    expect(readSavedRuns()).toHaveLength(2);
    await user.click(getLink(new RegExp(`^Continue.*Level ${level},`)));
    await waitForResume();
    expect(getButton(`Level ${level} of 30`)).toBeVisible();
  });

  test('is the primary action on the start card of its level', async () => {
    await fireShot(MISSING_SHOT);
    await openRoute(MISSING_SHOT);
    expect(getLink(/^Continue/)).toHaveClass('primary');
    expect(getButton('Start')).not.toHaveClass('primary');
    await openRoute('/cannonball?level=2');
    expect(getButton('Start')).toHaveClass('primary');
  });

  describe.each([
    ['/', 'Discard the unfinished run in Dino runner (Classic)'],
    ['/dino?mode=classic', 'Discard the unfinished run'],
  ])('discarded on %s', (route, discardLabel) => {
    async function discardRun() {
      await playDino();
      const { user } = await openRoute(route);
      const original = readSavedRuns();
      await user.dblClick(getButton(discardLabel));
      expect([original.length, readSavedRuns()]).toEqual([1, []]);
      return { user, original };
    }

    test('is restored by Undo', async () => {
      const { user, original } = await discardRun();
      await user.click(getButton(/^Undo discard/));
      expect(readSavedRuns()).toEqual(original);
      expect(getLink(/^Continue/)).toBeVisible();
    });

    test('cannot be restored after Erase', async () => {
      await discardRun();
      writeFromOtherTab([['parabola-arcade/erase-generation', 'next']]);
      expect(screen.queryByRole('button', { name: /^Undo discard/ })).toBeNull();
    });
  });

  test('keeps its aim', async () => {
    await fireShot('/cannonball?level=1&gravity=5&speed=12&angle=40');
    await openRoute('/cannonball?resume=1');
    await waitForResume();
    expect([getField('Speed').value, getField('Angle').value]).toEqual(['12', '40']);
  });

  test('keeps a pending rule change, which can still be undone', async () => {
    await fireShot(MISSING_SHOT);
    const standardGravity = getField('Gravity').value;
    setSlider('Gravity', 5);
    await openRoute(MISSING_SHOT);
    expect(getField('Gravity')).toHaveValue('5');
    const { user } = await openRoute('/cannonball?resume=1');
    await waitForResume();
    expect(getField('Gravity')).toHaveValue('5');
    await user.click(getButton('Undo'));
    await openRoute(MISSING_SHOT);
    expect(getField('Gravity')).toHaveValue(standardGravity);
  });

  test('is written during play, without a pause or an unload', async () => {
    const { user, run, phase } = await openRoute('/missile?seed=1');
    await user.click(getButton('Start'));
    await user.keyboard('[ArrowLeft>][Space>]');
    run(4);
    expect([phase(), readSavedRuns().length]).toEqual(['playing', 1]);
  });

  test('is not offered after Pause and Restart', async () => {
    const { user } = await playDino();
    await user.click(getButton('Pause'));
    expect(readSavedRuns()).toHaveLength(1);
    await user.click(getButton('Restart'));
    await user.click(getLink('All games'));
    expect(readSavedRuns()).toEqual([]);
  });

  test('from another tab is not overwritten by this tab’s older revision', async () => {
    const { user, run } = await playDino();
    await user.click(getButton('Pause'));
    const [[key, text]] = readSavedRuns();
    const newerRun = [[key, text.replace('"revision":"', '"revision":"newer')]];
    writeFromOtherTab(newerRun);
    await user.click(getButton('Resume'));
    run(1.7);
    fireEvent(window, new Event('pagehide'));
    expect(readSavedRuns()).toHaveLength(2);
    await user.click(getButton('Restart'));
    expect(readSavedRuns()).toEqual(newerRun);
  });

  test.each(['paused', 'playing'])('is not written back by a %s tab after Erase', async (phase) => {
    const { user } = await playDino();
    if (phase === 'paused') await user.click(getButton('Pause'));
    writeFromOtherTab([
      ...readSavedRuns().map(([key]) => [key, null]),
      ['parabola-arcade/erase-generation', 'next'],
    ]);
    fireEvent(window, new Event('pagehide'));
    cleanup();
    expect(readSavedRuns()).toEqual([]);
  });

  test('keeps its rival, and is removed when it ends', async () => {
    const firstApp = await fireShot(WINNING_SHOT);
    const rivalScore = getScore();
    await firstApp.user.click(getButton('More'));
    await firstApp.user.click(getButton('Copy challenge link'));
    const { user, run } = await openRoute((await navigator.clipboard.readText()).split('#')[1]);
    await user.click(await screen.findByRole('button', { name: 'Fire' }, WAIT_OPTIONS));
    run(6);
    const resumedApp = await openRoute('/cannonball?resume=1');
    await resumedApp.user.click(await waitForResume());
    expect(await screen.findByRole('group', { name: 'Score to beat' })).toHaveTextContent(rivalScore);
    setSlider('Speed', 24.2);
    await resumedApp.user.click(getButton('Fire'));
    resumedApp.run(6);
    expect([resumedApp.phase(), readSavedRuns()]).toEqual(['won', []]);
  });
});

test('an imported run replaces the run that it continues, and is kept beside one that diverges', async () => {
  await fireShot(MISSING_SHOT);
  const originalItems = readSavedRuns();
  const readRun = () => {
    const { assisted, ...fields } = JSON.parse(readSavedRuns()[0][1]).value;
    return { ...fields, isAssisted: assisted };
  };
  const original = readRun();
  async function continueRun(speed) {
    cleanup();
    writeFromOtherTab(originalItems);
    const { user, run } = await openRoute('/cannonball?resume=1');
    await user.click(await waitForResume());
    setSlider('Speed', speed);
    await user.click(getButton('Fire'));
    run(6);
    return readRun();
  }
  const [first, second] = [await continueRun(10), await continueRun(11)];
  // Imported here, because renderApp resets the module registry.
  const { mergeEntries } = await import('@/storage/merge');
  const { savedRuns } = await import('@/stores/saved-runs');
  const importRun = (local, value) =>
    mergeEntries(new Map([['run', local]]), [{ id: 'run', value }], savedRuns.options.merge).changes;
  expect([...importRun(original, first)]).toEqual([['run', first]]);
  expect([...importRun(first, original)]).toEqual([]);
  expect([...importRun(first, second)]).toEqual([[expect.stringMatching(/^run-/), second]]);
});

describe('parameter values from the URL', () => {
  test('persist through Show me, Your turn and Next level, and award no stars', async () => {
    const { user, run } = await openRoute('/cannonball?level=1&gravity=9.7&speed=24.1&angle=44');
    await user.click(getLink('Show me'));
    expect(getField('Gravity')).toHaveValue('9.7');
    run(2);
    await user.click(getLink('Your turn'));
    await user.click(getButton('Fire'));
    run(6);
    expect(document.querySelector('.result-card > .stars')).toBeNull();
    await user.click(getButton('Next level'));
    expect(['Gravity', 'Speed', 'Angle'].map((name) => getField(name).value)).toEqual(['9.7', '24.1', '44']);
    expect(screen.getByText('Custom rules')).toBeVisible();
  });
});

test('a standard win shows its stars, and the Scores page and the replay copy the same challenge link', async () => {
  const { user } = await fireShot(WINNING_SHOT);
  expect(document.querySelector('.result-card > .stars')).not.toBeNull();
  const copyLink = async (container) => {
    await navigator.clipboard.writeText('');
    await user.click(await container.findByRole('button', { name: 'Copy challenge link' }, WAIT_OPTIONS));
    return navigator.clipboard.readText();
  };
  await user.click(getButton('More'));
  const expected = await copyLink(screen);
  await user.click(getLink('All games'));
  await user.click(await screen.findByRole('link', { name: 'Scores' }));
  const bestRun = await screen.findByRole('group', { name: 'Watch your best' }, WAIT_OPTIONS);
  expect(await copyLink(within(bestRun))).toBe(expected);
  await user.click(getLink('Watch your best'));
  await screen.findByRole('slider', { name: 'Position' }, WAIT_OPTIONS);
  expect(await copyLink(screen)).toBe(expected);
});

describe('the daily run', () => {
  function setDate(text) {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(text) });
  }

  function storeDailyResults(date, gameIds) {
    const value = { score: 10, onTheDay: true, assisted: false };
    for (const id of gameIds)
      localStorage.setItem(`parabola-arcade/daily/${date}/${id}`, JSON.stringify({ version: 1, value }));
  }

  test('counts a challenge started at 23:59:50 for that date, and shows the streak of the requested date', async () => {
    storeDailyResults('2027-01-06', ['cannonball', 'slingshot', 'minipong', 'missile']);
    setDate('2027-01-06T23:59:50');
    const { user, run } = await openRoute('/dino?daily=2027-01-06');
    await user.click(getButton('Start'));
    setDate('2027-01-07T00:00:10');
    run(15);
    await openRoute('/daily');
    expect(screen.getByText('1 day in a row')).toBeVisible();
    await openRoute('/daily?date=2027-01-02');
    expect(screen.queryByText(/in a row/)).toBeNull();
  });

  test('shows "Time is up" when the cannonball challenge times out', async () => {
    const { user, run, phase } = await openRoute('/cannonball?daily=2027-01-06');
    // Steep shots take the longest.
    setSlider('Speed', 50);
    setSlider('Angle', 85);
    for (let shotCount = 0; shotCount < 12 && !['won', 'lost'].includes(phase()); shotCount++) {
      await user.click(getButton('Fire'));
      run(25);
    }
    expect(document.querySelector('.result-caption')).toHaveTextContent(/^Time is up\.$/);
  });
});
