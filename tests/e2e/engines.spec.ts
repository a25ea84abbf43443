import { expect, test } from '@playwright/test';
import { removeApisAboveBaseline } from '../support/baseline-apis';
import { runInFirefox } from '../support/firefox';
import { GAME_IDS, ROUTES } from '../support/site/navigation';
import { runInWebKit } from '../support/webkit';

function countCanvasColors(selector) {
  const canvas = document.querySelector(selector);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return canvas.clientWidth > 300 ? new Set(new Uint32Array(data.buffer)).size : 0;
}

const getPhase = () => document.querySelector('[data-phase]').dataset.phase;

function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/** Loads `route` in a new document, since a change of hash alone would keep the old one. */
async function loadRoute(page, baseURL, route) {
  await page.goto(`${baseURL}?${encodeURIComponent(route)}#/${route}`);
  await page.evaluate(collectErrors);
  await page.waitForSelector('#root:not([data-prerendered]) main h1');
}

async function expectNoErrors(page) {
  const getErrors = () => [
    ...window.errors,
    ...[...document.querySelectorAll('main [role="alert"]')].map((alert) => alert.textContent),
  ];
  expect(await page.evaluate(getErrors)).toEqual([]);
}

async function openEveryRoute(page, baseURL) {
  for (const route of ROUTES) {
    await test.step(`#/${route}`, async () => {
      await loadRoute(page, baseURL, route);
      expect(await page.evaluate(() => document.title)).not.toContain('That shot went wide');
      await expectNoErrors(page);
    });
  }
}

async function playEveryGame(page, baseURL) {
  for (const id of GAME_IDS) {
    await test.step(id, async () => {
      await loadRoute(page, baseURL, id);
      await page.waitForSelector('[data-phase="ready"] canvas[width]');
      // On a busy machine, a window can receive the key before it has the focus.
      await expect(async () => {
        await page.keyboard.press(' ');
        await expect.poll(() => page.evaluate(getPhase), { timeout: 5000 }).toBe('playing');
      }).toPass();
      await page.evaluate((hash) => (location.hash = hash), `#/${id}?demo=1&seed=1`);
      await page.waitForFunction(() => /[1-9]/.test(document.querySelector('.game-score').textContent));
      expect(await page.evaluate(countCanvasColors, '[data-phase] canvas')).toBeGreaterThan(20);
      await expectNoErrors(page);
    });
  }
}

async function fireInLab(page, baseURL) {
  await loadRoute(page, baseURL, 'lab?speed=100&angle=45&height=0&gravity=9.8');
  await page.click('main button.primary');
  await page.waitForFunction(() => /1,?020\.41/.test(document.body.textContent));
  expect(await page.evaluate(countCanvasColors, 'main canvas')).toBeGreaterThan(20);
  await expectNoErrors(page);
}

async function checkArcade(page, baseURL) {
  test.slow();
  await openEveryRoute(page, baseURL);
  await playEveryGame(page, baseURL);
  await fireInLab(page, baseURL);
}

test.describe('every route opens, each game scores and the lab fires', () => {
  test('in Firefox', ({ baseURL }) =>
    runInFirefox(async (page, errors) => {
      await checkArcade(page, baseURL);
      expect(errors).toEqual([]);
    }));

  test('in WebKit', ({ baseURL }) => runInWebKit((page) => checkArcade(page, baseURL)));

  test('in Chromium without the APIs that a baseline browser lacks', async ({ page, baseURL }) => {
    await removeApisAboveBaseline(page);
    await checkArcade(page, baseURL);
    const findRemovedApis = () => ['reset' in CanvasRenderingContext2D.prototype, 'withResolvers' in Promise];
    expect(await page.evaluate(findRemovedApis)).toEqual([false, false]);
  });
});

for (const file of ['', 'parabola-arcade.html']) {
  test(`below the baseline, /${file} names the required browsers`, async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto(`${file}#/dino`);
    await expect(page.getByRole('alert')).toContainText('Safari 16.4, Chrome or Edge 111, Firefox 115');
    await expect(page.locator('canvas')).toHaveCount(0);
  });
}
