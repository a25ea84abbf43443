import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const getViewport = (page) => page.locator('[data-phase]');
const getPicker = (page) => page.getByRole('group', { name: 'Choose an upgrade' });

/**
 * Opens a run whose clock advances only through `advanceTime`, so the result is independent of machine
 * speed.
 */
async function openGame(page, query = '') {
  await page.addInitScript(() => {
    let [now, pendingCallbacks] = [0, []];
    window.requestAnimationFrame = (callback) => pendingCallbacks.push(callback);
    window.advanceTime = (seconds) => {
      for (let frame = 0; frame < seconds * 10; frame++) {
        now += 100;
        for (const callback of pendingCallbacks.splice(0)) callback(now);
      }
    };
  });
  await page.goto(`#/missile?seed=1&${query}`);
  await expect(getViewport(page)).toHaveAttribute('data-phase', 'ready');
  const advanceTime = (seconds) => page.evaluate((time) => window.advanceTime(time), seconds);
  await advanceTime(0.2);
  return advanceTime;
}

/** Converts a position on the 800×600 field to page coordinates. */
async function toPageCoordinates(page, x, y) {
  const box = await getViewport(page).locator('canvas').boundingBox();
  return [box.x + (x * box.width) / 800, box.y + (y * box.height) / 600];
}

test('mouse input destroys the first rocket and selects an upgrade', async ({ page }) => {
  const advanceTime = await openGame(page);
  await page.mouse.click(...(await toPageCoordinates(page, 20, 100)));
  await advanceTime(4);
  // With seed 1, the first rocket is at this position when the shot arrives.
  await page.mouse.click(...(await toPageCoordinates(page, 240, 184)));
  await advanceTime(2);
  await expect(page.getByLabel('Score', { exact: true })).toHaveText('10');
  await advanceTime(30);
  await expect(getPicker(page)).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await getPicker(page).getByRole('button', { name: 'Rebuild' }).click();
  await advanceTime(0.2);
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('img', { name: /^Wave 2 of 20\. 4 cities stand/ })).toBeVisible();
});

test('keyboard input completes a classic run', async ({ page }) => {
  const advanceTime = await openGame(page, 'mode=classic');
  await page.keyboard.press('Space');
  await advanceTime(0.2);
  await page.keyboard.down('ArrowLeft');
  await advanceTime(0.3);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('Space');
  await advanceTime(61);
  await expect(getViewport(page)).toHaveAttribute('data-phase', 'won');
  await expect(page.getByText(/[1-9]\d popped with 2\d\d missiles/).first()).toBeVisible();
});

test('gamepad input fires and selects an upgrade', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.mockGamepad = { buttons, axes: [0, 0], mapping: 'standard' };
    navigator.getGamepads = () => [window.mockGamepad];
  });
  const advanceTime = await openGame(page);
  const pressButton = async (index) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([buttonIndex, isPressed]) => (window.mockGamepad.buttons[buttonIndex].pressed = isPressed),
        [index, pressed],
      );
      await advanceTime(0.2);
    }
  };
  const [A, START, RIGHT] = [0, 9, 15];
  await pressButton(A);
  await pressButton(A);
  await advanceTime(34);
  await pressButton(RIGHT);
  await expect(getPicker(page).locator('[aria-current="true"]')).toContainText('Rebuild');
  await expect(page.getByRole('img', { name: /15 shots left/ })).toBeAttached();
  await pressButton(A);
  await pressButton(START);
  await expect(page.getByRole('img', { name: /^Wave 2 of 20\. 4 cities stand/ })).toBeVisible();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('a tap fires, and all three offers are inside the viewport', async ({ page }) => {
    const advanceTime = await openGame(page);
    await page.getByRole('button', { name: 'Start', exact: true }).tap();
    await advanceTime(0.2);
    await page.touchscreen.tap(...(await toPageCoordinates(page, 200, 200)));
    await advanceTime(34);
    for (const offer of await getPicker(page).getByRole('button').all()) {
      await expect(offer).toBeInViewport({ ratio: 1 });
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await getPicker(page).getByRole('button').first().tap();
    await advanceTime(0.2);
    await expect(getPicker(page)).toBeHidden();
  });
});
