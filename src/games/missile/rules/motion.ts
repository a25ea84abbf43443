import { TICK_SECONDS } from '@/engine/rules';
import { getDistance, type Vector } from '@/math/vector';
import type { MissileBody } from './state';

export function createBody({ x, y }: Vector): MissileBody {
  return { x, y, previous: { x, y }, vx: 0, vy: 0, gravity: 0 };
}

/** Extrapolates the position of `body` by `seconds`, which may be negative. */
export function predictPosition(body: MissileBody, seconds: number): Vector {
  return { x: body.x + body.vx * seconds, y: body.y + (body.vy + (body.gravity * seconds) / 2) * seconds };
}

/** Advances `body` by one tick. Exact for constant gravity. */
export function integrateBody(body: MissileBody): void {
  body.previous.x = body.x;
  body.previous.y = body.y;
  body.x += body.vx * TICK_SECONDS;
  body.y += (body.vy + (body.gravity * TICK_SECONDS) / 2) * TICK_SECONDS;
  body.vy += body.gravity * TICK_SECONDS;
}

export function setVelocityToward(body: MissileBody, target: Vector, speed: number): void {
  const length = getDistance(body, target) || 1;
  body.vx = ((target.x - body.x) / length) * speed;
  body.vy = ((target.y - body.y) / length) * speed;
}

/**
 * Sets velocity and gravity so that `body` peaks at `apexY` and reaches `target`, below it, after `seconds`.
 */
export function setBallisticVelocity(
  body: MissileBody,
  target: Vector,
  apexY: number,
  seconds: number,
): void {
  const [sqrtRise, sqrtFall] = [Math.sqrt(body.y - apexY), Math.sqrt(target.y - apexY)];
  body.gravity = (2 * (sqrtRise + sqrtFall) * (sqrtRise + sqrtFall)) / (seconds * seconds);
  body.vx = (target.x - body.x) / seconds;
  body.vy = -Math.sqrt(2 * body.gravity) * sqrtRise;
}

/** Returns the time until `body` descends to `targetY`, or Infinity if it never does. */
export function computeSecondsToY(body: MissileBody, targetY: number): number {
  const fallDistance = Math.max(0, targetY - body.y);
  const speedSum = body.vy + Math.sqrt(body.vy * body.vy + 2 * body.gravity * fallDistance);
  return speedSum > 0 ? (2 * fallDistance) / speedSum : Infinity;
}
