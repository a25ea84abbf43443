import { expect, test } from '@playwright/test';
import { TICK_SECONDS } from '@/engine/rules';
import { AUTOPLAY_PLAYER, runSimulation, createSimulation } from '../support/dino/simulation';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from '@/games/dino/rules/commands';

/** Starts a run with the page clock paused, so that a slow machine cannot delay a press. */
async function startGame(page, mode) {
  await page.clock.install({ time: 0 });
  await page.goto(`#/dino?mode=${mode}&seed=1`);
  const startButton = page.getByRole('button', { name: 'Start', exact: true });
  await startButton.waitFor();
  await page.clock.pauseAt(3_600_000);
  await startButton.dispatchEvent('click');
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', 'playing');
}

/** Sends `seconds` of autoplay commands through `device`, then expects a crash once input stops. */
async function replayAutoplay(page, mode, seconds, device) {
  const simulation = runSimulation(createSimulation({ mode }), AUTOPLAY_PLAYER, seconds);
  const actionByCommand = new Map([
    [JUMP, device.jump],
    [RELEASE_JUMP, device.releaseJump],
    [DUCK, device.duck],
    [RELEASE_DUCK, device.releaseDuck],
  ]);
  let elapsedMs = 0;
  for (const { tick, command } of simulation.commandLog) {
    const commandTimeMs = Math.round(1000 * tick * TICK_SECONDS);
    await page.clock.runFor(commandTimeMs - elapsedMs);
    elapsedMs = commandTimeMs;
    await actionByCommand.get(command)();
  }
  const container = page.locator('[data-phase]');
  await page.clock.runFor(1000 * seconds - elapsedMs);
  await expect(container).toHaveAttribute('data-phase', 'playing');
  await page.clock.runFor(3000);
  await expect(container).toHaveAttribute('data-phase', 'lost');
  return simulation;
}

test('keyboard input jumps and ducks through the desert and into the forest', async ({ page }) => {
  await startGame(page, 'endless');
  const { keyboard } = page;
  const simulation = await replayAutoplay(page, 'endless', 44, {
    jump: () => keyboard.down('Space'),
    releaseJump: () => keyboard.up('Space'),
    duck: () => keyboard.down('ArrowDown'),
    releaseDuck: () => keyboard.up('ArrowDown'),
  });
  expect(simulation.state.stats.duckCount).toBeGreaterThan(0);
  await expect(page.getByRole('img', { name: /^Fern Forest/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Missions' })).not.toContainText('Run 150 m');
});

test('mouse input plays classic mode', async ({ page }) => {
  await startGame(page, 'classic');
  await page.mouse.move(500, 300);
  await replayAutoplay(page, 'classic', 8, {
    jump: () => page.mouse.down(),
    releaseJump: () => page.mouse.up(),
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('touch input plays through a Jump button that does not overlap the canvas', async ({ page }) => {
    await startGame(page, 'classic');
    const canvasBox = await page.locator('.game-viewport canvas').boundingBox();
    const buttonBox = await page.getByRole('button', { name: 'Jump', exact: true }).boundingBox();
    expect(buttonBox.y).toBeGreaterThanOrEqual(canvasBox.y + canvasBox.height);
    const cdp = await page.context().newCDPSession(page);
    const createTouchAction = (type, touchPoints) => () =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await replayAutoplay(page, 'classic', 8, {
      jump: createTouchAction('touchStart', [{ x: buttonBox.x + 30, y: buttonBox.y + 30 }]),
      releaseJump: createTouchAction('touchEnd', []),
    });
  });
});
