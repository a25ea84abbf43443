import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { renderApp } from '../support/render-app';

const storeRecord = (key, value) =>
  localStorage.setItem(`parabola-arcade/${key}`, JSON.stringify({ version: 1, value }));

describe('the hub', () => {
  test('links to every game and section', async () => {
    await renderApp();
    const hrefs = screen.getAllByRole('link').map((link) => link.getAttribute('href'));
    const routes = 'cannonball slingshot minipong dino missile lab lessons scores settings daily'.split(' ');
    expect(hrefs).toEqual(expect.arrayContaining(routes.map((route) => `#/${route}`)));
  });

  test('shows the best score and medals, and requests no animation frames', async () => {
    storeRecord('progress/minipong/rally/1', { won: false, stars: 0, score: 98_765 });
    const { clock } = await renderApp();
    const card = within(screen.getByRole('link', { name: 'MiniPong' }).closest('li'));
    expect(card.getByText('Best 98,765')).toBeVisible();
    expect(card.getByRole('img', { name: /^Gold.*earned/ })).toBeVisible();
    expect(clock.pendingRequestCount).toBe(0);
  });

  test('runs a demo while a card is hovered', async () => {
    const { user, clock, run } = await renderApp();
    const card = screen.getByRole('link', { name: 'MiniPong' }).closest('li');
    await user.hover(card);
    await waitFor(() => expect(card.querySelector('canvas')).not.toBeNull(), { timeout: 60_000 });
    run(1);
    expect([card.querySelector('canvas').context.callCount > 0, clock.pendingRequestCount]).toEqual([
      true,
      1,
    ]);
    await user.unhover(card);
    expect(clock.pendingRequestCount).toBe(0);
  });

  test('runs no demo with reduced motion', async () => {
    storeRecord('settings/motion', { motion: 'reduced' });
    const { user, clock } = await renderApp();
    await user.hover(screen.getByRole('link', { name: 'MiniPong' }));
    await Promise.all([import('@/features/hub/card-demo'), import('@/games/minipong/minipong-canvas')]);
    await user.hover(screen.getByRole('heading', { name: 'MiniPong' }));
    expect([document.querySelector('canvas'), clock.pendingRequestCount]).toEqual([null, 0]);
  });
});

test('an unknown route shows its path and links to the games', async () => {
  await renderApp('/canonball');
  expect(screen.getByText(/nothing at “\/canonball”/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Cannonball' })).toHaveAttribute('href', '#/cannonball');
});

test('the score table escapes HTML in player names', async () => {
  storeRecord('scores/a', {
    game: 'dino',
    mode: 'endless',
    kind: 'assisted',
    level: 1,
    score: 1234,
    name: '<b>Ada</b>',
    date: 1_800_000_000_000,
  });
  await renderApp('/scores');
  expect(screen.getByRole('table', { name: 'Assisted' })).toHaveTextContent(/<b>Ada<\/b>1,234Jan 1\d, 2027/);
});

describe('settings', () => {
  test('language and theme apply immediately and persist', async () => {
    const { user, unmount } = await renderApp('/settings');
    await user.selectOptions(screen.getByLabelText('Theme'), 'dark');
    await user.selectOptions(screen.getByLabelText('Language'), 'ko');
    unmount();
    await renderApp('/settings');
    expect([document.documentElement.lang, document.documentElement.dataset.theme]).toEqual(['ko', 'dark']);
    expect(document.title).toBe('설정 · 포물선 아케이드');
  });

  test('the `lang` query parameter applies across navigations and is not saved', async () => {
    const { user } = await renderApp('/?lang=DE');
    await user.click(screen.getByRole('link', { name: 'Einstellungen' }));
    expect(await screen.findByRole('heading', { name: 'Einstellungen' }, { timeout: 60_000 })).toBeVisible();
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('remapping swaps a key that is already bound, and rejects a key reserved by the browser', async () => {
    const { user, unmount } = await renderApp('/settings');
    const fire = screen.getByRole('button', { name: 'Fire Space' });
    await user.click(fire);
    fireEvent.keyDown(fire, { code: 'F5' });
    expect(screen.getByRole('alert')).toHaveTextContent('The browser needs that key');
    await user.keyboard('[KeyP]');
    expect(screen.getByRole('button', { name: 'Pause Space' })).toBeVisible();
    unmount();

    const game = await renderApp('/minipong');
    await game.user.keyboard('[KeyP]');
    game.run(0.1);
    expect(game.phase()).toBe('playing');
  });

  test('erasing requires confirmation', async () => {
    storeRecord('settings/name', { name: 'Ada' });
    const { user } = await renderApp('/settings');
    await user.click(screen.getByRole('button', { name: 'Erase everything' }));
    await user.click(screen.getByRole('button', { name: 'Cancel' }));
    expect(Object.keys(localStorage)).toHaveLength(1);
    await user.click(screen.getByRole('button', { name: 'Erase everything' }));
    await user.click(screen.getByRole('button', { name: 'Erase for good' }));
    expect(await screen.findByText('Everything was erased.')).toBeVisible();
    expect(Object.keys(localStorage)).toEqual(['parabola-arcade/erase-generation']);
  });
});
