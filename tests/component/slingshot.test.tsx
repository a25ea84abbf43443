import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { renderApp } from '../support/render-app';

const WAIT_OPTIONS = { timeout: 60_000 };
const getCanvasTexts = () => document.querySelector('.game-viewport canvas').getContext('2d').texts;

async function startGame(query) {
  const app = await renderApp(`/slingshot?${query}`);
  await app.user.click(await screen.findByRole('button', { name: 'Start' }, WAIT_OPTIONS));
  return app;
}

/** Advances the clock until the phase is `expectedPhase`, retrying while the physics engine loads. */
function advanceUntilPhase({ run, phase }, expectedPhase) {
  return waitFor(() => {
    run(2);
    expect(phase()).toBe(expectedPhase);
  }, WAIT_OPTIONS);
}

describe('slingshot', () => {
  it('draws a typed aim on the canvas, stops requesting frames while idle, and fires that aim', async () => {
    const app = await startGame('mode=classic&angle=10');
    const speedInput = screen.getByRole('textbox', { name: 'Speed' });
    await app.user.clear(speedInput);
    await app.user.type(speedInput, '20.5{Enter}');
    app.run(0.5);
    expect(getCanvasTexts()).toContain('20.5 m/s · 10.0°');
    expect(app.clock.pendingRequestCount).toBe(0);
    await app.user.click(screen.getByRole('button', { name: 'Fire' }));
    await advanceUntilPhase(app, 'won');
    expect(screen.getAllByText(/Cleared in one shot \(par 1\)\. Spare shots add 2,000 points\./)).not.toEqual(
      [],
    );
  });

  it('draws the launch velocity components when a link enables Measure', async () => {
    const { run } = await startGame('speed=20&angle=30');
    run(0.1);
    expect(getCanvasTexts()).toEqual(expect.arrayContaining(['vx 17.3 m/s', 'vy 10.0 m/s', '20 m']));
  });

  it('wins the level in demo mode', async () => {
    const app = await renderApp('/slingshot?level=2&demo=1');
    await advanceUntilPhase(app, 'won');
    expect(screen.getByRole('img', { name: /^Cleared in one shot/ })).toBeInTheDocument();
  });
});
