import { expect, test } from '@playwright/test';
import {
  SETTINGS_KEY_PREFIX,
  waitForRoute,
  getButton,
  navigateToRoute,
  serializeRecord,
  getGameViewport,
} from '../support/site/navigation';

/** Plays a dino run without input, which ends quickly, and returns its score. */
async function playRunForScore(page) {
  await navigateToRoute(page, 'dino?seed=1');
  await page.bringToFront();
  await getButton(page, 'Start').click();
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'lost', { timeout: 60_000 });
  return page.getByLabel('Score', { exact: true }).innerText();
}

async function expectScoreListed(page, score) {
  await navigateToRoute(page, 'scores');
  await expect(page.getByRole('cell', { name: score, exact: true }).first()).toBeVisible();
}

async function openRoute(page, route = '') {
  await page.goto(`#/${route}`);
  await waitForRoute(page);
}

const STORAGE_FAULTS = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`${index}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [name, injectFault] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${name}, data stays in memory and one notice is shown`, async ({ page }) => {
    await page.addInitScript(injectFault);
    await openRoute(page, 'settings');
    await page.getByLabel('Theme').selectOption('dark');
    await expect(page.getByRole('alert')).toHaveText(/not saving/);
    await getButton(page, 'Dismiss').click();
    await expectScoreListed(page, await playRunForScore(page));
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(page.getByText('not saving')).toHaveCount(0);
  });
}

for (const [name, storedText, expectedNotice] of [
  ['corrupt', '{"version":1,"val', /could not be read/],
  ['wrong', serializeRecord({ theme: 'plaid' }), /could not be read/],
  ['from a newer version', serializeRecord({ theme: { day: 'light' } }, 2), /newer version/],
]) {
  test(`a record that is ${name} is reported and preserved, and other records load`, async ({ page }) => {
    await openRoute(page);
    await page.evaluate((items) => void Object.assign(localStorage, items), {
      [`${SETTINGS_KEY_PREFIX}theme`]: storedText,
      [`${SETTINGS_KEY_PREFIX}volume`]: serializeRecord({ volume: 25 }),
    });
    await navigateToRoute(page, 'settings');
    await page.reload();
    await expect(page.getByRole('alert')).toHaveText(expectedNotice);
    await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('25');

    await page.getByLabel('Theme').selectOption('dark');
    await page.reload();
    await expect(page.getByLabel('Theme')).toHaveValue('dark');
    expect(await page.evaluate((key) => localStorage.getItem(key), `${SETTINGS_KEY_PREFIX}theme`)).toBe(
      storedText,
    );
  });
}

test('a score from one tab and a setting from another both persist', async ({ page, context }) => {
  const otherPage = await context.newPage();
  await openRoute(otherPage, 'settings');
  await openRoute(page);
  const score = await playRunForScore(page);
  await otherPage.getByLabel('Theme').selectOption('dark');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectScoreListed(otherPage, score);

  await page.reload();
  await expectScoreListed(page, score);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
