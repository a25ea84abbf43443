import { expect, test } from '@playwright/test';

const getGameContainer = (page) => page.locator('[data-phase]');

async function startGame(page, query) {
  await page.goto(`#/cannonball?${query}`);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
}

/** Converts a point of the 960 by 540 view to page coordinates. */
async function viewToPagePoint(page, x, y) {
  const box = await getGameContainer(page).locator('canvas').boundingBox();
  return { x: box.x + (x * box.width) / 960, y: box.y + (y * box.height) / 540 };
}

test('the keyboard alone can win, and each miss is announced', async ({ page }) => {
  await startGame(page, 'level=1');
  await page.keyboard.press('Space');
  await expect(getGameContainer(page).locator('canvas')).toHaveAccessibleName(
    /^[\d.]+ m short\..*7 shots left/,
  );
  await expect(page.getByRole('status').filter({ hasText: '7 shots left' })).toBeAttached();
  const speedField = page.getByRole('textbox', { name: 'Speed' });
  while (Number(await speedField.inputValue()) < 23.8) await page.keyboard.press('ArrowRight', { delay: 20 });
  await page.keyboard.press('Space');
  await expect(getGameContainer(page)).toHaveAttribute('data-phase', 'won');
});

test('dragging the barrel updates the sliders, and releasing fires a winning shot', async ({ page }) => {
  await startGame(page, 'mode=classic&level=2');
  const [dragStart, dragEnd] = [await viewToPagePoint(page, 200, 280), await viewToPagePoint(page, 318, 162)];
  await page.mouse.move(dragStart.x, dragStart.y);
  await page.mouse.down();
  await page.mouse.move(dragEnd.x, dragEnd.y, { steps: 4 });
  await expect(page.getByRole('textbox', { name: 'Speed' })).toHaveValue(/^2[45]/);
  await page.mouse.up();
  await expect(getGameContainer(page)).toHaveAttribute('data-phase', 'won');
});

test('the lab reproduces the range and time of a shot with wind', async ({ page }) => {
  await startGame(page, 'level=6&speed=33.25&angle=50');
  await page.getByRole('button', { name: 'Fire' }).click();
  await page.getByText('Figures').click();
  const line = await page.getByText(/It came down/).textContent();
  const [, range, time] = /down ([\d.]+) m away, after ([\d.]+) s/.exec(line);
  await page.getByRole('link', { name: 'Open in the lab' }).click();
  await expect(page).toHaveURL(/#\/lab/);
  await page.getByRole('button', { name: 'Fire' }).click();
  await expect(page.locator('main')).toContainText(range);
  await expect(page.locator('main')).toContainText(time.slice(0, -1));
});

test('Measure stays off on the next level, and a pasted link enables it again', async ({ page }) => {
  const measureSwitch = page.getByRole('switch', { name: 'Measure' });
  await startGame(page, 'level=1&speed=24&angle=51');
  await page.getByText('Measure', { exact: true }).click();
  await page.getByRole('button', { name: 'Fire' }).click();
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(page).toHaveURL(/level=2&speed=24/);
  await expect(measureSwitch).not.toBeChecked();
  await page.goto('#/cannonball?angle=30');
  await expect(measureSwitch).toBeChecked();
  await page.goto('#/cannonball');
  await expect(measureSwitch).not.toBeChecked();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('touch input selects a shell, aims and fires', async ({ page }) => {
    await page.goto('#/cannonball?level=7');
    await page.getByRole('button', { name: 'Roller' }).tap();
    await expect(getGameContainer(page)).toHaveAttribute('data-phase', 'playing');
    const cdp = await page.context().newCDPSession(page);
    const dispatchTouch = (type, ...touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await dispatchTouch('touchStart', await viewToPagePoint(page, 140, 340));
    await dispatchTouch('touchMove', await viewToPagePoint(page, 251, 239));
    await dispatchTouch('touchEnd');
    await expect(getGameContainer(page)).toHaveAttribute('data-phase', 'won');
  });
});
