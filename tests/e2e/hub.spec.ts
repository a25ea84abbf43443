import { expect, test } from '@playwright/test';

for (const locale of ['en', 'ko', 'de']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('the games fit in one and a half phone screens, and in one desktop screen', async ({ page }) => {
      await page.goto('#/');
      for (const [width, height, screenCount] of [
        [360, 640, 1.5],
        [390, 844, 1.5],
        [844, 390, 1.5],
        [1280, 720, 1],
      ]) {
        await page.setViewportSize({ width, height });
        const lastGameCard = page.locator('.hub-card').nth(-2);
        await expect
          .poll(() => lastGameCard.evaluate((card) => card.getBoundingClientRect().bottom))
          .toBeLessThan(height * screenCount);
      }
    });
  });
}

for (const [name, route] of [
  ['Cannonball (Duel)', /cannonball\?mode=duel&level=4$/],
  ['MiniPong (Versus)', /minipong\?mode=versus&level=6$/],
]) {
  test(`"2 players" opens ${name}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('#/');
    await page.getByRole('link', { name: `2 players: ${name}` }).click();
    await expect(page).toHaveURL(route);
    await expect(page.locator('.start-card h2')).toHaveText(/two players/i);
  });
}
