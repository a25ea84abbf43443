import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, preview } from 'vite';
import { runInFirefox } from '../support/firefox';
import { runInWebKit } from '../support/webkit';

// The unit tests check Node against the same results.
const recordingFixtures = JSON.parse(readFileSync('tests/fixtures/recordings.json', 'utf8'));
const expected = Object.fromEntries(
  Object.entries(recordingFixtures).map(([id, { runs }]) => [id, runs.map((run) => run.result)]),
);
const REPLAY_PAGE_PATH = 'tests/e2e/pages/replay-all.html';

let outputDirectory, server, pageUrl;

test.beforeAll(async () => {
  outputDirectory = mkdtempSync(join(tmpdir(), 'replays-'));
  const config = {
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@': resolve('src') } },
    build: { outDir: outputDirectory, rolldownOptions: { input: REPLAY_PAGE_PATH } },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  server = await preview(config);
  pageUrl = server.resolvedUrls.local[0] + REPLAY_PAGE_PATH;
});

test.afterAll(async () => {
  await server.close();
  rmSync(outputDirectory, { recursive: true });
});

async function replayInPage(page) {
  await page.goto(pageUrl);
  await page.waitForFunction(() => 'replayAllRecordings' in window);
  return page.evaluate(() => window.replayAllRecordings());
}

test('every recording ends in the same state in Chromium as in Node', async ({ page }) => {
  expect(await replayInPage(page)).toEqual(expected);
});

test('every recording ends in the same state in Firefox as in Node', async () => {
  test.slow();
  expect(await runInFirefox(replayInPage)).toEqual(expected);
});

test('every recording ends in the same state in WebKit as in Node', async () => {
  test.slow();
  expect(await runInWebKit(replayInPage)).toEqual(expected);
});
