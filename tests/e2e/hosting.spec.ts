import { expect } from '@playwright/test';
import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serveDirectory } from '../../bin/serve.js';
import { test } from '../support/site/static-host';
import {
  GAME_IDS,
  LESSON_ID,
  PAGE_IDS,
  SETTINGS_KEY_PREFIX,
  waitForRoute,
  getButton,
  navigateToRoute,
  serializeRecord,
  waitForScore,
  getGameViewport,
  collectPageErrors,
} from '../support/site/navigation';

/** Opens every route and plays the slingshot. Returns the requested URLs. */
async function visitEveryRoute(page, url) {
  const [errors, requests] = [collectPageErrors(page), new Set()];
  page.on('request', (request) => requests.add(request.url().split('#')[0]));
  await page.goto(url);
  await waitForRoute(page);
  for (const id of [...PAGE_IDS, ...GAME_IDS]) await navigateToRoute(page, id);
  await navigateToRoute(page, 'slingshot?demo=1');
  await page.keyboard.press('Shift');
  await waitForScore(page);
  expect(errors).toEqual([]);
  return [...requests].filter((requestUrl) => !/^(data|blob):/.test(requestUrl));
}

test('under any base path, nothing violates the policy or requests a URL outside that path', async ({
  page,
  host,
}) => {
  const requests = await visitEveryRoute(page, host.url);
  expect(requests.filter((requestUrl) => !requestUrl.startsWith(host.url))).toEqual([]);
});

test('the policy refuses eval, added scripts and other hosts', async ({ page, host, otherHost }) => {
  await page.goto(host.url);
  await page.evaluate((otherUrl) => {
    window.refused = [];
    document.addEventListener('securitypolicyviolation', ({ blockedURI }) => window.refused.push(blockedURI));
    // oxlint-disable-next-line typescript/no-implied-eval -- this is what must be refused
    setTimeout('window.ran = true');
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    fetch(otherUrl).catch(() => {});
  }, otherHost.url);
  await expect
    .poll(() => page.evaluate(() => window.refused))
    .toEqual(expect.arrayContaining(['eval', 'inline', otherHost.url]));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the single file makes no requests, and warns that its links are local', async ({ page }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  const file = `${outputDir}/my stick.html`;
  copyFileSync('dist/parabola-arcade.html', file);
  const url = pathToFileURL(file).href;
  expect(await visitEveryRoute(page, url)).toEqual([url]);
  await getButton(page, 'Copy link').click();
  await expect(page.getByText('has this file in the same place').last()).toBeVisible();
});

test.describe('the first paint', () => {
  test.beforeEach(({ page }) => page.route('**/*.js', (route) => route.abort()));

  test('shows the hub with working links before any script file loads', async ({ page }) => {
    await page.goto('');
    for (const id of [...GAME_IDS, ...PAGE_IDS]) {
      await expect(page.locator(`a[href^="#/${id}"]`).first()).toBeVisible();
    }
    await expect(page.locator('.poster img:visible').first()).not.toHaveJSProperty('naturalWidth', 0);
  });

  test('has the saved theme and language', async ({ page }) => {
    await page.addInitScript((items) => Object.assign(localStorage, items), {
      [`${SETTINGS_KEY_PREFIX}theme`]: serializeRecord({ theme: 'dark' }),
      [`${SETTINGS_KEY_PREFIX}language`]: serializeRecord({ language: 'de' }),
    });
    await page.goto('');
    await expect(page.getByRole('link', { name: 'Einstellungen' })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await page.goto('index.html#/?lang=ko');
    await expect(page.getByRole('link', { name: '설정' })).toBeVisible();
  });

  test('of a deep link does not show the hub', async ({ page }) => {
    await page.goto('#/dino');
    await expect(page.locator('#root')).toBeEmpty();
  });
});

test('a deep link preloads every script that it needs', async ({ page }) => {
  // Prefetching waits for the font. Blocking the font keeps a prefetch from masking a missing preload.
  await page.addInitScript(() => (document.fonts.load = () => new Promise(() => {})));
  for (const id of ['dino', 'cannonball', 'settings']) {
    await page.goto(`?${id}#/${id}`);
    await waitForRoute(page);
    const lateScripts = await page.evaluate(() => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const [{ domInteractive }] = performance.getEntriesByType('navigation');
      return scripts.filter(({ startTime }) => startTime > domInteractive).map(({ name }) => name);
    });
    // Music loads after the first frame.
    expect(lateScripts.filter((url) => !url.includes('music-'))).toEqual([]);
  }
});

test.describe('embedded in a sandboxed frame on another origin', () => {
  async function openEmbedded(page, embeddingHost, source, sandbox) {
    const allow = "gamepad 'none'; clipboard-write 'none'; fullscreen 'none'";
    embeddingHost.pages['/'] = `<input autofocus><iframe src="${source}" sandbox="${sandbox}" allow="${allow}"
      width="1100" height="640"></iframe>`;
    await page.goto(embeddingHost.origin);
    const frame = page.frameLocator('iframe');
    await waitForRoute(frame);
    await expect(frame.getByRole('link', { name: /Settings|All games/ })).toHaveCount(0);
    return frame;
  }

  for (const sandbox of ['allow-scripts', 'allow-scripts allow-same-origin']) {
    test(`a game takes keys after a click, and its link can be copied: ${sandbox}`, async ({
      page,
      host,
      otherHost,
    }) => {
      const errors = collectPageErrors(page);
      const frame = await openEmbedded(page, otherHost, `${host.url}#/cannonball?embed=1`, sandbox);
      await expect(page.locator('input')).toBeFocused();
      await getButton(frame, 'Start').click();
      const angle = frame.getByRole('slider', { name: 'Angle' });
      const initialAngle = await angle.inputValue();
      await page.keyboard.press('ArrowUp');
      await expect(angle).not.toHaveValue(initialAngle);
      await page.keyboard.press('KeyP');
      await expect(getGameViewport(frame)).toHaveAttribute('data-phase', 'paused');
      await getButton(frame, 'Copy link').click();
      await expect(frame.getByRole('dialog').getByRole('textbox')).toHaveValue(/#\/cannonball\?.*angle=/);
      expect(errors).toEqual([]);
    });
  }

  test('the lab fires without allow-forms', async ({ page, host, otherHost }) => {
    const frame = await openEmbedded(
      page,
      otherHost,
      `${host.url}#/lab?embed=1&speed=100&angle=45&height=0&gravity=9.8`,
      'allow-scripts',
    );
    await getButton(frame, 'Fire').click();
    await expect(frame.getByText(/1,?020\.41/).first()).toBeVisible();
  });

  test('a lesson starts without allow-forms', async ({ page, host, otherHost }) => {
    const frame = await openEmbedded(
      page,
      otherHost,
      `${host.url}#/lessons/do/${LESSON_ID}?embed=1`,
      'allow-scripts',
    );
    await frame.getByLabel('Class number').fill('7');
    await page.keyboard.press('Enter');
    await expect(frame.locator('canvas').first()).toBeVisible();
    await expect(frame.getByRole('link', { name: 'Settings' })).toHaveCount(0);
  });

  test("the command's server lets a frame with no origin load scripts and WebAssembly", async ({
    page,
    otherHost,
  }) => {
    const server = await serveDirectory('dist');
    const source = `http://127.0.0.1:${server.address().port}/#/slingshot?embed=1&demo=1`;
    await waitForScore(await openEmbedded(page, otherHost, source, 'allow-scripts'));
    expect(page.frames()[1].url()).toBe(source);
    server.close();
  });
});
