import { expect, test } from 'vitest';
import { createGamepadFilter } from '@/input/gamepad-filter';

const createDevice = (mapping, axes, pressed = false) => ({
  index: 0,
  id: mapping,
  mapping,
  axes,
  buttons: [{ pressed }],
});

test('a device at rest gives no input and takes no player index', () => {
  const filterGamepads = createGamepadFilter();
  for (const axes of [
    [-1, 1],
    [-0.98, 1],
  ]) {
    const states = filterGamepads([createDevice('', axes, true), createDevice('standard', [1, 0])]);
    expect(states).toEqual([{ axes: [1, 0], buttons: [false] }]);
  }
});

test('only the control that changes gives input, until it returns to rest', () => {
  const filterGamepads = createGamepadFilter();
  const readAxes = (axes) => filterGamepads([createDevice('', axes)])[0]?.axes;
  expect(
    [
      [-1, 1],
      [0.5, 1],
      [-1, 1],
    ].map(readAxes),
  ).toEqual([undefined, [0.5, 0], [0, 0]]);
});

test('a stick that was deflected on connection gets its full range after it is released', () => {
  const filterGamepads = createGamepadFilter();
  filterGamepads([createDevice('', [1, 0])]);
  for (let poll = 0; poll < 60; poll++) filterGamepads([createDevice('', [0, 0])]);
  expect(filterGamepads([createDevice('', [1, 0])])[0].axes).toEqual([1, 0]);
});
