import {
  reflectVelocity,
  sweepCircleBox,
  sweepCircleCircle,
  type Circle,
  type SweepHit,
} from './swept-collision';
import type { Box, Vector } from '@/math/vector';

export interface MovingCircle extends Circle {
  vx: number;
  vy: number;
}

export type SweepObstacle = Box | Circle;

/** A ball wedged in a gap discards the rest of its move after this many bounces. */
const MAX_BOUNCES = 16;

export function bounceCircle(ball: MovingCircle, normal: Vector): void {
  ({ x: ball.vx, y: ball.vy } = reflectVelocity({ x: ball.vx, y: ball.vy }, normal));
}

function sweepObstacle(ball: Circle, displacement: Vector, obstacle: SweepObstacle): SweepHit | null {
  if ('radius' in obstacle) return sweepCircleCircle(ball, displacement, obstacle);
  const margin = ball.radius + Math.abs(displacement.x) + Math.abs(displacement.y);
  const [x, y] = [ball.x - obstacle.x, ball.y - obstacle.y];
  const isNear =
    x >= -margin && y >= -margin && x <= obstacle.width + margin && y <= obstacle.height + margin;
  return isNear ? sweepCircleBox(ball, displacement, obstacle) : null;
}

/**
 * Moves `ball` for `seconds` with continuous collision detection. `onCollision` is called at each contact,
 * and must deflect the ball or remove the target from `obstacles`.
 */
export function moveSwept<Target extends SweepObstacle>(
  ball: MovingCircle,
  seconds: number,
  obstacles: readonly Target[],
  onCollision: (normal: Vector, target: Target) => void = (normal) => bounceCircle(ball, normal),
): void {
  let remainingSeconds = seconds;
  for (let bounceCount = 0; bounceCount < MAX_BOUNCES; bounceCount++) {
    const displacement = { x: ball.vx * remainingSeconds, y: ball.vy * remainingSeconds };
    let earliest: { hit: SweepHit; target: Target } | undefined;
    for (const target of obstacles) {
      const hit = sweepObstacle(ball, displacement, target);
      if (hit && (!earliest || hit.fraction < earliest.hit.fraction)) earliest = { hit, target };
    }
    const fraction = earliest?.hit.fraction ?? 1;
    ball.x += displacement.x * fraction;
    ball.y += displacement.y * fraction;
    if (!earliest) return;
    remainingSeconds *= 1 - fraction;
    onCollision(earliest.hit.normal, earliest.target);
  }
}
