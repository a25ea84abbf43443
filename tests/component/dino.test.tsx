import { act, fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { renderApp } from '../support/render-app';

async function renderDino(query = '') {
  const app = await renderApp(`/dino?seed=1${query}`);
  await screen.findByRole('application', undefined, { timeout: 60_000 });
  return app;
}

function sendKey(code, isDown) {
  act(() => void (isDown ? fireEvent.keyDown : fireEvent.keyUp)(document.body, { code }));
}

/** Completes the dive mission on the empty ground before the first obstacle. */
function performThreeDives(app) {
  for (let diveIndex = 0; diveIndex < 3; diveIndex++) {
    for (const code of ['Space', 'ArrowDown']) {
      sendKey(code, true);
      app.run(0.2);
      sendKey(code, false);
    }
    app.run(0.1);
  }
}

/** Stores the first three missions as completed, so that the dive mission is the first active one. */
function storeCompletedMissions() {
  for (const [name, value] of Object.entries({ 'metres-150': 150, 'amber-2': 2, 'nearMisses-1': 1 }))
    localStorage.setItem(`parabola-arcade/feats/dino/mission-${name}`, JSON.stringify({ version: 1, value }));
}

const clickStart = (app) => app.user.click(screen.getByRole('button', { name: 'Start' }));
const getMissionTexts = () =>
  within(screen.getByRole('region', { name: 'Missions' }))
    .getAllByRole('listitem')
    .map((item) => item.textContent);

describe('dino game', () => {
  it('crashes at the first cactus, describes the reason, and persists the best mission progress', async () => {
    const app = await renderDino();
    expect(getMissionTexts()).toEqual([
      'Run 150 m0/150',
      'Collect 2 pieces of amber0/2',
      'Have a close call0/1',
    ]);
    await clickStart(app);
    app.run(5);
    expect(app.phase()).toBe('lost');
    expect(screen.getByRole('img', { name: /Red Desert, 20 m. You needed to jump sooner/ })).toBeVisible();
    app.unmount();
    await renderDino();
    expect(getMissionTexts()[0]).toBe('Run 150 m20/150');
  });

  it('shows a toast for a completed mission and activates the next', async () => {
    storeCompletedMissions();
    const app = await renderDino();
    await clickStart(app);
    performThreeDives(app);
    expect(
      within(screen.getByRole('application')).getByText('Mission done: Dive out of 3 jumps'),
    ).toBeVisible();
    expect(screen.getByText('4 of 30 done')).toBeVisible();
    expect(getMissionTexts()).toHaveLength(3);
    expect(getMissionTexts()[2]).toContain('Score 600 points');
  });

  it('records no mission progress with non-default parameters', async () => {
    storeCompletedMissions();
    const app = await renderDino('&jumpSpeed=11');
    await clickStart(app);
    performThreeDives(app);
    app.run(5);
    expect(app.phase()).toBe('lost');
    expect(getMissionTexts()[0]).toBe('Dive out of 3 jumps0/3');
  });

  it('records no mission progress in demo mode', async () => {
    const app = await renderDino('&demo=1');
    app.run(4);
    expect(app.phase()).toBe('playing');
    app.unmount();
    await renderDino();
    expect(getMissionTexts()[0]).toBe('Run 150 m0/150');
  });

  it('warns when the parameters make an obstacle impossible to jump', async () => {
    await renderDino('&mode=classic');
    const slider = screen.getByRole('slider', { name: /Jump speed/ });
    fireEvent.change(slider, { target: { value: '6' } });
    expect(await screen.findByText(/peaks at 0.60 m, too low/)).toBeVisible();
    fireEvent.change(slider, { target: { value: '10' } });
    expect(screen.queryByText(/too low/)).toBeNull();
  });

  it('shows cue preview buttons only while audio cues are on', async () => {
    const app = await renderDino();
    expect(screen.queryByRole('button', { name: 'Hold duck' })).toBeNull();
    await app.user.click(screen.getByRole('switch', { name: 'Audio cues' }));
    expect(screen.getByRole('button', { name: 'Hold duck' })).toBeVisible();
  });
});
