import { expect, test } from '@playwright/test';
import { expectPhase, waitForFrames } from '../support/game-page';
import { GAME_IDS, SETTINGS_KEY_PREFIX, navigateToRoute, serializeRecord } from '../support/site/navigation';

test('canvas labels are redrawn in the web font without a loadingdone event', async ({ page }) => {
  const fontRequested = Promise.withResolvers();
  await page.route('**/*.woff2', fontRequested.resolve);
  await page.addInitScript(() =>
    document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation()),
  );
  await page.goto('#/cannonball?seed=1', { waitUntil: 'domcontentloaded' });
  const canvas = page.locator('[data-phase] canvas[width]');
  const getPixels = () => canvas.evaluate((element) => element.toDataURL());
  await canvas.waitFor();
  await waitForFrames(page);
  const withFallbackFont = await getPixels();
  await (await fontRequested.promise).continue();
  await expect.poll(async () => (await getPixels()) !== withFallbackFont).toBe(true);
});

test('leaving a screen releases every canvas that it created', async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  // Start-up makes one canvas of the default size, to warm up text rendering.
  const countAllocated = () =>
    page.evaluate(() => [...window.canvases].filter(({ width }) => width > 0 && width !== 300).length);
  await page.goto('#/settings');
  for (const route of [...GAME_IDS, 'minipong?mode=bricks', 'lab']) {
    await navigateToRoute(page, route);
    await expect.poll(countAllocated, { message: route }).toBeGreaterThan(1);
    await navigateToRoute(page, 'settings');
    await expect.poll(countAllocated, { message: route }).toBe(0);
  }
});

for (const [audioCues, expectedType] of [
  [true, 'playback'],
  [false, 'auto'],
]) {
  test(`with audioCues=${audioCues}, the audio session type in a game is ${expectedType}`, async ({
    page,
  }) => {
    await page.addInitScript(
      ([key, value]) => {
        navigator.audioSession = { type: 'auto' };
        localStorage.setItem(key, value);
      },
      [`${SETTINGS_KEY_PREFIX}audioCues`, serializeRecord({ audioCues })],
    );
    const getType = () => page.evaluate(() => navigator.audioSession.type);
    await page.goto('#/dino?demo=1');
    await expectPhase(page, 'playing');
    await expect.poll(getType).toBe(expectedType);
    await navigateToRoute(page, 'scores');
    await expect.poll(getType).toBe('auto');
  });
}

test('a gamepad button creates the AudioContext', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.hasAudioContext = true;
      }
    };
    window.pad = { mapping: 'standard', index: 0, buttons: [{ pressed: false }], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  await page.goto('#/dino');
  await expectPhase(page, 'ready');
  await waitForFrames(page);
  expect(await page.evaluate(() => window.hasAudioContext)).toBeUndefined();
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await page.waitForFunction(() => window.hasAudioContext);
});
