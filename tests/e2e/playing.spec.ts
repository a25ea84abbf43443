import { expect, test } from '@playwright/test';
import { decodeRecording } from '../../src/codecs/recording-codec';
import {
  getButton,
  expectPhase,
  getTextField,
  waitForFrames,
  getCanvasPoint,
  startGame,
  createTouchDispatcher,
} from '../support/game-page';

/** Pauses the run, and returns the commands that the pause saved. */
async function pauseAndReadCommands(page) {
  await getButton(page, 'Pause').click();
  await expectPhase(page, 'paused');
  const run = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.includes('/suspended/slingshot/campaign/'))?.[1],
  );
  return run ? decodeRecording(JSON.parse(run).value.segments[0]).recording.commands : [];
}

test('after a click on Restart, the game receives Space', async ({ page }) => {
  await page.goto('#/cannonball?mode=classic&level=2&speed=25&angle=45');
  await getButton(page, 'Restart').click();
  await page.keyboard.press('Space');
  await expectPhase(page, 'won');
});

test('arrow keys in a slider change only that slider', async ({ page }) => {
  await startGame(page, '/cannonball?level=1&speed=30&angle=40');
  await page.getByRole('slider', { name: 'Speed', exact: true }).press('ArrowUp');
  await waitForFrames(page);
  await expect(getTextField(page, 'Speed')).not.toHaveValue('30');
  await expect(getTextField(page, 'Angle')).toHaveValue('40');
});

test('a drag released outside the canvas fires once', async ({ page }) => {
  await startGame(page, '/slingshot?level=1');
  const from = await getCanvasPoint(page, 0.2, 0.6);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(2, 715, { steps: 4 });
  await page.mouse.up();
  await page.waitForLoadState('networkidle');
  await expect
    .poll(async () => {
      const commands = await pauseAndReadCommands(page);
      await getButton(page, 'Resume').click();
      return commands.length;
    })
    .toBe(1);
});

