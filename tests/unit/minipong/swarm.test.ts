import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICK_SECONDS } from '@/engine/rules';
import { BallRasterizer } from '@/games/minipong/rendering/ball-rasterizer';
import { createMoveHoopCommand } from '@/games/minipong/rules/commands';
import { computeBallPosition } from '@/games/minipong/rules/ball-set';
import { minipongRules } from '@/games/minipong/rules/rules';
import { moveSwept } from '@/physics/swept-move';
import { createSimulation, runSimulation, getElapsedSeconds } from '../../support/minipong/simulation';

const WALLS = [
  { x: -10, y: -10, width: 10, height: 620 },
  { x: 800, y: -10, width: 10, height: 620 },
  { x: -10, y: -10, width: 820, height: 10 },
  { x: -10, y: 600, width: 820, height: 10 },
];

describe('the swarm', () => {
  it('starts with 20 balls at the center, moving into all four quadrants', () => {
    const { ballSet } = createSimulation('swarm').state;
    const speeds = [...ballSet.velocities];
    expect([ballSet.count, ballSet.radius]).toEqual([20, 16]);
    expect(computeBallPosition(ballSet, 7, 0).x).toBeCloseTo(400);
    expect(speeds.filter((speed) => Math.abs(speed) < 200 || Math.abs(speed) > 400)).toEqual([]);
    const quadrants = speeds.flatMap((vx, index) => (index % 2 ? [] : `${vx > 0} ${speeds[index + 1] > 0}`));
    expect(new Set(quadrants).size).toBe(4);
  });

  it('computes the same positions as a tick-by-tick simulation of wall bounces', async () => {
    const optionsArbitrary = fc.record({
      seed: fc.nat(),
      ballSpeed: fc.constantFrom(150, 1200),
      balls: fc.constantFrom(1, 20_000),
    });
    await fc.assert(
      fc.property(optionsArbitrary, (options) => {
        const { ballSet } = createSimulation('swarm', options).state;
        const [vx, vy] = ballSet.velocities.slice(-2);
        const ball = { x: 400, y: 300, radius: ballSet.radius, vx, vy };
        for (let tick = 0; tick < 60 / TICK_SECONDS; tick++) moveSwept(ball, TICK_SECONDS, WALLS);
        const { x, y } = computeBallPosition(ballSet, ballSet.count - 1, 60);
        expect(Math.hypot(x - ball.x, y - ball.y)).toBeLessThan(1e-6);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it.each([1, 2, 20, 20_000])('is won by autoplay with over 1,000 points at balls=%d', (balls) => {
    const simulation = createSimulation('swarm', { balls });
    runSimulation(simulation, 61, minipongRules.getAutoplayCommands);
    expect(simulation.status.outcome).toBe('won');
    expect(simulation.status.score).toBeGreaterThan(1000);
  });

  it('deducts 2 s and resets the combo on each sting', () => {
    const simulation = createSimulation('swarm');
    const events = runSimulation(simulation, 61, ({ ballSet, burrs, tick }) => [
      createMoveHoopCommand(computeBallPosition(ballSet, burrs[0].ballIndex, tick * TICK_SECONDS)),
    ]);
    const stingCount = events.filter(({ type }) => type === 'sting').length;
    expect(stingCount).toBeGreaterThan(10);
    expect(Math.abs(getElapsedSeconds(simulation) + 2 * stingCount - 61)).toBeLessThanOrEqual(1);
    const collisions = events.filter(({ type }) => type !== 'countdown');
    const catchesAfterSting = collisions.filter(
      ({ type }, index) => type === 'star' && collisions[index - 1]?.type === 'sting',
    );
    expect(new Set(catchesAfterSting.map(({ combo }) => combo))).toEqual(new Set([1]));
  });
});

function createImage(width, height, getColor) {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    getColor(index % width, Math.floor(index / width)),
  );
  return { width, height, data: Uint8ClampedArray.from(pixels.flat()) };
}

function createDiscImage(size, color) {
  const center = (size - 1) / 2;
  return createImage(size, size, (x, y) => [
    ...color,
    255 * (size / 2 + 0.5 - Math.hypot(x - center, y - center)),
  ]);
}

/** The reference implementation: blends every pixel of every ball, back to front. */
function rasterizeReference(target, balls, corners) {
  corners.toReversed().forEach(([left, top], index) => {
    const { width, data } = balls[(corners.length - 1 - index) % balls.length];
    for (let pixel = 0; pixel < width * width; pixel++) {
      const targetOffset = 4 * ((top + Math.floor(pixel / width)) * target.width + left + (pixel % width));
      const alpha = data[4 * pixel + 3] / 255;
      for (const channel of [0, 1, 2]) {
        target.data[targetOffset + channel] +=
          alpha * (data[4 * pixel + channel] - target.data[targetOffset + channel]);
      }
    }
  });
}

describe('BallRasterizer', () => {
  it.each([7, 16, 25, 58])('matches the reference implementation for balls %d px wide', async (size) => {
    const [width, height] = [101, 70];
    const createBackground = () => createImage(width, height, (x, y) => [2 * x, 3 * y, 90, 255]);
    const balls = [
      createDiscImage(size, [250, 20, 20]),
      createDiscImage(size, [10, 240, 130]),
      createDiscImage(size, [0, 0, 0]),
    ];
    const cornerArbitrary = fc.tuple(fc.nat(width - size), fc.nat(height - size));
    const target = createBackground();
    const rasterizer = new BallRasterizer(target, createBackground(), balls);
    await fc.assert(
      fc.property(fc.array(cornerArbitrary, { maxLength: 150, size: 'max' }), (corners) => {
        const expected = createBackground();
        rasterizeReference(expected, balls, corners);
        rasterizer.rasterize(Float32Array.from(corners.flat(), (edge) => edge + size / 2));
        const errors = target.data.map((value, index) => Math.abs(value - expected.data[index]));
        expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThanOrEqual(5);
      }),
      { seed: 1, numRuns: 8 },
    );
  });
});
