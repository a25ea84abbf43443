import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderApp } from '../support/render-app';

const getButton = (name) => screen.getByRole('button', { name });

async function renderGame(query) {
  const app = await renderApp(`/cannonball?${query}`);
  await screen.findByRole('button', { name: 'Fire' }, { timeout: 60_000 });
  const fireShot = async () => {
    await app.user.click(getButton('Fire'));
    app.run(7);
  };
  return { ...app, fireShot };
}

test('a miss is reported, and its shot opens in the lab', async () => {
  const { fireShot, user } = await renderGame('level=1&speed=20&angle=30');
  await fireShot();
  await user.click(screen.getByText('Figures'));
  expect(screen.getByText(/^20 m\/s · 30°: [\d.]+ m short\. It came down [\d.]+ m away/)).toBeInTheDocument();
  expect(screen.getByRole('link', { name: 'Open in the lab' }).getAttribute('href')).toMatch(
    /lab\?speed=20&angle=30&height=[\d.]+&landing=0&gravity=9.8&air=0$/,
  );
});

test('a toolbar button loads its shell', async () => {
  const { user, run, fireShot, phase } = await renderGame('level=9&speed=35&angle=45');
  await user.click(getButton('Plain'));
  run(0.1);
  expect(getButton('Plain')).toHaveAttribute('aria-pressed', 'true');
  await user.click(getButton('Cluster'));
  run(0.1);
  await fireShot();
  expect(phase()).toBe('won');
});

test('classic level 1 is aimed with velocity components', async () => {
  const { user, fireShot, phase } = await renderGame('mode=classic&level=1');
  expect(screen.queryByRole('slider', { name: 'Angle' })).toBeNull();
  await user.type(
    screen.getByRole('textbox', { name: 'Horizontal velocity' }),
    '{Control>}a{/Control}18{Enter}',
  );
  await fireShot();
  expect(phase()).toBe('won');
});

test('in a two-player duel, the sliders restore each player’s aim', async () => {
  const { fireShot } = await renderGame('mode=duel&level=4&seed=1&speed=15&angle=70');
  const angleField = screen.getByRole('textbox', { name: 'Angle' });
  await fireShot();
  expect(angleField).toHaveValue('45');
  await fireShot();
  expect(angleField).toHaveValue('70');
});