for (const [width, height, deviceScaleFactor] of [
  [1280, 720, 1.25],
  [1100, 700, 1.5],
  [1400, 340, 1],
  [390, 844, 2],
]) {
  test(`at ${width}×${height} and pixel ratio ${deviceScaleFactor} the canvas matches device pixels, is fully visible and maps pointer positions`, async ({
    browser,
  }) => {
    const angles = [];
    for (const options of [{ viewport: { width, height }, deviceScaleFactor }, {}]) {
      const page = await browser.newPage(options);
      await startGame(page, '/cannonball?mode=classic&level=2');
      const canvas = page.locator('.game-viewport canvas');
      await expect(canvas).toBeInViewport({ ratio: 1 });
      const pixelWidthError = await canvas.evaluate(
        (node) => node.width - node.getBoundingClientRect().width * devicePixelRatio,
      );
      expect(Math.abs(pixelWidthError)).toBeLessThanOrEqual(0.5);
      const [from, to] = [await getCanvasPoint(page, 0.3, 0.6), await getCanvasPoint(page, 0.6, 0.2)];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await waitForFrames(page);
      angles.push(Number(await getTextField(page, 'Angle').inputValue()));
      await page.close();
    }
    expect(Math.abs(angles[0] - angles[1])).toBeLessThanOrEqual(1);
    expect(angles[0]).not.toBe(45);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

  test('a drag on the playfield or a game key does not scroll the page; a drag elsewhere does', async ({
    page,
  }) => {
    await startGame(page, '/cannonball?level=1');
    await page.evaluate(() => scrollTo(0, 0));
    const touch = await createTouchDispatcher(page);
    const swipeUp = async ({ x, y }) => {
      await touch('touchStart', { x, y });
      for (const offsetY of [20, 50, 90]) await touch('touchMove', { x, y: y - offsetY });
      await touch('touchEnd');
    };
    await swipeUp(await getCanvasPoint(page, 0.5, 0.8));
    for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
    await waitForFrames(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp({ x: 10, y: 540 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test('touchcancel cancels a drag, and a second touch is ignored', async ({ page }) => {
    await startGame(page, '/slingshot?level=1&speed=12&angle=40');
    await page.waitForLoadState('networkidle');
    const touch = await createTouchDispatcher(page);
    const [from, to, secondFinger] = [
      await getCanvasPoint(page, 0.3, 0.5),
      await getCanvasPoint(page, 0.1, 0.6),
      await getCanvasPoint(page, 0.8, 0.2),
    ];
    await touch('touchStart', from);
    await touch('touchMove', to);
    await expect(getTextField(page, 'Angle')).not.toHaveValue('40');
    await touch('touchCancel');
    await expect(getTextField(page, 'Angle')).toHaveValue('40');
    expect(await pauseAndReadCommands(page)).toEqual([]);

    await getButton(page, 'Resume').click();
    await page.evaluate(() => scrollTo(0, 0));
    await touch('touchStart', from);
    await touch('touchMove', to);
    const angle = await getTextField(page, 'Angle').inputValue();
    await touch('touchStart', to, secondFinger);
    await touch('touchEnd');
    await expect(getTextField(page, 'Angle')).toHaveValue(angle);
    expect(await pauseAndReadCommands(page)).toHaveLength(1);
  });

  test('an orientation change keeps the run playing and the canvas fully visible', async ({ page }) => {
    await startGame(page, '/cannonball?level=1&angle=41');
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator('.game-viewport canvas')).toBeInViewport({ ratio: 1 });
    await expect(getButton(page, 'Fire')).toBeInViewport();
    await expectPhase(page, 'playing');
  });
});

test('entering and leaving games 100 times leaks no listeners, nodes or animation frame requests', async ({
  page,
}) => {
  test.slow();
  await page.goto('#/');
  const devtools = await page.context().newCDPSession(page);
  const enterAndLeaveGames = (visitCount) =>
    page.evaluate(async (count) => {
      const waitForElement = async (selector) => {
        do await new Promise((resolve) => requestAnimationFrame(resolve));
        while (!document.querySelector(selector));
      };
      for (let index = 0; index < count; index++) {
        location.hash = `#/${['cannonball', 'slingshot', 'minipong', 'dino', 'missile'][index % 5]}?demo=1`;
        await waitForElement('[data-phase="playing"]');
        location.hash = '#/';
        await waitForElement('.hub');
      }
    }, visitCount);
  const getDomCounters = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return devtools.send('Memory.getDOMCounters');
  };
  await enterAndLeaveGames(10);
  const before = await getDomCounters();
  await enterAndLeaveGames(100);
  const after = await getDomCounters();
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
  expect(after.nodes - before.nodes).toBeLessThan(100);

  await page.evaluate(() => (window.requestAnimationFrame = () => (window.hasRequestedFrame = true)));
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.hasRequestedFrame)).toBeUndefined();
});

test.describe('on a short phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('Start is visible without scrolling, and the result card scrolls into view', async ({ page }) => {
    await page.goto('#/minipong');
    await expect(getButton(page, 'Start')).toBeInViewport({ ratio: 1 });
    await page.goto('#/dino?mode=classic');
    await getButton(page, 'Start').tap();
    await getButton(page, 'Copy link').scrollIntoViewIfNeeded();
    await expectPhase(page, 'lost');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await expect(getButton(page, 'Play again')).toBeInViewport({ ratio: 1 });
  });

  test('the copy confirmation is dismissed after a timeout', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-write']);
    await page.clock.install();
    await page.goto('#/minipong');
    await getButton(page, 'Copy link').tap();
    await expect(page.locator('.link-scope-warning')).toBeVisible();
    await page.clock.fastForward(11_000);
    await expect(page.locator('.copy-confirmation, .link-scope-warning')).toHaveCount(0);
  });
});
