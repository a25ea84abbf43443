import { expect, test } from '@playwright/test';
import { getButton, expectPhase, waitForFrames, getScore } from '../support/game-page';

/**
 * Returns the fraction of the canvas's color values that change when every cached bitmap is rasterized
 * again.
 */
async function measureStalePixelFraction(page) {
  const canvas = await page.locator('.game-viewport canvas').elementHandle();
  const readPixels = () =>
    canvas.evaluateHandle(
      (element) => element.getContext('2d').getImageData(0, 0, element.width, element.height).data,
    );
  await waitForFrames(page);
  const cached = await readPixels();
  await canvas.dispatchEvent('contextrestored');
  await waitForFrames(page);
  return (await readPixels()).evaluate((redrawn, cachedPixels) => {
    // The threshold allows for antialiasing differences on edges that cross two patches.
    const changed = redrawn.filter((value, index) => Math.abs(value - cachedPixels[index]) > 96);
    return changed.length / redrawn.length;
  }, cached);
}

for (const [route, minScore] of [
  ['cannonball?level=10', 1000],
  ['cannonball?mode=duel&level=2', 1],
  ['minipong?mode=bricks&level=12&ballSpeed=700', 500],
  ['missile?level=5', 1],
]) {
  test(`cached bitmaps match a full redraw in ${route}`, async ({ page }) => {
    await page.goto(`#/${route}&demo=1&seed=2`);
    const getScoreValue = async () => Number((await getScore(page).textContent()).replace(',', ''));
    await expect.poll(getScoreValue, { timeout: 40_000 }).toBeGreaterThanOrEqual(minScore);
    await getButton(page, 'Pause').click();
    await expectPhase(page, 'paused');
    expect(await measureStalePixelFraction(page)).toBeLessThan(0.00002);
  });
}
