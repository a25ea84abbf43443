import { expect, test } from '@playwright/test';
import { expectPhase, getButton } from '../support/game-page';

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

test('a tap reveals the result without activating a button, and most of the canvas stays visible', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('#/cannonball?level=1&speed=24.2&angle=45');
  await getButton(page, 'Fire').tap();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  const card = page.locator('.result-card');
  while ((await card.count()) === 0) await page.clock.runFor(250);
  await expect(card).toHaveCSS('opacity', '0');
  await expect(card.getByRole('img', { name: '3 of 3 stars' })).toBeAttached();

  const buttonBox = await getButton(page, 'Play again').boundingBox();
  await page.touchscreen.tap(buttonBox.x + buttonBox.width / 2, buttonBox.y + buttonBox.height / 2);
  await expect(card).toHaveAttribute('data-stage', 'complete');
  await page.clock.resume();
  await expect(card).toHaveCSS('opacity', '1');
  await expectPhase(page, 'won');

  const [cardBox, canvasBox] = [
    await card.boundingBox(),
    await page.locator('.game-viewport canvas').boundingBox(),
  ];
  expect(cardBox.y + cardBox.height).toBeLessThan(canvasBox.y + 0.4 * canvasBox.height);
  await getButton(page, 'Play again').tap();
  await expectPhase(page, 'playing');
});
