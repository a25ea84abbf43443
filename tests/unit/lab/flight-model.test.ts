import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { DEFAULT_EXPERIMENT_CONFIG, LAUNCH_KEYS, EXPERIMENT_PARAMETERS } from '@/experiment/model/config';
import { RESULT_KEYS, getFlightResults } from '@/experiment/model/results';
import { expm1, log1p } from '@/math/exponential';
import { findMaximum } from '@/math/root-finding';
import { sampleFlight, solveFlight } from '@/physics/projectile';

const solveWithOverrides = (overrides) => solveFlight({ ...DEFAULT_EXPERIMENT_CONFIG, ...overrides });
const computeResults = (overrides) => getFlightResults(solveWithOverrides(overrides));

/** The error as a fraction of the documented tolerance: 1e-6 relative, or 1e-9 absolute. */
const getNormalizedError = (actual, expected) =>
  Math.abs(actual - expected) / Math.max(1e-6 * Math.abs(expected), 1e-9);

const createValueArbitrary = ({ min, max }) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000),
  );
const launchArbitrary = fc.record({
  ...Object.fromEntries(LAUNCH_KEYS.map((key) => [key, createValueArbitrary(EXPERIMENT_PARAMETERS[key])])),
  air: fc.constantFrom(0, 1, 1, 1),
});

function collectNumbers(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(collectNumbers) : [];
}

describe('over the full parameter ranges', () => {
  test('drag flights match SciPy within 1% of the documented tolerance', () => {
    const text = readFileSync('tests/fixtures/scipy-flights.csv', 'utf8');
    const { data } = Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true });
    const errors = data.flatMap((row) => {
      const actual = computeResults({ ...row, air: 1 });
      return RESULT_KEYS.map((key) => getNormalizedError(actual[key], row[key]));
    });
    expect(data).toHaveLength(400);
    expect(Math.max(...errors)).toBeLessThan(0.01);
  });

  test('every flight is finite, has under 8,000 nodes, and is continuous at its landing', async () => {
    const assertProperty = (launch) => {
      const flight = solveFlight(launch);
      const lastSample = sampleFlight(flight, flight.duration * (1 - 1e-12));
      expect(collectNumbers([flight, lastSample]).every(Number.isFinite)).toBe(true);
      expect(flight.nodes.length).toBeLessThan(8000);
      if (!flight.impact) return;
      const fallHeight = flight.apex.y - launch.landing;
      expect(Math.abs(lastSample.y - launch.landing)).toBeLessThanOrEqual(1e-8 * (1 + fallHeight));
    };
    await fc.assert(fc.property(launchArbitrary, assertProperty), { seed: 1, numRuns: 1500 });
  });
});

describe('drag, against exact solutions', () => {
  test.each([1e-9, 1e-3, 1, 100])('straight up and down in air of %s kg/m³', (density) => {
    const flight = solveWithOverrides({ air: 1, speed: 300, angle: 90, density });
    const terminalSpeed = Math.sqrt(9.8 / flight.drag);
    const ratio = 300 / terminalSpeed;
    const actual = getFlightResults(flight);
    const time = (terminalSpeed / 9.8) * (Math.atan(ratio) + Math.asinh(ratio));
    expect(getNormalizedError(actual.maxHeight, Math.log1p(ratio ** 2) / (2 * flight.drag))).toBeLessThan(
      0.01,
    );
    expect(getNormalizedError(actual.flightTime, time)).toBeLessThan(0.01);
    expect(getNormalizedError(actual.impactSpeed, 300 / Math.hypot(1, ratio))).toBeLessThan(0.01);
    expect(actual.range).toBe(0);
  });

  test('without gravity, a shot reaches the ground in a straight line', () => {
    const flight = solveWithOverrides({ air: 1, gravity: 0, angle: -30, height: 500 });
    expect(flight.impact.x).toBeCloseTo(500 * Math.sqrt(3), 8);
    expect(flight.impact.t).toBeCloseTo(Math.expm1(1000 * flight.drag) / (20 * flight.drag), 8);
  });

  test('the flight time converges to the zero-gravity value as gravity tends to 0', () => {
    const overrides = { air: 1, angle: -30, height: 500 };
    const [tinyGravityTime, zeroGravityTime] = [1e-20, 0].map(
      (gravity) => computeResults({ ...overrides, gravity }).flightTime,
    );
    expect(getNormalizedError(tinyGravityTime, zeroGravityTime)).toBeLessThan(0.01);
  });

  test('a drag coefficient of 0 gives the vacuum result in wind', () => {
    expect(computeResults({ air: 1, cd: 0, wind: 20 })).toEqual(computeResults({}));
  });
});

describe('edge cases', () => {
  test('speed 0 from height 0 gives all-zero results', () => {
    expect(computeResults({ speed: 0 })).toEqual({ range: 0, flightTime: 0, maxHeight: 0, impactSpeed: 0 });
  });

  test.each(['speed', 'gravity', 'wind'])('a NaN %s throws a RangeError', (key) => {
    expect(() => solveWithOverrides({ air: 1, [key]: NaN })).toThrow(RangeError);
  });

  test('without gravity, a rising shot has no impact and no apex', () => {
    const flight = solveWithOverrides({ gravity: 0, angle: 30 });
    expect(flight).toMatchObject({ impact: null, apex: null, isEndless: true });
    expect(sampleFlight(flight, 100).y).toBeCloseTo(1000);
  });

  test.each([0, 1])(
    'with a landing height above the apex, the flight continues to the ground (air %s)',
    (air) => {
      const flight = solveWithOverrides({ air, landing: 50 });
      expect(flight.impact).toBeNull();
      expect(flight.duration).toBe(solveWithOverrides({ air }).duration);
    },
  );

  test('a shot that just reaches the landing height lands at its apex', () => {
    expect(computeResults({ speed: 29.4, angle: 90, landing: 44.1 }).flightTime).toBeCloseTo(3, 6);
  });
});

test('expm1 and log1p agree with Math', () => {
  for (const x of [1e-200, 1e-9, 0.2, 0.3, 1, 30, 700]) {
    expect(expm1(x) / Math.expm1(x)).toBeCloseTo(1, 11);
    expect(expm1(-x) / Math.expm1(-x)).toBeCloseTo(1, 13);
    expect(log1p(x) / Math.log1p(x)).toBeCloseTo(1, 13);
  }
});

test.each([0, 0.123, 0.5, 0.9, 1])('findMaximum locates a maximum at %s', (maximumX) => {
  expect(findMaximum((x) => -Math.abs(x - maximumX), 0, 1)).toBeCloseTo(maximumX, 7);
});
