import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, nextFloat } from '@/engine/random';
import { reflectVelocity, sweepCircleBox, sweepCircleCircle } from '@/physics/swept-collision';
import { atan2Deg, cosDeg, sinDeg } from '@/math/trigonometry';
import { clamp } from '@/math/vector';

const createDecimalArbitrary = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const assertProperty = async (...args) => await fc.assert(fc.property(...args), { seed: 1, numRuns: 2000 });

describe('trigonometry', () => {
  test('agrees with Math', async () => {
    await assertProperty(createDecimalArbitrary(-1000, 1000), (degrees) => {
      expect(sinDeg(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
      expect(cosDeg(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
    });
    await assertProperty(createDecimalArbitrary(-50, 50), createDecimalArbitrary(-50, 50), (y, x) => {
      expect(atan2Deg(y, x)).toBeCloseTo((Math.atan2(y, x) * 180) / Math.PI, 12);
    });
  });

  test('is exact at right angles, and never -0', () => {
    expect([cosDeg(90), cosDeg(-90), sinDeg(180), sinDeg(0), sinDeg(-90)]).toEqual([0, 0, 0, 0, -1]);
  });
});

describe('swept collision', () => {
  const getDistanceToBox = (box, x, y) =>
    Math.hypot(x - clamp(x, box.x, box.x + box.width), y - clamp(y, box.y, box.y + box.height));
  const vector = fc.record({ x: createDecimalArbitrary(-60, 60), y: createDecimalArbitrary(-60, 60) });
  const boxes = fc.record({
    x: createDecimalArbitrary(-20, 0),
    y: createDecimalArbitrary(-20, 0),
    width: createDecimalArbitrary(0.125, 40),
    height: createDecimalArbitrary(0.125, 40),
  });

  test('finds the first contact with a box, and misses none', async () => {
    await assertProperty(
      vector,
      vector,
      boxes,
      createDecimalArbitrary(1, 10),
      (start, displacement, box, radius) => {
        fc.pre(getDistanceToBox(box, start.x, start.y) > radius);
        const hit = sweepCircleBox({ ...start, radius }, displacement, box);
        const getClearance = (fraction) =>
          getDistanceToBox(box, start.x + displacement.x * fraction, start.y + displacement.y * fraction) -
          radius;
        const before = Array.from({ length: 100 }, (_, step) =>
          getClearance(((hit?.fraction ?? 1) * step) / 100),
        );
        expect(Math.min(...before)).toBeGreaterThan(-1e-9);
        if (hit) expect(getClearance(hit.fraction)).toBeCloseTo(0, 8);
      },
    );
  });

  test('stops any speed at the thinnest wall', () => {
    const hit = sweepCircleBox(
      { x: 0, y: 0, radius: 1 },
      { x: 1e9, y: 0 },
      { x: 11, y: -5, width: 0.001, height: 10 },
    );
    expect(hit).toEqual({ fraction: 1e-8, normal: { x: -1, y: 0 } });
  });

  test('a circle that starts inside a wall hits only when moving deeper', () => {
    const [ball, wall] = [
      { x: 1, y: 50, radius: 4 },
      { x: -20, y: 0, width: 22, height: 100 },
    ];
    expect(sweepCircleBox(ball, { x: 1, y: 0 }, wall)).toBeNull();
    expect(sweepCircleBox(ball, { x: -1, y: 0 }, wall)).toEqual({ fraction: 0, normal: { x: 1, y: 0 } });
  });

  test('reflection off a circle preserves speed', () => {
    const { fraction, normal } = sweepCircleCircle(
      { x: -10, y: 3, radius: 2 },
      { x: 12, y: 0 },
      { x: 0, y: 0, radius: 3 },
    );
    const reflected = reflectVelocity({ x: 12, y: 0 }, normal);
    expect(fraction).toBeCloseTo(0.5);
    expect(Math.hypot(reflected.x, reflected.y)).toBeCloseTo(12);
    expect(reflected.y).toBeGreaterThan(0);
  });
});

test('the first values of consecutive seeds are uniformly distributed', () => {
  const firstValues = Array.from({ length: 10_000 }, (_, seed) => nextFloat(createRandom(seed)));
  for (let decile = 0; decile < 10; decile++) {
    const count = firstValues.filter((fraction) => Math.floor(fraction * 10) === decile).length;
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});
