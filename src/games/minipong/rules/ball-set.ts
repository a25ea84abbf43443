// The swarm's balls collide only with the four walls, so each coordinate is a triangle wave of time and needs
// no integration. A tick costs the same for 20,000 balls as for 20, and no ball can stick in a wall or tunnel
// through one.
import { nextFloatInRange, nextFloat, type RandomState } from '@/engine/random';
import { reflectIntoRange, type Size, type Vector } from '@/math/vector';

export const ARENA_SIZE: Size = { width: 800, height: 600 };
/** Above this count, balls use `SMALL_RADIUS` so that they have space to move. */
const MAX_LARGE_BALLS = 200;
export const LARGE_RADIUS = 16;
export const SMALL_RADIUS = 8;

export interface BallSet {
  count: number;
  radius: number;
  /** The initial velocities, interleaved: x, y, x, y… */
  velocities: Float32Array;
}

export function createBallSet(random: RandomState, count: number, maxSpeed: number): BallSet {
  const velocities = Float32Array.from(
    { length: 2 * count },
    () => nextFloatInRange(random, maxSpeed / 2, maxSpeed) * (nextFloat(random) < 0.5 ? -1 : 1),
  );
  return { count, radius: count > MAX_LARGE_BALLS ? SMALL_RADIUS : LARGE_RADIUS, velocities };
}

export function computeBallX({ velocities, radius }: BallSet, ballIndex: number, seconds: number): number {
  return reflectIntoRange(
    ARENA_SIZE.width / 2 + (velocities[2 * ballIndex] ?? 0) * seconds,
    radius,
    ARENA_SIZE.width - radius,
  );
}

export function computeBallY({ velocities, radius }: BallSet, ballIndex: number, seconds: number): number {
  return reflectIntoRange(
    ARENA_SIZE.height / 2 + (velocities[2 * ballIndex + 1] ?? 0) * seconds,
    radius,
    ARENA_SIZE.height - radius,
  );
}

export function computeBallPosition(ballSet: BallSet, ballIndex: number, seconds: number): Vector {
  return { x: computeBallX(ballSet, ballIndex, seconds), y: computeBallY(ballSet, ballIndex, seconds) };
}
