import { expect, test } from '@playwright/test';
import {
  expectPhase,
  getScore,
  getCanvasPoint,
  startGame,
  createTouchDispatcher,
} from '../support/game-page';

const BLUE = [0x35, 0x79, 0xd1];
const PINK = [0xe5, 0x6b, 0x9a];

/**
 * Returns the center of the pixels matching `color` in the canvas row at `yFraction`, as a fraction of the
 * width.
 */
function findColorCenterX(page, yFraction, color) {
  return page.locator('.game-viewport canvas').evaluate(
    (canvas, [rowFraction, expectedColor]) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, Math.round(rowFraction * height), width, 1);
      const columns = Array.from({ length: width }, (_, x) => x).filter(
        (x) =>
          x > 0.11 * width &&
          x < 0.89 * width &&
          expectedColor.every((value, channel) => data[4 * x + channel] === value),
      );
      return (columns[0] + columns.at(-1)) / 2 / width;
    },
    [yFraction, color],
  );
}

const pollBottomPaddleX = (page) => expect.poll(() => findColorCenterX(page, 0.96, BLUE));
const pollTopPaddleX = (page) => expect.poll(() => findColorCenterX(page, 0.122, PINK));

test('a rally scores without input, follows the mouse, and is lost when the ball touches the floor', async ({
  page,
}) => {
  await startGame(page, '/minipong?seed=1');
  await expect(getScore(page)).not.toHaveText('0');
  const { x, y } = await getCanvasPoint(page, 0.25, 0.5);
  await page.mouse.move(x, y);
  await pollBottomPaddleX(page).toBeCloseTo(0.25, 1);
  await expectPhase(page, 'lost');
});

test('two players share a keyboard', async ({ page }) => {
  await startGame(page, '/minipong?mode=versus&level=6');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyA');
  await pollBottomPaddleX(page).toBeCloseTo(0.79, 1);
  await pollTopPaddleX(page).toBeCloseTo(0.21, 1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('two players share the touch screen', async ({ page }) => {
    await startGame(page, '/minipong?mode=versus&level=6');
    const touch = await createTouchDispatcher(page);
    await touch('touchStart', await getCanvasPoint(page, 0.5, 0.8), await getCanvasPoint(page, 0.5, 0.2));
    await touch('touchMove', await getCanvasPoint(page, 0.3, 0.8), await getCanvasPoint(page, 0.7, 0.2));
    await pollBottomPaddleX(page).toBeCloseTo(0.3, 1);
    await pollTopPaddleX(page).toBeCloseTo(0.7, 1);
  });

  test('a tap serves, and bricks break', async ({ page }) => {
    await startGame(page, '/minipong?mode=bricks&seed=1');
    const { x, y } = await getCanvasPoint(page, 0.5, 0.7);
    await page.touchscreen.tap(x, y);
    await expect(getScore(page)).not.toHaveText('0');
  });
});

test('20,000 balls fill the arena, and the hoop catches a star among them', async ({ page }) => {
  await startGame(page, '/minipong?mode=swarm&balls=20000&seed=1');
  const getBackgroundFraction = () =>
    page.locator('.game-viewport canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return pixels.filter((pixel) => pixel === 0xffe4f4fb).length / pixels.length;
    });
  await expect.poll(getBackgroundFraction).toBeLessThan(0.05);
  // With this seed, the first star passes through the hoop's initial position.
  await expect(getScore(page)).not.toHaveText('0', { timeout: 90_000 });
});
