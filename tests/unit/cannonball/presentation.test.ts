import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '@/engine/input';
import { getDragHint } from '@/games/cannonball/drag-hint';
import { mapInputToCommands } from '@/games/cannonball/input';
import { FIREBALL, FLASH, SHOCK_RING } from '@/games/cannonball/rendering/blast-sprites';
import { addBlast, drawBlasts } from '@/games/cannonball/rendering/blasts';
import { projectPoint } from '@/games/cannonball/rendering/view';
import { createSimulation, playShot } from '../../support/cannonball/simulation';

/** Releases a drag between two [forward, upward] offsets from the active gun, and returns the commands. */
function releaseDrag(state, startOffset, endOffset) {
  const gun = state.guns[state.activeGunIndex];
  const pivot = projectPoint(state, gun);
  const getPoint = ([forward, upward]) => ({ x: pivot.x + forward * gun.facing, y: pivot.y - upward });
  const pointer = { ...getPoint(endOffset), start: getPoint(startOffset), justReleased: true };
  const input = { ...NO_INPUT, activePointers: [pointer], aim: { speed: 20, angle: 45 }, oneSwitch: false };
  return mapInputToCommands(state, input);
}

describe.each([0, 1])('a drag for gun %i', (activeGunIndex) => {
  const createState = () => Object.assign(createSimulation('duel', 4).state, { activeGunIndex });

  test.each([
    ['from the gun', [0, 0], [-50, -50]],
    ['horizontally', [0, 0], [-60, 5]],
    ['vertically', [0, 0], [5, -80]],
    ['from the sky', [400, 200], [280, 100]],
    ['to below the gun', [200, 20], [150, -30]],
  ])('pulled back %s fires nothing, and shows a hint until the next shot', (_, start, end) => {
    const state = createState();
    expect(releaseDrag(state, start, end)).toEqual([]);
    expect(getDragHint(state)).toBe('pullBackHint');
    releaseDrag(state, [0, 0], [150, 150]);
    expect(getDragHint(state)).toBeNull();
  });

  test.each([
    ['forward', [0, 0], [150, 150]],
    ['straight up', [0, 0], [-10, 200]],
    ['toward a lower target', [0, 0], [200, -60]],
    ['as a correction', [200, 200], [160, 160]],
  ])('moved %s fires', (_, start, end) => {
    expect(releaseDrag(createState(), start, end)).toHaveLength(1);
  });
});

test('only the first level shows the gesture, until its first shot', () => {
  const simulation = createSimulation('campaign', 1);
  expect(getDragHint(simulation.state)).toBe('dragHint');
  playShot(simulation, ['plain', 15, 45]);
  expect(getDragHint(simulation.state)).toBeNull();
  expect(getDragHint(createSimulation('campaign', 2).state)).toBeNull();
});

/** Adds a blast of radius 30 every 0.1 s for 3 s, and returns every `drawImage` call. */
function drawChainReaction(reducedMotion) {
  const { state } = createSimulation('campaign', 1);
  const calls = [];
  for (let frameIndex = 0; frameIndex < 180; frameIndex++) {
    if (frameIndex % 6 === 0) addBlast(state, { x: frameIndex, y: 0 }, 30);
    const drawImage = (sprite, x, _y, width) =>
      calls.push({ sprite, centerX: Math.round(x + width / 2), radius: width / 2 });
    const frame = { context: { drawImage }, getBitmap: (sprite) => sprite, time: frameIndex / 60 };
    drawBlasts(state, { ...frame, reducedMotion });
  }
  return calls;
}

test('the fireball and the shock ring end at the damage radius', () => {
  const calls = drawChainReaction(false);
  for (const expectedSprite of [FIREBALL, SHOCK_RING]) {
    const radii = calls.filter(({ sprite }) => sprite === expectedSprite).map(({ radius }) => radius);
    expect(Math.floor(Math.max(...radii))).toBe(30);
  }
});

test('a chain reaction flashes at most three times a second, and never with reduced motion', () => {
  const countFlashes = (calls) =>
    new Set(calls.filter(({ sprite }) => sprite === FLASH).map(({ centerX }) => centerX)).size;
  const flashCount = countFlashes(drawChainReaction(false));
  expect(flashCount).toBeGreaterThan(0);
  expect(flashCount).toBeLessThanOrEqual(9);
  expect(countFlashes(drawChainReaction(true))).toBe(0);
});
