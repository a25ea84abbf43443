import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderApp } from '../support/render-app';

const getSwitch = () => screen.getByRole('switch', { name: 'Measure' });
const getCanvas = () => document.querySelector('.game-viewport canvas');

/** Returns the text on the canvas in the first frames of `query`. */
async function getDrawnText(query) {
  const { run } = await renderApp(`/cannonball?${query}`);
  run(0.1);
  return getCanvas().getContext('2d').texts.join('|');
}

test('coordinates are hidden by default, except from screen readers', async () => {
  expect(await getDrawnText('level=1')).not.toMatch(/x 60|No drag|No wind/);
  expect(getSwitch()).not.toBeChecked();
  expect(getCanvas()).toHaveAccessibleName(/60/);
});

test('wind is shown without Measure', async () => {
  expect(await getDrawnText('level=6')).toMatch(/Wind \d+ m\/s/);
});

test.each(['speed=20', 'gravity=9.8'])('a link with %s enables Measure', async (query) => {
  const text = await getDrawnText(query);
  expect(text).toContain('x 60');
  expect(text).toContain('No drag');
  expect(getSwitch()).toBeChecked();
});

test('a rejected link value does not enable Measure', async () => {
  await renderApp('/cannonball?speed=abc');
  expect(getSwitch()).not.toBeChecked();
});

test('Measure stays off after Show me', async () => {
  const { user } = await renderApp('/cannonball?speed=20');
  await user.click(getSwitch());
  await user.click(screen.getByRole('link', { name: 'Show me' }));
  expect(location.hash).toMatch(/speed=20.*demo=1/);
  expect(getSwitch()).not.toBeChecked();
});

test('a visit from a link does not change the saved setting', async () => {
  const { user, unmount } = await renderApp('/cannonball?speed=20');
  await user.click(getSwitch());
  await user.click(getSwitch());
  await user.click(screen.getByRole('link', { name: 'Duel' }));
  expect(getSwitch()).toBeChecked();
  unmount();
  await renderApp('/cannonball');
  expect(getSwitch()).not.toBeChecked();
});
