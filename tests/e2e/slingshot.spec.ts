import { expect, test } from '@playwright/test';
import {
  getButton,
  expectPhase,
  getTextField,
  waitForFrames,
  getScore,
  getCanvasPoint,
  startGame,
  createTouchDispatcher,
} from '../support/game-page';

const getImage = (page, name) => page.getByRole('img', { name });

test('a mouse drag updates the aim fields and fires on release', async ({ page }) => {
  await startGame(page, '/slingshot?mode=classic');
  const from = await getCanvasPoint(page, 0.5, 0.4);
  const to = await getCanvasPoint(page, 0.35, 0.45);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await expect(getTextField(page, 'Speed')).toHaveValue(/^20\.[2-5]$/);
  await expect(getTextField(page, 'Angle')).toHaveValue(/^1(0\.5|1)$/);
  await page.mouse.up();
  await expectPhase(page, 'won');
  await expect(getScore(page)).toContainText('3,0');
});

test('a shot fired before the physics engine loads is launched after it loads', async ({ page }) => {
  let releaseResponse;
  const responseReleased = new Promise((resolve) => (releaseResponse = resolve));
  await page.route('**/*.wasm', async (route) => {
    await responseReleased;
    await route.continue();
  });
  await startGame(page, '/slingshot?speed=18&angle=20');
  await page.keyboard.press('ArrowUp');
  await expect(getTextField(page, 'Angle')).toHaveValue('20.5');
  await page.keyboard.press('Space');
  await waitForFrames(page);
  await expect(getImage(page, /3 shots left/)).toBeVisible();
  releaseResponse();
  await expectPhase(page, 'won');
});

test('a gamepad starts the game, aims and fires', async ({ page }) => {
  await page.goto('#/slingshot?speed=23&angle=75');
  await expectPhase(page, 'ready');
  await page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const pressA = async () => {
    for (const pressed of [true, false]) {
      await page.evaluate((isPressed) => (window.pad.buttons[0].pressed = isPressed), pressed);
      await waitForFrames(page);
    }
  };
  const setStickAxes = (axes) => page.evaluate((values) => (window.pad.axes = values), axes);
  await pressA();
  await expectPhase(page, 'playing');
  await setStickAxes([1, 0]);
  await expect(getTextField(page, 'Speed')).toHaveValue('25');
  await setStickAxes([0, -1]);
  await expect(getTextField(page, 'Angle')).toHaveValue('80');
  await setStickAxes([0, 0]);
  await pressA();
  await expect(getImage(page, /2 shots left/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a touch drag is canceled by returning to its start, and the next drag fires', async ({ page }) => {
    await page.goto('#/slingshot');
    await getButton(page, 'Start').tap();
    const touch = await createTouchDispatcher(page);
    const [from, to] = [await getCanvasPoint(page, 0.5, 0.4), await getCanvasPoint(page, 0.36, 0.5)];
    await touch('touchStart', from);
    await touch('touchMove', to);
    await expect(getTextField(page, 'Speed')).not.toHaveValue('12');
    await touch('touchMove', from);
    await touch('touchEnd');
    await expect(getTextField(page, 'Speed')).toHaveValue('12');
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
    await expectPhase(page, 'won');
    await expect(page.getByText(/Cleared in one shot/).first()).toBeVisible();
  });
});
