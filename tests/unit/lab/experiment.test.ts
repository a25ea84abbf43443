import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_EXPERIMENT_CONFIG, withObject } from '@/experiment/model/config';
import { runExperiment } from '@/experiment/model/experiment';
import { solveForTarget } from '@/experiment/model/solver';
import { computeAltitude, computeAirDensity, findWorld } from '@/experiment/model/worlds';
import { runSweep, getDefaultSweepRange } from '@/features/lab/sweep';
import { findSweepMaximum } from '@/features/lab/sweep-maximum';

const createConfig = (overrides) => ({ ...DEFAULT_EXPERIMENT_CONFIG, ...overrides });
const runWithOverrides = (overrides) => runExperiment(createConfig(overrides));
const solveForPoint = (unknown, overrides, x, y, falls = false) => {
  const target = { x, y, falls };
  return solveForTarget(unknown, createConfig({ ...overrides, target }), target);
};

describe('walls, targets and extra shots', () => {
  test('a wall blocks a low shot at the exact crossing height', () => {
    const { mainShot } = runWithOverrides({ wall: { x: 10, height: 8 } });
    expect(mainShot.isBlocked).toBe(true);
    expect(mainShot.flight.impact.y).toBeCloseTo(10 - (9.8 * 100) / 400, 9);
    expect(mainShot.flight.apex).toEqual(mainShot.flight.impact);
    expect(runWithOverrides({ wall: { x: 10, height: 7 } }).mainShot.isBlocked).toBe(false);
  });

  test('a wall stops a shot that the wind blows back into it', () => {
    const shuttle = withObject(createConfig({ air: 1, wind: -5, angle: 80 }), 'shuttlecock');
    const { flight } = runWithOverrides({ ...shuttle, wall: { x: -2, height: 50 } }).mainShot;
    expect(flight.impact.x).toBeCloseTo(-2, 9);
  });

  test('without gravity, a slow shot hits a distant target', () => {
    expect(
      runWithOverrides({ gravity: 0, speed: 1, target: { x: 100, y: 100, falls: false } }).approach.isHit,
    ).toBe(true);
  });

  test('a dropped object and a horizontal shot land at the same time', () => {
    const { mainShot, extraShots } = runWithOverrides({
      angle: 0,
      height: 12,
      extras: [{ speed: 0, angle: 0, object: 'piano' }],
    });
    expect(extraShots[0].flight.impact.t).toBe(mainShot.flight.impact.t);
  });

  test.each([20, 40, 300])('aimed straight at a falling target, %s m/s hits it', (speed) => {
    const target = { x: 20, y: 20, falls: true };
    expect(runWithOverrides({ speed, target }).approach.isHit).toBe(true);
    expect(runWithOverrides({ speed, target, angle: 50 }).approach.isHit).toBe(false);
  });
});

describe('solving for a target', () => {
  test('both angles match the textbook formula', async () => {
    const pointArbitrary = fc.record({
      x: fc.integer({ min: 1, max: 60 }),
      y: fc.integer({ min: 0, max: 25 }),
    });
    const assertProperty = ({ x, y }) => {
      const root = Math.sqrt(25 ** 4 - 9.8 * (9.8 * x * x + 2 * (y - 5) * 625));
      const angles = [-root, root].map((part) => (Math.atan((625 + part) / (9.8 * x)) * 180) / Math.PI);
      const expected = Number.isNaN(root) ? [] : angles.map((angle) => expect.closeTo(angle, 4));
      expect(solveForPoint('angle', { speed: 25, height: 5 }, x, y)).toEqual(expected);
    };
    await fc.assert(fc.property(pointArbitrary, assertProperty), { seed: 1, numRuns: 150 });
  });

  test('there is one angle at the maximum range, and two just below it', () => {
    expect(solveForPoint('angle', { speed: 14, height: 0 }, 20, 0)).toEqual([45]);
    expect(solveForPoint('angle', { speed: 14, height: 1 }, 20.976, 0)).toHaveLength(2);
  });

  test('a target overhead is hit at 90°', () => {
    expect(solveForPoint('angle', {}, 0, 10)).toEqual([90]);
    expect(solveForPoint('speed', { angle: 90 }, 0, 10)[0]).toBeCloseTo(14, 5);
  });

  test('no speed reaches a point above the launch direction', () => {
    expect(solveForPoint('speed', { angle: 30 }, 10, 10)).toEqual([]);
  });

  test('solves for a falling target with and without air', () => {
    expect(solveForPoint('angle', { speed: 30 }, 20, 20, true)).toEqual([45]);
    expect(solveForPoint('angle', { speed: 30, air: 1, mass: 0.3 }, 20, 20, true)).toHaveLength(1);
    expect(solveForPoint('angle', { speed: 3 }, 20, 20, true)).toEqual([]);
  });
});

describe('sweeps', () => {
  const findMaxRange = (overrides, key = 'angle') =>
    findSweepMaximum(
      runSweep(createConfig(overrides), getDefaultSweepRange(key)),
      createConfig(overrides),
      key,
      'range',
    );

  test('the range is maximal at 45° on level ground, and between steps from a height', () => {
    expect(findMaxRange({}).input).toBe(45);
    const expectedAngle = (Math.atan(20 / Math.sqrt(400 + 2 * 9.8 * 10)) * 180) / Math.PI;
    expect(findMaxRange({ height: 10 }).input).toBeCloseTo(expectedAngle, 3);
  });

  test('the range is independent of mass in a vacuum, and an unreachable landing height has no maximum', () => {
    expect(findMaxRange({}, 'mass').isConstant).toBe(true);
    expect(findMaxRange({ landing: 100 })).toBeNull();
  });
});

test.each([
  [0, 1.225],
  [5000, 0.7361],
  [11_000, 0.3639],
  [20_000, 0.088],
])('the standard atmosphere at %s m has a density of %s kg/m³', (altitude, density) => {
  expect(computeAirDensity(altitude)).toBeCloseTo(density, 4);
  expect(computeAltitude(computeAirDensity(altitude))).toBeCloseTo(altitude, 6);
});

test('findWorld matches rounded gravity values', () => {
  expect([9.81, 1.6, 3.71, 0, 5].map((gravity) => findWorld({ gravity }))).toEqual([
    'earth',
    'moon',
    'mars',
    'space',
    undefined,
  ]);
});
