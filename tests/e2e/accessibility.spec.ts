import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { findLayoutFaults } from '../support/site/layout-faults';
import {
  LESSON_ID,
  ROUTES,
  waitForRoute,
  getButton,
  navigateToRoute,
  getGameViewport,
} from '../support/site/navigation';

const DIALOGS = [
  ['cannonball', 'Level 1'],
  ['minipong', 'Copy link'],
  ['settings', 'Erase everything'],
  [`lessons/${LESSON_ID}/share`, 'Enlarge for the projector'],
];
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Expects `findFaults` to return nothing on every route and, with `includesModes`, in every game mode. */
async function checkEveryRoute(page, findFaults, { modes: includesModes = false, query = '' } = {}) {
  test.slow();
  await page.goto(`#/${query}`);
  await waitForRoute(page);
  const faults = [];
  const routes = new Set(ROUTES);
  for (const route of routes) {
    await navigateToRoute(page, route);
    faults.push(...(await findFaults(route)).map((fault) => `#/${route}: ${fault}`));
    const tabs =
      includesModes && ROUTES.includes(route)
        ? await page.locator('.mode-tabs a:not([aria-current="true"])').all()
        : [];
    for (const tab of tabs) routes.add((await tab.getAttribute('href')).slice(2));
  }
  expect(faults).toEqual([]);
}

async function findAxeViolations(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(AXE_TAGS).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 120)}`));
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const colorScheme of ['light', 'dark']) {
  test(`axe reports no violation on any route in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await checkEveryRoute(page, () => findAxeViolations(page), { modes: colorScheme === 'light' });
  });

  test(`axe reports no violation in dialogs or result cards in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    for (const [route, name] of DIALOGS) {
      await page.goto(`#/${route}`);
      await page.getByRole('button', { name }).first().click();
      await expect(page.getByRole('dialog')).toBeVisible();
      expect(await findAxeViolations(page), name).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await page.goto('#/dino?seed=1');
    await getButton(page, 'Start').click();
    await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'lost', { timeout: 60_000 });
    await expect(page.locator('.result-card')).toHaveAttribute('data-stage', 'complete');
    expect(await findAxeViolations(page)).toEqual([]);
    await navigateToRoute(page, 'scores');
    expect(await findAxeViolations(page)).toEqual([]);
  });
}

test('each route sets a unique title, the language and the focus', async ({ page }) => {
  const titles = new Set();
  async function findFaults() {
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(page.locator('main:focus, main :focus')).toHaveCount(1);
    await expect.poll(async () => titles.has(await page.title())).toBe(false);
    titles.add(await page.title());
    return [];
  }
  await checkEveryRoute(page, findFaults, { query: '?lang=de' });
});

const createPhoneOptions = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
const SCREENS = {
  'a 360 px phone': { options: createPhoneOptions(360, 640), languages: ['de', 'ko'] },
  'a phone on its side': { options: createPhoneOptions(640, 360), languages: ['de', 'ko'] },
  'a laptop': { options: { viewport: { width: 1280, height: 720 } }, languages: ['de'] },
  'a laptop at 200% zoom': {
    options: { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
    languages: ['en'],
  },
  'a 4K whiteboard': {
    options: { viewport: { width: 3840, height: 2160 }, hasTouch: true },
    languages: ['ko'],
  },
};

for (const [screen, { options, languages }] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);
    for (const language of languages) {
      test(`no route has layout faults in ${language}`, async ({ page }) => {
        async function findFaults() {
          await page.evaluate(() => document.fonts.ready);
          return page.evaluate(findLayoutFaults);
        }
        await checkEveryRoute(page, findFaults, { modes: language === 'de', query: `?lang=${language}` });
      });
    }
  });
}

/**
 * Runs in the page. Forced colors remove backgrounds and shadows, so focus and selection need other styling.
 */
function findForcedColorFaults() {
  const serializeStyle = (element) => {
    const { border, outline, textDecoration, backgroundColor, fontWeight } = getComputedStyle(element);
    return [border, outline, textDecoration, backgroundColor, fontWeight].join();
  };
  const serializeOutlines = (element) => {
    const relatedElements = [
      element,
      element.parentElement,
      element.closest('label, .card'),
      ...element.querySelectorAll('*'),
    ];
    return relatedElements.map((box) => box && getComputedStyle(box).outline).join();
  };
  const describeElement = (element) => element.outerHTML.slice(0, 120);
  const faults = [];
  document.activeElement.blur();
  for (const selected of document.querySelectorAll(
    '[aria-pressed="true"], [aria-current]:not([aria-current="false"]), [aria-selected="true"]',
  )) {
    const state = selected
      .getAttributeNames()
      .find((attribute) => /pressed|current|selected/.test(attribute));
    const [value, before] = [selected.getAttribute(state), serializeStyle(selected)];
    selected.removeAttribute(state);
    if (serializeStyle(selected) === before)
      faults.push(`being chosen does not show: ${describeElement(selected)}`);
    selected.setAttribute(state, value);
  }
  for (const control of document.querySelectorAll('a, button, input, select, summary, [tabindex="0"]')) {
    document.activeElement.blur();
    const before = serializeOutlines(control);
    control.focus({ focusVisible: true, preventScroll: true });
    if (document.activeElement === control && serializeOutlines(control) === before) {
      faults.push(`focus does not show: ${describeElement(control)}`);
    }
  }
  return faults;
}

test('focus and selection are visible in forced colors', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await checkEveryRoute(page, () => page.evaluate(findForcedColorFaults));
});
