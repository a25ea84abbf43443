import { expect } from '@playwright/test';
import { GAMES } from '@/app/games';

export const GAME_IDS = GAMES.map(({ id }) => id);
export const PAGE_IDS = ['lab', 'lessons', 'scores', 'settings', 'daily'];

export const LESSON_ID = 'range-and-angle';
const LESSON_PAGES = [
  `do/${LESSON_ID}`,
  ...['notes', 'share', 'results', 'print'].map((tab) => `${LESSON_ID}/${tab}`),
  'new',
];
export const ROUTES = ['', ...PAGE_IDS, ...GAME_IDS, ...LESSON_PAGES.map((page) => `lessons/${page}`)];

export const getGameViewport = (page) => page.locator('[data-phase]');
export const getButton = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until React renders a route, and fails if it is the error page or the not-found page. */
export async function waitForRoute(page) {
  await expect(page.locator('#root:not([data-prerendered]) main h1').first()).toBeAttached();
  await expect(page.locator('main > .page[role="alert"]')).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'That shot went wide' })).toHaveCount(0);
}

/** Navigates to `route` without reloading the document. */
export async function navigateToRoute(page, route) {
  for (const hash of ['#/nowhere', `#/${route}`]) {
    const previousHeading = await page.locator('main h1').first().elementHandle();
    if ((await page.evaluate(() => location.hash)) === hash) continue;
    await page.evaluate((next) => (location.hash = next), hash);
    await previousHeading.waitForElementState('hidden');
  }
  await waitForRoute(page);
}

export async function waitForScore(page) {
  await expect(page.getByLabel('Score', { exact: true })).toHaveText(/[1-9]/, { timeout: 90_000 });
}

/** Returns a live list of uncaught errors and Content Security Policy violations. */
export function collectPageErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()),
  );
  return errors;
}

export const SETTINGS_KEY_PREFIX = 'parabola-arcade/settings/';
export const serializeRecord = (value, version = 1) => JSON.stringify({ version, value });
