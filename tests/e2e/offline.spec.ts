import { expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { test } from '../support/site/static-host';
import {
  GAME_IDS,
  PAGE_IDS,
  waitForRoute,
  getButton,
  navigateToRoute,
  waitForScore,
  getGameViewport,
} from '../support/site/navigation';

let nextBuildDirectory;

test.beforeAll(async () => {
  nextBuildDirectory = mkdtempSync(join(tmpdir(), 'parabola-arcade-'));
  // The same source, built with different file names.
  const rolldownOptions = { output: { hashCharacters: 'hex' } };
  await build({ logLevel: 'error', build: { outDir: nextBuildDirectory, rolldownOptions } });
});
test.afterAll(() => rmSync(nextBuildDirectory, { recursive: true }));

const getEntryScriptUrl = (page) => page.locator('script[src*="/hub-"]').getAttribute('src');
const waitForServiceWorker = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toMatch(/arcade\/sw.js/);

async function startCannonball(page, host) {
  await page.goto(`${host.url}#/cannonball`);
  await getButton(page, 'Start').click();
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'playing');
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('one visit to the hub makes everything work offline, and installable', async ({
    page,
    context,
    host,
  }) => {
    await page.goto(host.url);
    await waitForServiceWorker(page);
    const cdp = await context.newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await page.close();
    host.stop();

    const offlineTab = await context.newPage();
    await offlineTab.goto(`${host.url}?from=mail#/slingshot?demo=1`);
    await waitForScore(offlineTab);
    for (const id of [...GAME_IDS, ...PAGE_IDS]) await navigateToRoute(offlineTab, id);
    await navigateToRoute(offlineTab, '?lang=ko');
    await expect(offlineTab).toHaveTitle('포물선 아케이드');
  });

  test('an update waits for consent, and does not interrupt a run in another tab', async ({
    page,
    context,
    host,
  }) => {
    await page.goto(host.url);
    await waitForServiceWorker(page);
    const previousScriptUrl = await getEntryScriptUrl(page);
    const gameTab = await context.newPage();
    await startCannonball(gameTab, host);

    host.deploy(nextBuildDirectory);
    await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()));
    await expect(getButton(page, 'Update and reload')).toBeVisible();
    await page.reload();
    expect(await getEntryScriptUrl(page)).toBe(previousScriptUrl);

    await getButton(page, 'Update and reload').click();
    await expect(page.locator('script[src*="/hub-"]')).not.toHaveAttribute('src', previousScriptUrl);
    await waitForRoute(page);
    expect(await getEntryScriptUrl(gameTab)).toBe(previousScriptUrl);
    await expect(getGameViewport(gameTab)).toHaveAttribute('data-phase', /playing|paused/);
    for (const id of ['dino', 'lab']) await navigateToRoute(gameTab, id);
    await navigateToRoute(gameTab, 'slingshot?demo=1');
    await waitForScore(gameTab);
  });

  test('another app on the origin keeps its pages, keys and caches', async ({ page, host }) => {
    host.pages['/school/arcade/quiz/'] = '<h1>Quiz</h1>';
    const otherAppCacheName = `workbox-precache-v2-${host.url}quiz/`;
    await page.goto(`${host.url}quiz/`);
    await page.evaluate(async (name) => {
      localStorage.setItem('settings', 'theirs');
      await caches.open(name);
    }, otherAppCacheName);

    await page.goto(`${host.url}#/settings`);
    await page.getByLabel('Theme').selectOption('dark');
    await waitForServiceWorker(page);
    await page.goto(`${host.url}quiz/`);
    await expect(page.getByRole('heading')).toHaveText('Quiz');
    const names = await page.evaluate(async () => [...Object.keys(localStorage), ...(await caches.keys())]);
    expect(names.filter((name) => !name.startsWith('parabola-arcade'))).toEqual([
      'settings',
      otherAppCacheName,
    ]);
    expect(await page.evaluate(() => localStorage.getItem('settings'))).toBe('theirs');
  });
});

test.describe('with no service worker', () => {
  test('a tab that has prefetched its scripts keeps working after a deployment, with no reload', async ({
    page,
    host,
  }) => {
    await startCannonball(page, host);
    const previousScriptUrl = await getEntryScriptUrl(page);
    const files = (await page.locator('meta[name="scripts"]').getAttribute('content')).split(' ');
    const listFetchedUrls = () =>
      page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    await expect.poll(listFetchedUrls).toEqual(expect.arrayContaining(files.map((file) => host.url + file)));

    host.deploy(nextBuildDirectory);
    await page.keyboard.press('Space');
    await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'playing');
    for (const id of ['dino', ...PAGE_IDS]) await navigateToRoute(page, id);
    expect(await getEntryScriptUrl(page)).toBe(previousScriptUrl);
  });

  test('a game whose files were removed by a deployment opens in the new version', async ({ page, host }) => {
    // The prefetch of this game fails, as after a dropped connection.
    await page.route('**/slingshot-canvas-*', (route) => route.abort(), { times: 1 });
    const requestFailure = page.waitForEvent('requestfailed');
    await page.goto(`${host.url}#/settings`);
    await requestFailure;
    const previousScriptUrl = await getEntryScriptUrl(page);
    host.deploy(nextBuildDirectory);
    await page.evaluate(() => (location.hash = '#/slingshot?demo=1'));
    await waitForScore(page);
    expect(await getEntryScriptUrl(page)).not.toBe(previousScriptUrl);
  });
});
