import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { renderApp } from '../support/render-app';

async function openGame(query, startButtonName = 'Start') {
  const app = await renderApp(`/minipong?seed=1&${query}`);
  const button = await screen.findByRole('button', { name: startButtonName }, { timeout: 60_000 });
  return { ...app, start: () => app.user.click(button) };
}

const querySlider = (name) => screen.queryByRole('slider', { name });
const getScoreElement = () => screen.getByLabelText('Score');

describe('MiniPong', () => {
  it('scores a return, and is lost when the ball touches the floor', async () => {
    const { start, run, user, phase } = await openGame('');
    expect(querySlider('Ball speed')).toHaveValue('400');
    expect(querySlider('Paddle width')).toHaveValue('150');
    await start();
    run(1.3);
    expect(getScoreElement()).toHaveTextContent(/^1$/);
    await user.keyboard('[ArrowLeft>]');
    run(12);
    expect(phase()).toBe('lost');
  });

  it('shows the ball count parameter but no paddle width in swarm mode', async () => {
    await openGame('mode=swarm');
    expect(screen.getByRole('textbox', { name: 'Balls' })).toHaveValue('20');
    expect(querySlider('Paddle width')).toBeNull();
  });

  it('runs swarm mode with 20,000 balls', async () => {
    const { start, run, phase } = await openGame('mode=swarm&balls=20000');
    await start();
    run(0.1);
    expect(phase()).toBe('playing');
    expect(screen.getByRole('img', { name: /among 20,000 balls/ })).toBeVisible();
  });

  it("shows both players' keys and no arrow buttons in a two-player match", async () => {
    await openGame('mode=versus&level=6');
    expect(screen.getByText(/Top player$/)).toHaveTextContent('AD Top player');
    expect(screen.queryByRole('button', { name: 'Left' })).toBeNull();
  });

  it("shows the rival's weakness in the selected language", async () => {
    await openGame('mode=versus&level=2&lang=de');
    expect(screen.getByText(/vergisst die Bande/)).toBeVisible();
  });
});
