import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICK_SECONDS } from '@/engine/rules';
import { createBall } from '@/games/minipong/rules/ball';
import { MOVE_TO, STEER } from '@/games/minipong/rules/commands';
import { minipongRules } from '@/games/minipong/rules/rules';
import { moveSwept } from '@/physics/swept-move';
import { createSimulation, runSimulation } from '../../support/minipong/simulation';
import { getBoxCenterX } from '@/math/box';

const getAngleDegrees = ({ vx, vy }) => (Math.atan2(vx, Math.abs(vy)) * 180) / Math.PI;
const getSpeed = ({ vx, vy }) => Math.hypot(vx, vy);
const filterByType = (events, expectedType) => events.filter(({ type }) => type === expectedType);

function computeClearance(ball, box) {
  const getAxisDistance = (coordinate, start, size) =>
    Math.max(start - coordinate, 0, coordinate - start - size);
  return (
    Math.hypot(getAxisDistance(ball.x, box.x, box.width), getAxisDistance(ball.y, box.y, box.height)) -
    ball.radius
  );
}

/**
 * Creates a rally with a ball falling vertically, `offset` from the paddle's center and `height` above its
 * face.
 */
function createFallingBallFixture(offset, height, parameters = {}) {
  const simulation = createSimulation('rally', parameters);
  const [paddle] = simulation.state.paddles;
  const ball = { ...createBall(getBoxCenterX(paddle) + offset, paddle.y - 12 - height), vy: 400 };
  simulation.state.balls = [ball];
  return { simulation, ball, paddle };
}

describe('moveSwept', () => {
  it('never tunnels through a thin wall, at any speed or time step', async () => {
    const thinWall = { x: 100, y: -1e6, width: 0.1, height: 2e6 };
    await fc.assert(
      fc.property(fc.integer({ min: 100, max: 1e5 }), fc.integer({ min: 1, max: 5 }), (vx, seconds) => {
        const ball = { x: 0, y: 0, radius: 8, vx, vy: 30 };
        moveSwept(ball, seconds, [thinWall]);
        expect(ball.vx).toBe(-vx);
        expect(ball.x).toBeCloseTo(2 * 92 - vx * seconds);
      }),
      { seed: 1 },
    );
  });

  it.each([-200, 200])('moves a ball out of a wall that it initially overlaps, at vx=%d', (vx) => {
    const ball = { x: 3, y: 50, radius: 8, vx, vy: 0 };
    for (let tick = 0; tick < 12; tick++)
      moveSwept(ball, TICK_SECONDS, [{ x: -50, y: 0, width: 50, height: 100 }]);
    expect(ball.x).toBeCloseTo(23);
  });
});

describe('the paddle', () => {
  it('returns the first ball without input and scores one point', () => {
    const simulation = createSimulation('rally');
    expect(filterByType(runSimulation(simulation, 1.3), 'return')).toHaveLength(1);
    expect(simulation.status.score).toBe(1);
  });

  it('sets the return angle from the hit offset', () => {
    const angles = [-70, -30, 30, 70].map((offset) => {
      const { simulation, ball } = createFallingBallFixture(offset, 5);
      runSimulation(simulation, 0.1);
      return Math.round(getAngleDegrees(ball));
    });
    expect(angles).toEqual([-48, -21, 21, 48]);
  });

  it('deflects the ball in its direction of motion, and adds spin that curves it back', () => {
    const { simulation, ball } = createFallingBallFixture(90, 65);
    simulation.advance([[STEER, 0, 4]]);
    runSimulation(simulation, 0.18);
    const initialAngle = getAngleDegrees(ball);
    runSimulation(simulation, 0.8);
    expect(initialAngle).toBeGreaterThan(8);
    expect(getAngleDegrees(ball)).toBeLessThan(initialAngle - 15);
  });

  it('moves while a key is held, and stops immediately on release', () => {
    const simulation = createSimulation('rally');
    const [paddle] = simulation.state.paddles;
    simulation.advance([[STEER, 0, -4]]);
    runSimulation(simulation, 0.2);
    expect(paddle.vx).toBeCloseTo(-780);
    simulation.advance([[STEER, 0, 0]]);
    expect(paddle.vx).toBe(0);
  });

  it('counts a corner or side hit once, without teleporting the ball', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 76, max: 285 }), fc.integer({ min: -10, max: -1 }), (offset, height) => {
        const { simulation, ball, paddle } = createFallingBallFixture(Math.max(offset, 88), height, {
          ballSpeed: 150,
        });
        simulation.advance([[MOVE_TO, 0, 1000]]);
        for (let tick = 0; tick < 90; tick++) {
          simulation.advance([]);
          expect(computeClearance(ball, paddle)).toBeGreaterThan(-1e-6);
          expect(Math.hypot(ball.x - ball.previous.x, ball.y - ball.previous.y)).toBeLessThan(1.3);
        }
        expect(simulation.state.returnCount).toBe(1);
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it('increases the ball speed with each return', () => {
    const simulation = createSimulation('rally');
    runSimulation(simulation, 30, minipongRules.getAutoplayCommands);
    expect(getSpeed(simulation.state.balls[0])).toBeCloseTo(400 * (1 + 0.016 * simulation.state.returnCount));
    expect(simulation.state.returnCount).toBeGreaterThan(8);
  });
});

describe.each([
  ['rally', 1],
  ['versus', 4],
  ['bricks', 16],
])('%s, with extreme parameter values', (mode, level) => {
  const runArbitrary = fc.record({
    seed: fc.nat(),
    ballSpeed: fc.constantFrom(150, 1200),
    paddleWidth: fc.constantFrom(50, 300),
    paddleOffsets: fc.array(fc.integer({ min: -110, max: 110 }), { minLength: 7, maxLength: 7 }),
  });

  it('keeps every ball in the court, outside every obstacle and steeper than 15°', async () => {
    await fc.assert(
      fc.property(runArbitrary, ({ paddleOffsets, ...options }) => {
        const simulation = createSimulation(mode, { level, ...options });
        const worst = { clearance: Infinity, angleDegrees: 0 };
        runSimulation(simulation, 25, ({ balls, walls, paddles, tick, grid = [] }) => {
          const solids = [...walls, ...paddles, ...grid.filter((brick) => brick?.type === 'steel')];
          for (const ball of balls) {
            worst.clearance = Math.min(
              worst.clearance,
              ...solids.map((solid) => computeClearance(ball, solid)),
            );
            worst.angleDegrees = Math.max(worst.angleDegrees, Math.abs(getAngleDegrees(ball)));
          }
          // Erratic movement under the ball produces corner and side hits.
          return [[MOVE_TO, 0, balls[0].x + (paddleOffsets[(tick >> 2) % 7] * options.paddleWidth) / 150]];
        });
        expect(worst.clearance).toBeGreaterThan(-1e-6);
        expect(worst.angleDegrees).toBeLessThan(75.001);
      }),
      { seed: 3, numRuns: 12 },
    );
  });

  it.each([50, 300])('ends without input at paddleWidth=%d', (paddleWidth) => {
    const simulation = createSimulation(mode, { level, paddleWidth });
    runSimulation(simulation, 600);
    expect(simulation.isOver).toBe(true);
  });
});
