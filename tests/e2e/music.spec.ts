import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { expectPhase, getButton, startGame } from '../support/game-page';

/** The product of the default Volume and Music settings. */
const DEFAULT_GAIN = 0.6 * 0.5;
/** The peak of a sound effect at its default level and the default Volume. */
const EFFECT_PEAK = 0.097;

test('every loop and fanfare renders at an even level, without clipping or a seam', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@': resolve('src') } },
    build: {
      write: false,
      lib: { entry: 'tests/support/render-music.ts', name: 'music', formats: ['iife'] },
    },
  });
  await page.addScriptTag({ content: output[0].code });
  const results = await page.evaluate(() => window.music.measureAllMusic());
  expect(results).not.toHaveLength(0);
  for (const result of results) {
    const expectInRange = (key, min, max) => {
      expect.soft(result[key], `${result.name}: ${key}`).toBeGreaterThanOrEqual(min);
      expect.soft(result[key], `${result.name}: ${key}`).toBeLessThan(max);
    };
    expectInRange('loopSeconds', 45, 120);
    expectInRange('rms', 0.02, 0.045);
    expectInRange('peak', 0.05, EFFECT_PEAK / DEFAULT_GAIN);
    expectInRange('seamLevelRatio', 0.5, 1.5);
    expectInRange('repeatLevelRatio', 0.8, 1.25);
    expectInRange('seamDeltaRatio', 0, 1);
    expectInRange('fanfareRms', 0.02, 0.06);
    expectInRange('fanfarePeak', 0.05, EFFECT_PEAK / DEFAULT_GAIN);
    expectInRange('fanfareTailPeak', 0, 0.0001);
  }
});

/** Records the music's nodes and timers. Sound effects use factory methods, so they are not recorded. */
function installProbe() {
  const probe = { nodes: new Set(), intervalIds: new Set(), noteCount: 0, output: undefined };
  window.probe = probe;
  for (const className of ['GainNode', 'AudioBufferSourceNode'])
    window[className] = class extends window[className] {
      connect(destination) {
        probe.nodes.add(this);
        if (this instanceof AudioBufferSourceNode) probe.noteCount++;
        if (destination === this.context.destination) probe.output = this;
        return super.connect(destination);
      }
      disconnect() {
        probe.nodes.delete(this);
        super.disconnect();
      }
    };
  const setInterval = window.setInterval.bind(window);
  const clearInterval = window.clearInterval.bind(window);
  window.setInterval = (callback, delayMs) => {
    const intervalId = setInterval(callback, delayMs);
    if (delayMs === 100) probe.intervalIds.add(intervalId);
    return intervalId;
  };
  window.clearInterval = (intervalId) => {
    probe.intervalIds.delete(intervalId);
    clearInterval(intervalId);
  };
}

const getNoteCount = (page) => page.evaluate(() => window.probe.noteCount);
const expectStopped = (page) =>
  expect.poll(() => page.evaluate(() => window.probe.nodes.size + window.probe.intervalIds.size)).toBe(0);
const expectGain = (page, gain) =>
  page.waitForFunction((expected) => Math.abs(window.probe.output?.gain.value / expected - 1) < 0.03, gain);

async function expectPlaying(page) {
  const noteCount = await getNoteCount(page);
  await expect.poll(() => getNoteCount(page)).toBeGreaterThan(noteCount);
}

async function expectNoMusic(page) {
  await page.waitForTimeout(1000);
  expect(await getNoteCount(page)).toBe(0);
}

const storeSetting = (page, key, value) =>
  page.addInitScript(
    ([name, json]) => localStorage.setItem(`parabola-arcade/settings/${name}`, json),
    [key, JSON.stringify({ version: 1, value: { [key]: value } })],
  );

test.describe('playback', () => {
  test.beforeEach(({ page }) => page.addInitScript(installProbe));

  test('starts with play, and leaves no node or timer after pausing, hiding or leaving', async ({ page }) => {
    await page.goto('#/cannonball');
    await page.getByRole('heading', { level: 1 }).click();
    await expectNoMusic(page);
    await getButton(page, 'Start').click();
    await expectPlaying(page);
    await getButton(page, 'Pause').click();
    await expectStopped(page);
    await getButton(page, 'Resume').click();
    await expectPlaying(page);
    const setHidden = (value) =>
      page.evaluate((isHidden) => {
        Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await setHidden(true);
    await expectStopped(page);
    await setHidden(false);
    await getButton(page, 'Resume').click();
    await expectPlaying(page);
    await page.evaluate(() => (location.hash = '#/'));
    await expectStopped(page);
    await page.evaluate(() => (window.probe.noteCount = 0));
    await page
      .getByRole('link', { name: /Dino runner/ })
      .first()
      .hover();
    await expectNoMusic(page);
  });

  test('ducks under an announcement, and recovers', async ({ page }) => {
    await startGame(page, '/cannonball?level=1');
    await expectGain(page, DEFAULT_GAIN);
    await page.keyboard.press('Space');
    await expectGain(page, 0.45 * DEFAULT_GAIN);
    await expectGain(page, DEFAULT_GAIN);
  });

  test('is quieter with audio cues', async ({ page }) => {
    await storeSetting(page, 'audioCues', true);
    await startGame(page, '/cannonball?level=1');
    await expectGain(page, 0.35 * DEFAULT_GAIN);
  });

  test('a win plays the fanfare once', async ({ page }) => {
    await startGame(page, '/cannonball?level=1&speed=24.2&angle=45');
    await page.keyboard.press('Space');
    await expectPhase(page, 'won');
    await expectPlaying(page);
    await expectStopped(page);
  });

  for (const key of ['volume', 'musicVolume'])
    test(`is silent when ${key} is 0`, async ({ page }) => {
      await storeSetting(page, key, 0);
      await startGame(page, '/cannonball');
      await expectNoMusic(page);
    });

  test('is silent in an embed and in the lab', async ({ page }) => {
    await startGame(page, '/cannonball?embed=1');
    await expectNoMusic(page);
    await page.goto('#/lab');
    await getButton(page, 'Fire').click();
    await expectNoMusic(page);
  });
});
