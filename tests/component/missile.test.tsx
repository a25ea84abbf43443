import { act, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { renderApp } from '../support/render-app';

const queryPicker = () => screen.queryByRole('group', { name: 'Choose an upgrade' });
const getOfferButtons = () => within(queryPicker()).getAllByRole('button');
const getHighlightIndex = () =>
  getOfferButtons().findIndex((offer) => offer.getAttribute('aria-current') === 'true');
const getUpgradeList = () => screen.getByRole('heading', { name: 'Your upgrades' }).parentElement;

async function startGame(query) {
  const app = await renderApp(`/missile?seed=1&${query}`);
  await app.user.click(await screen.findByRole('button', { name: 'Start' }, { timeout: 60_000 }));
  return app;
}

/** Runs the first wave without input, at a low frame rate. */
async function startAtUpgradeSelection() {
  const app = await startGame('');
  act(() => app.clock.run(36, 10));
  return app;
}

describe('the missile shooter', () => {
  it('uses one shot per click', async () => {
    const { user, run } = await startGame('');
    const canvas = screen.getByRole('img', { name: /Wave 1 of 20\. 6 cities stand\. 16 shots left/ });
    await user.pointer({ keys: '[MouseLeft]', target: canvas, coords: { clientX: 300, clientY: 200 } });
    run(0.2);
    expect(canvas.getContext('2d').texts).toContain('Shots 15');
  });

  it('requests no animation frames during upgrade selection, and applies the clicked offer', async () => {
    const { user, run, clock } = await startAtUpgradeSelection();
    expect(getOfferButtons()).toHaveLength(3);
    expect(clock.pendingRequestCount).toBe(0);
    const name = getOfferButtons()[0].querySelector('strong').textContent;
    await user.click(getOfferButtons()[0]);
    run(0.1);
    expect(queryPicker()).toBeNull();
    expect(getUpgradeList()).toHaveTextContent(name);
    expect(document.querySelector('[data-phase]')).toHaveFocus();
  });

  it('moves the highlight with horizontal and vertical arrow keys, and selects with Space', async () => {
    const { user, run } = await startAtUpgradeSelection();
    const pressKeys = async (keys) => {
      await user.keyboard(keys);
      run(0.1);
    };
    await pressKeys('[ArrowRight]');
    expect(getHighlightIndex()).toBe(2);
    await pressKeys('[ArrowDown]');
    expect(getHighlightIndex()).toBe(0);
    const name = getOfferButtons()[0].querySelector('strong').textContent;
    await pressKeys('[Space]');
    expect(getUpgradeList()).toHaveTextContent(name);
  });

  it('keeps focus and the highlight on the same offer', async () => {
    const { user, run } = await startAtUpgradeSelection();
    act(() => getOfferButtons()[0].focus());
    run(0.1);
    expect(getHighlightIndex()).toBe(0);
    await user.keyboard('[ArrowLeft]');
    run(0.1);
    expect(getOfferButtons()[2]).toHaveFocus();
  });

  it('fires with the Fire button in classic mode', async () => {
    const { user, run } = await startGame('mode=classic');
    await user.click(screen.getByRole('button', { name: 'Fire' }));
    run(0.5);
    await user.click(screen.getByRole('button', { name: 'Pause' }));
    expect(screen.getByRole('img', { name: /with 1 missile\./ })).toBeInTheDocument();
  });
});
