import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { decodeRecording, encodeRecording } from '../../src/codecs/recording-codec';
import { getButton, expectPhase, getScore, startGame } from '../support/game-page';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const recordings = JSON.parse(readFileSync('tests/fixtures/recordings.json', 'utf8'));
const getLink = (page, name) => page.getByRole('link', { name, exact: true });
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function loseDinoRun(page) {
  await startGame(page, '/dino?seed=5');
  await page.keyboard.press('Space');
  await expectPhase(page, 'lost');
  return getScore(page).textContent();
}

test('a lost run can be watched, seeked and practiced, and practice saves no score', async ({ page }) => {
  const score = await loseDinoRun(page);
  await getButton(page, 'More').click();
  await getLink(page, 'Last five seconds').click();
  const position = page.getByRole('slider', { name: 'Position' });
  await position.press('End');
  await expect(getScore(page)).toHaveText(score);
  await position.press('Home');
  await expect(getScore(page)).toHaveText('0');
  await page.getByLabel('Playback speed').selectOption('4');
  await getButton(page, 'Play').click();
  await expectPhase(page, 'lost');
  await expect(getScore(page)).toHaveText(score);

  await getButton(page, 'Practise from here').click();
  await getButton(page, 'Resume').click();
  await expectPhase(page, 'lost');
  await page.goto('#/scores');
  await page.reload();
  await expect(page.getByRole('table').getByRole('row')).toHaveCount(2);
  await getLink(page, 'Watch your best').click();
  await expect(position).toBeVisible();
});

test('a challenge link shows the score to beat in another browser, and can be watched or raced', async ({
  page,
  browser,
}) => {
  const score = await loseDinoRun(page);
  await getButton(page, 'More').click();
  await getButton(page, 'Copy challenge link').click();
  const recipientPage = await browser.newPage();
  await recipientPage.goto(await readClipboard(page));
  await expect(recipientPage.getByRole('group', { name: 'Score to beat' })).toHaveText(score);
  await getButton(recipientPage, 'Watch their run').click();
  await getButton(recipientPage, 'Try to beat it').click();
  await getButton(recipientPage, 'Start').click();
  await expectPhase(recipientPage, 'lost');
  await expect(getScore(recipientPage)).toHaveText(score);
  await recipientPage.close();
});

test('a truncated, invalid or incompatible recording shows the reason', async ({ page }) => {
  const { run } = recordings.cannonball.runs[6];
  const { recording } = decodeRecording(run);
  await page.goto(`#/cannonball?run=${run.slice(0, -20)}`);
  await expect(page.getByText('cut off')).toBeVisible();
  await page.goto(
    `#/cannonball?run=${encodeRecording({ ...recording, tickCount: recording.tickCount + 500 })}`,
  );
  await expect(page.getByText('is damaged')).toBeVisible();
  await page.goto(`#/cannonball?run=${encodeRecording({ ...recording, rulesVersion: 999 })}`);
  await expect(page.getByText('other rules')).toBeVisible();
  await getLink(page, 'Play the same level').click();
  await expect(getButton(page, 'Level 7 of 30')).toBeVisible();
  await expect(page).toHaveURL(/seed=7/);
});

test('a long run opens from a file, and its score is recomputed', async ({ page }) => {
  const { run, result } = recordings.missile.runs[0];
  await page.goto('#/scores');
  const buffer = Buffer.from(`\uFEFFhttps://example.org/#/missile?run=${run}\r\n`);
  await page.locator('input[type=file]').setInputFiles({ name: 'run.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('group', { name: 'Score to beat' })).toHaveText(
    Number(result.split(' ')[1]).toLocaleString('en'),
  );
});

test('a run whose tab was closed resumes from the hub, paused', async ({ page, context }) => {
  await startGame(page, '/dino?seed=5');
  await page.keyboard.press('Space');
  await expect(getScore(page)).toHaveText(/^([5-9]|\d\d)$/);
  const secondPage = await context.newPage();
  await page.close({ runBeforeUnload: true });
  await secondPage.goto('#/');
  await secondPage.getByRole('link', { name: /^Continue Dino/ }).click();
  await expectPhase(secondPage, 'paused');
  expect(Number(await getScore(secondPage).textContent())).toBeGreaterThanOrEqual(5);
  await getButton(secondPage, 'Resume').click();
  await expectPhase(secondPage, 'lost');
  await getLink(secondPage, 'All games').click();
  await expect(getLink(secondPage, 'MiniPong')).toBeVisible();
  await expect(secondPage.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
});

test('a daily challenge counts for the date in its link, and its result can be copied as text', async ({
  page,
}) => {
  await page.goto('#/daily?date=2027-03-28');
  await expect(page.getByText('Sunday, March 28, 2027')).toBeVisible();
  await page.getByRole('link', { name: /^Play.*Dino/ }).click();
  await getButton(page, 'Start').click();
  await expectPhase(page, 'lost');
  const score = await getScore(page).textContent();
  await getButton(page, 'Next stage').click();
  await expect(page).toHaveURL(/missile\?daily=2027-03-28/);
  await getLink(page, 'Daily run').click();
  await getButton(page, 'Copy result').click();
  expect(await readClipboard(page)).toMatch(
    new RegExp(`^Parabola Arcade 2027-03-28\n[^]*Dino.* ${score}\n[^]*daily\\?date=2027-03-28$`),
  );
});

test('a daily challenge played partly at reduced speed counts as assisted', async ({ page }) => {
  const setSpeedInAnotherTab = (speed) =>
    page.evaluate(
      (value) => {
        const key = 'parabola-arcade/settings/speed';
        localStorage.setItem(key, JSON.stringify({ version: 1, value }));
        dispatchEvent(new StorageEvent('storage', { key }));
      },
      { speed },
    );
  await page.goto('#/dino?daily=2027-03-28');
  await setSpeedInAnotherTab(50);
  await getButton(page, 'Start').click();
  await setSpeedInAnotherTab(100);
  await expectPhase(page, 'lost');
  await getLink(page, 'Daily run').click();
  await getButton(page, 'Copy result').click();
  expect(await readClipboard(page)).toMatch(/Dino.*\(assisted\)/i);
});

test('a backup transfers scores and replays to another browser', async ({ page, browser }) => {
  const score = await loseDinoRun(page);
  await page.goto('#/settings');
  const [file] = await Promise.all([page.waitForEvent('download'), getButton(page, 'Export backup').click()]);
  const otherPage = await browser.newPage();
  await otherPage.goto('#/settings');
  await otherPage.locator('input[type=file]').setInputFiles(await file.path());
  await expect(otherPage.getByRole('row', { name: 'Replays 2' })).toBeVisible();
  await getButton(otherPage, 'Merge').click();
  await expect(otherPage.getByText('The backup was merged.')).toBeVisible();
  await otherPage.goto('#/dino?replay=best/endless/1&view=race');
  await expect(otherPage.getByRole('group', { name: 'Score to beat' })).toHaveText(score);
  await otherPage.close();
});
