import { expect, test } from '@playwright/test';
import { waitForRoute, getButton, getGameViewport } from '../support/site/navigation';

const BUTTONS = { A: 0, B: 1, Start: 9, up: 12, down: 13, left: 14, right: 15 };

async function openWithGamepad(page, route) {
  await page.goto(`#/${route}`);
  await waitForRoute(page);
  await page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  // Each state lasts exactly one poll, so that a slow machine does not trigger auto-repeat.
  return (name) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }, BUTTONS[name]);
}

const getFocusedBounds = (page) => page.locator(':focus').boundingBox();

test('the D-pad moves focus on the hub, A opens a game and B navigates back', async ({ page }) => {
  const tapButton = await openWithGamepad(page, '');
  await page.locator('main a[href="#/cannonball"]').first().focus();
  const initialBounds = await getFocusedBounds(page);
  await tapButton('right');
  expect((await getFocusedBounds(page)).x).toBeGreaterThan(initialBounds.x);
  await expect(page.locator(':focus-visible')).toHaveCount(1);
  await tapButton('left');
  await tapButton('A');
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'ready');
  await expect(page).toHaveURL(/#\/cannonball/);
  await tapButton('B');
  await expect(page).toHaveURL(/#\/$/);
});

test('the gamepad adjusts sliders and selects, and a held stick auto-repeats', async ({ page }) => {
  const tapButton = await openWithGamepad(page, 'settings');
  await page.getByLabel('Theme').focus();
  await tapButton('left');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('slider', { name: 'Volume' }).focus();
  await page.evaluate(() => (window.pad.axes = [1, 0]));
  await expect(page.getByRole('textbox', { name: 'Volume' })).toHaveValue('100');
});

test('gamepad input goes to the game while playing, and to navigation while paused', async ({ page }) => {
  const tapButton = await openWithGamepad(page, 'cannonball');
  await expect(getGameViewport(page)).toBeFocused();
  await tapButton('A');
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'playing');
  for (const name of ['down', 'right', 'B']) await tapButton(name);
  await expect(getGameViewport(page)).toBeFocused();

  await tapButton('Start');
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'paused');
  await tapButton('down');
  await expect(getButton(page, 'Resume')).toBeFocused();

  await page
    .getByRole('button', { name: /Level 1/ })
    .first()
    .focus();
  await tapButton('A');
  await expect(page.getByRole('dialog')).toBeVisible();
  await tapButton('B');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'paused');

  await tapButton('Start');
  await expect(getGameViewport(page)).toHaveAttribute('data-phase', 'playing');
  await expect(getGameViewport(page)).toBeFocused();
});

test('every control is reachable by gamepad', async ({ page }) => {
  for (const route of ['', 'settings', 'cannonball']) {
    const tapButton = await openWithGamepad(page, route);
    await tapButton('down');
    const unreachableControls = await page.evaluate(async (buttons) => {
      const reachedControls = new Set([document.activeElement]);
      for (const control of reachedControls) {
        const horizontalButtons = { select: [], range: [buttons.A] }[control.type?.split('-')[0]] ?? [
          buttons.left,
          buttons.right,
        ];
        for (const index of [buttons.up, buttons.down, ...horizontalButtons]) {
          control.focus();
          for (const pressed of [true, false]) {
            window.pad.buttons[index].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
          await new Promise((resolve) => setTimeout(resolve));
          reachedControls.add(document.activeElement);
        }
      }
      return [...document.querySelectorAll('a, button:enabled, select, [type="range"], [type="checkbox"]')]
        .filter((control) => control.checkVisibility() && !reachedControls.has(control))
        .map((control) => control.outerHTML.slice(0, 200));
    }, BUTTONS);
    expect(unreachableControls, route).toEqual([]);
  }
});
