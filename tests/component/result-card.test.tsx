import { fireEvent, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { renderApp } from '../support/render-app';

const { playSound } = vi.hoisted(() => ({ playSound: vi.fn() }));
vi.mock('@/audio/synthesizer', async (importOriginal) => ({ ...(await importOriginal()), playSound }));

const WINNING_ROUTE = '/cannonball?level=1&speed=24.2&angle=45';
const getButton = (name) => screen.getByRole('button', { name });
const getCard = () => document.querySelector('.result-card');
const getStage = () => getCard().dataset.stage;
const getFilledStarCount = () => getCard().querySelectorAll('.stars [data-earned="true"]').length;
const getScoreText = () => screen.getByRole('group', { name: 'Score' }).textContent;

function storeSetting(name, value) {
  const storedRecord = { version: 1, value: { [name]: value } };
  localStorage.setItem(`parabola-arcade/settings/${name}`, JSON.stringify(storedRecord));
}

function stubNavigatorMethod(name, implementation) {
  const method = vi.fn(implementation);
  Object.defineProperty(navigator, name, { value: method, configurable: true });
  return method;
}

/** Returns on the frame in which the run ends. */
async function finishRun(route, buttonName) {
  const app = await renderApp(route);
  if (buttonName) await app.user.click(getButton(buttonName));
  for (let frame = 0; frame < 3600 && !getCard(); frame++) app.run(1 / 60);
  return app;
}
const winLevel = () => finishRun(WINNING_ROUTE, 'Fire');
const loseRun = () => finishRun('/dino?mode=classic&seed=1', 'Start');

afterEach(() => {
  delete navigator.share;
  delete navigator.vibrate;
});

describe('a win', () => {
  test('exposes the phase and the final values before the card is visible', async () => {
    const { phase } = await winLevel();
    expect([phase(), getStage()]).toEqual(['won', 'settling']);
    expect(within(getCard()).getByRole('img', { name: '3 of 3 stars' })).toBeInTheDocument();
    expect(getCard()).toHaveTextContent(`${getScoreText()} points`);
  });

  test('fills the stars one at a time with a sound each, and counts the score up', async () => {
    const { run } = await winLevel();
    playSound.mockClear();
    const [starAndSoundCounts, scores] = [new Set(), new Set()];
    for (let sampleIndex = 0; sampleIndex < 35; sampleIndex++) {
      run(0.1);
      starAndSoundCounts.add(`${getFilledStarCount()}:${playSound.mock.calls.length}`);
      scores.add(document.querySelector('.result-counter').dataset.text);
    }
    expect([...starAndSoundCounts]).toEqual(['0:0', '1:1', '2:2', '3:3']);
    expect(scores.size).toBeGreaterThan(10);
    expect([getStage(), [...scores].at(-1)]).toEqual(['complete', getScoreText()]);
  });

  test('has one primary button, and the rest is collapsed under More', async () => {
    const { user } = await winLevel();
    const card = within(getCard());
    expect([...getCard().querySelectorAll('.primary')]).toEqual([getButton('Next level')]);
    expect([card.queryByRole('textbox'), card.queryByRole('link')]).toEqual([null, null]);
    await user.click(getButton('More'));
    expect(card.getByRole('textbox', { name: 'Your name' })).toBeVisible();
    expect(card.getByRole('link', { name: 'Watch replay' })).toBeVisible();
    expect(card.queryByRole('button', { name: /Share/ })).toBeNull();
  });

  test('skips on the first press of fire, ignores the held key, and continues on the next press', async () => {
    const { user, run, phase } = await winLevel();
    run(1);
    await user.keyboard('[Space>]');
    run(0.1);
    expect([getStage(), getFilledStarCount()]).toEqual(['complete', 3]);
    fireEvent.keyDown(document.activeElement, { code: 'Space', repeat: true });
    run(5);
    expect(phase()).toBe('won');
    await user.keyboard('[/Space][Space]');
    run(0.1);
    expect(await screen.findByRole('button', { name: 'Level 2 of 30' })).toBeVisible();
  });

  test('skips on a tap, which does not activate the button that appears under it', async () => {
    const { phase } = await winLevel();
    fireEvent.pointerDown(document.body);
    fireEvent.click(getButton('Play again'), { detail: 1 });
    expect([getStage(), phase()]).toEqual(['complete', 'won']);
  });

  test('is shown at once with reduced motion', async () => {
    storeSetting('motion', 'reduced');
    await winLevel();
    expect([getStage(), getFilledStarCount()]).toEqual(['complete', 3]);
  });
});

test('a loss ignores a late press, and restarts on one press of fire during the animation', async () => {
  const { user, run, phase } = await loseRun();
  await user.keyboard('[Space]');
  run(0.8);
  expect([phase(), getStage()]).toEqual(['lost', 'counting']);
  await user.keyboard('[Space]');
  run(0.1);
  expect(phase()).toBe('playing');
});

describe('the share sheet', () => {
  test.each([
    ['Share challenge', 'Copy challenge link'],
    ['Share', 'Copy link'],
  ])('%s sends the link of %s', async (shareName, copyName) => {
    const share = stubNavigatorMethod('share', async () => {});
    const { user } = await winLevel();
    await user.click(getButton('More'));
    await user.click(getButton(shareName));
    await user.click(getButton(copyName));
    expect(share.mock.calls).toEqual([[{ url: await navigator.clipboard.readText() }]]);
  });

  test.each([
    ['AbortError', false],
    ['NotAllowedError', true],
  ])('after %s, the link is copied and reported: %s', async (errorName, expected) => {
    stubNavigatorMethod('share', () => Promise.reject(new DOMException('', errorName)));
    const { user } = await renderApp(WINNING_ROUTE);
    await navigator.clipboard.writeText('');
    await user.click(getButton('Share'));
    const isCopied = (await navigator.clipboard.readText()) !== '';
    const isReported = document.querySelector('.copy-confirmation, .link-scope-warning') !== null;
    expect([isCopied, isReported]).toEqual([expected, expected]);
  });
});

test.each([
  ['a live run', {}, WINNING_ROUTE, 'Fire', 1],
  ['a live run with reduced motion', { motion: 'reduced' }, WINNING_ROUTE, 'Fire', 1],
  ['a live run with vibration off', { vibration: false }, WINNING_ROUTE, 'Fire', 0],
  ['a demo', {}, '/cannonball?level=1&demo=1', null, 0],
])('vibration count of one shot in %s', async (_, settings, route, buttonName, expectedCount) => {
  for (const [name, value] of Object.entries(settings)) storeSetting(name, value);
  const vibrate = stubNavigatorMethod('vibrate');
  const { phase } = await finishRun(route, buttonName);
  expect([phase(), vibrate.mock.calls.length]).toEqual(['won', expectedCount]);
});
