import { expect, test } from '@playwright/test';
import { waitForRoute, getButton, getGameViewport } from '../support/site/navigation';

/** Replaces every text node with nested <font> elements, now and after each change, as a translator does. */
function startTranslator(mergeAdjacentText) {
  function translatePage() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.isConnected || node.parentElement.closest('font, script, style, textarea, option, svg'))
        continue;
      const font = document.createElement('font');
      const inner = font.appendChild(document.createElement('font'));
      inner.textContent = node.data;
      node.replaceWith(font);
      while (mergeAdjacentText && font.nextSibling instanceof Text) {
        inner.textContent += font.nextSibling.data;
        font.nextSibling.remove();
      }
    }
  }
  translatePage();
  setInterval(translatePage, 30);
}

for (const mergeAdjacentText of [false, true]) {
  test(`a translated lab shows the same text as an untranslated one, mergeAdjacentText=${mergeAdjacentText}`, async ({
    page,
  }) => {
    async function runExperiment(isTranslated) {
      await page.goto('about:blank');
      await page.goto('#/lab?speed=20&angle=30');
      await waitForRoute(page);
      await getButton(page, 'Equations').click();
      if (isTranslated) await page.evaluate(startTranslator, mergeAdjacentText);
      for (const [name, value] of [
        ['Speed', '31'],
        ['Angle', '0'],
        ['Angle', '90'],
        ['Angle', '52'],
      ]) {
        await page.getByRole('textbox', { name, exact: true }).fill(value);
        await page.keyboard.press('Enter');
        if (isTranslated) await expect(page.locator('main font').first()).toBeAttached();
      }
    }
    await runExperiment(false);
    await expect(page.locator('main')).toContainText('95.15');
    const expectedText = await page.locator('main').textContent();
    await runExperiment(true);
    await expect(page.locator('main')).toHaveText(expectedText);
  });
}

test('a translated game updates its score, pauses and returns to the hub', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('#/dino?seed=1');
  await waitForRoute(page);
  await page.evaluate(startTranslator, true);
  await getButton(page, 'Start').click();
  await expect(page.getByLabel('Score', { exact: true })).toHaveText(/[1-9]/);
  await page.keyboard.press('p');
  await expect(getGameViewport(page)).not.toHaveAttribute('data-phase', 'playing');
  await page.evaluate(() => (location.hash = '#/'));
  await expect(page.locator('main a[href="#/cannonball"]').first()).toBeVisible();
  expect(errors).toEqual([]);
});
