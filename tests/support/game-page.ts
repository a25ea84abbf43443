// Playwright helpers for the play screen.
import { expect } from '@playwright/test';

export const getButton = (page, name) => page.getByRole('button', { name, exact: true });
export const getTextField = (page, name) => page.getByRole('textbox', { name, exact: true });
export const getScore = (page) => page.getByRole('group', { name: 'Score', exact: true });

export function expectPhase(page, phase) {
  return expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase, { timeout: 90_000 });
}

export async function startGame(page, route) {
  await page.goto(`#${route}`);
  await getButton(page, 'Start').click();
  await expectPhase(page, 'playing');
}

/** Returns the page coordinates at fractions of the canvas's width and height. */
export async function getCanvasPoint(page, fractionX, fractionY) {
  const box = await page.locator('.game-viewport canvas').boundingBox();
  return { x: box.x + box.width * fractionX, y: box.y + box.height * fractionY };
}

export const waitForFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Returns a function that dispatches a trusted touch event. Each call lists every active touch. */
export async function createTouchDispatcher(page) {
  const cdpSession = await page.context().newCDPSession(page);
  return async (type, ...touches) => {
    await cdpSession.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touches.map((touch, id) => ({ id, ...touch })),
    });
    await waitForFrames(page);
  };
}
