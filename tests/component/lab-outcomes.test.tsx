import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { clickButton, enterValue, fireShot, getField, getResults } from '../support/lab-page';
import { renderApp } from '../support/render-app';

describe('hits and misses', () => {
  test.each([
    [
      'speed=40&angle=18.89&targetx=100&wallx=99&wallheight=20',
      /strikes the wall.*misses the target by 1.00 m: too short/,
    ],
    [
      'speed=40&angle=18.89&targetx=100&wallx=99.9&wallheight=20',
      /strikes the wall.*misses the target by 0.100 m: too short/,
    ],
    [
      'speed=40&angle=18.89&targetx=99&targety=0.3&wallx=99&wallheight=20',
      /strikes the wall.*hits the target/,
    ],
    ['speed=275&angle=0.3713&height=2&targetx=150&targety=2', /misses the target by 0.486 m: too low/],
    ['speed=275&angle=0.3713&height=2&targetx=150&targety=2&targetradius=0.5', /hits the target/],
    ['speed=25&angle=35&height=20&targetx=40&targety=10', /misses the target by 19.31 m: too high/],
    ['speed=20&targetx=50&targety=30', /misses the target by 9.18 m: too short/],
    ['speed=14&angle=90&targetx=0&targety=15', /misses the target by 5.00 m: too low/],
    ['speed=40&angle=50&targetx=20&targety=20&falls=1', /misses the target by 3.84 m: too high/],
    ['wallx=0&wallheight=50', /Range0.00 m.*strikes the wall 0.00 m above the ground\.$/],
    ['height=50&wallx=0&wallheight=50', /clears the wall/],
    ['speed=14&angle=30&angle2=45&targetx=20', /too short\.B: It hits the target!/],
  ])('%s is described as %s', async (query, expected) => {
    await fireShot(query);
    expect(getResults()).toHaveTextContent(expected);
  });

  test('the target radius is derived from the distance until edited, and is then in the URL', async () => {
    await renderApp('/lab?targetx=10');
    expect(getField('Target radius')).toHaveValue('0.15');
    enterValue('Target distance', '40');
    expect(getField('Target radius')).toHaveValue('0.4');
    enterValue('Target radius', '1');
    await waitFor(() => expect(location.hash).toContain('targetradius=1'));
    clickButton('Fire');
    expect(getResults()).toHaveTextContent('hits the target');
    clickButton(/Reset.*Target radius/);
    await waitFor(() => expect(location.hash).not.toContain('targetradius'));
  });
});

describe('the solver', () => {
  test.each(['Find the angles', 'Find the speed'])(
    '%s reports a target below the landing height',
    async (name) => {
      await renderApp('/lab?speed=20&height=20&landing=10&targetx=30');
      clickButton(name);
      expect(screen.getByText(/target is below the landing height of 10 m/)).toBeInTheDocument();
      expect(screen.queryByRole('button', { name: /^Use / })).toBeNull();
    },
  );

  test('offers only the angle that hits a target below the landing height while ascending', async () => {
    await renderApp('/lab?speed=30&landing=10&targetx=10&targety=5');
    clickButton('Find the angles');
    clickButton(/^Use /);
    clickButton('Fire');
    expect(getResults()).toHaveTextContent('hits the target');
  });
});

test.each([
  ['wallheight=42', 'Best: 57.67 m at 50.07°', 'Range57.67 m'],
  ['wallheight=45.508', 'Best: 43.31 m at 63.83°', 'Range43.31 m'],
])('a sweep with %s finds the shot that just clears the wall', async (wall, expectedBest, expectedRange) => {
  await renderApp(`/lab?speed=20&height=30&wallx=20&${wall}`);
  clickButton('Sweep');
  expect(screen.getByText(/^Best/)).toHaveTextContent(expectedBest);
  clickButton('Use it');
  clickButton('Fire');
  expect(getResults()).toHaveTextContent(expectedRange);
});

test('the world name matches both gravity and air density', async () => {
  await renderApp('/lab?air=1');
  const world = screen.getByRole('combobox', { name: 'World' });
  fireEvent.change(world, { target: { value: 'moon' } });
  expect(world).toHaveDisplayValue('Moon');
  enterValue('Gravity', '9.8');
  expect(world).toHaveDisplayValue('Custom');
  enterValue('Air density', '1.2');
  expect(world).toHaveDisplayValue('Earth');
});

describe('Fire', () => {
  test('does not fire while a field is invalid, and focuses that field', async () => {
    const { user } = await renderApp('/lab');
    await user.type(getField('Speed'), '3o', { initialSelectionStart: 0, initialSelectionEnd: 2 });
    await user.click(screen.getByRole('button', { name: 'Fire' }));
    expect(screen.queryByRole('region', { name: 'Results' })).toBeNull();
    expect(getField('Speed')).toHaveFocus();
    expect(getField('Speed')).toBeInvalid();
    clickButton('Reset all');
    clickButton('Fire');
    expect(getResults()).toHaveTextContent('Shot 1 · 20 m/s');
  });

  test('commits the draft of the focused field', async () => {
    await renderApp('/lab');
    fireEvent.change(getField('Speed'), { target: { value: '100' } });
    clickButton('Fire');
    expect(getResults()).toHaveTextContent('1020.41 m');
  });
});

test("the header's Lab link preserves the config, from the lab and from another page", async () => {
  const { user } = await fireShot('speed=25&angle=35');
  await user.click(screen.getByRole('link', { name: 'Lab' }));
  expect(getResults()).toHaveTextContent('25 m/s · 35°');
  await user.click(screen.getByRole('link', { name: 'Scores' }));
  await screen.findByRole('heading', { level: 1, name: /Scores/ }, { timeout: 60_000 });
  await user.click(screen.getByRole('link', { name: 'Lab' }));
  expect(await screen.findByRole('textbox', { name: 'Speed' })).toHaveValue('25');
});

test('a double click removes one extra shot, and each removal can be undone', async () => {
  const { user } = await renderApp('/lab?angle2=20&angle3=30&angle4=40');
  const getAngles = (): string[] =>
    screen.queryAllByRole<HTMLInputElement>('textbox', { name: /^Angle [B-D]/ }).map(({ value }) => value);
  await user.dblClick(screen.getByRole('button', { name: 'Remove shot B' }));
  expect(getAngles()).toEqual(['30', '40']);
  await user.click(screen.getByRole('button', { name: 'Remove shot C' }));
  clickButton('Restore the removed shot');
  clickButton('Restore the removed shot');
  expect(getAngles()).toEqual(['20', '30', '40']);
});
