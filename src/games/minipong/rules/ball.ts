import { TICK_SECONDS } from '@/engine/rules';
import { cosDeg, RADIANS_PER_DEGREE, sinDeg } from '@/math/trigonometry';
import { getMagnitude, type Vector } from '@/math/vector';
import type { MovingCircle } from '@/physics/swept-move';

export interface MinipongBall extends MovingCircle {
  /** The position on the previous tick. */
  previous: Vector;
  /** From -1 to 1. Positive values curve the path clockwise on screen. */
  spin: number;
  /** Recent positions, newest first. */
  trail: Vector[];
}

export const BALL_RADIUS = 12;
/** The minimum angle from horizontal. A flatter ball would take too long to cross the court. */
export const MIN_ELEVATION_DEGREES = 15;
const MIN_VERTICAL_FRACTION = sinDeg(MIN_ELEVATION_DEGREES);
const MAX_HORIZONTAL_FRACTION = cosDeg(MIN_ELEVATION_DEGREES);
/** The path curvature at `spin` = 1. Spin decays exponentially over `SPIN_DECAY_DISTANCE` cm. */
const SPIN_RADIANS_PER_CM = 0.085 * RADIANS_PER_DEGREE;
const SPIN_DECAY_DISTANCE = 480;
const MAX_TRAIL_POINTS = 7;
const TRAIL_SPACING = 20;

export function createBall(x: number, y: number): MinipongBall {
  return { x, y, radius: BALL_RADIUS, vx: 0, vy: 0, previous: { x, y }, spin: 0, trail: [] };
}

export function isAwaitingServe(ball: MinipongBall): boolean {
  return ball.vy === 0;
}

/** Sets the velocity: `angleDegrees` to the right of vertical, upward (`directionY` = -1) or downward (1). */
export function launchBall(
  ball: MinipongBall,
  speed: number,
  angleDegrees: number,
  directionY: number,
): void {
  ball.vx = speed * sinDeg(angleDegrees);
  ball.vy = speed * cosDeg(angleDegrees) * directionY;
}

/** Scales the velocity to `speed`, and steepens it to at least `MIN_ELEVATION_DEGREES`. */
export function normalizeVelocity(ball: MinipongBall, speed: number): void {
  const currentSpeed = getMagnitude(ball.vx, ball.vy);
  if (Math.abs(ball.vy) > currentSpeed * MIN_VERTICAL_FRACTION) {
    ball.vx *= speed / currentSpeed;
    ball.vy *= speed / currentSpeed;
  } else {
    ball.vx = speed * MAX_HORIZONTAL_FRACTION * (ball.vx < 0 ? -1 : 1);
    ball.vy = speed * MIN_VERTICAL_FRACTION * (ball.vy < 0 ? -1 : 1);
  }
}

/** Rotates the velocity clockwise by `radians`, using the small-angle approximation. */
export function rotateVelocity(ball: MinipongBall, radians: number): void {
  const { vx, vy } = ball;
  ball.vx = vx - vy * radians;
  ball.vy = vy + vx * radians;
}

/** Applies one tick of the Magnus effect: spin accelerates `ball` perpendicular to its velocity. */
export function applySpin(ball: MinipongBall, speed: number): void {
  const tickDistance = speed * TICK_SECONDS;
  rotateVelocity(ball, ball.spin * SPIN_RADIANS_PER_CM * tickDistance);
  ball.spin *= 1 - tickDistance / SPIN_DECAY_DISTANCE;
  normalizeVelocity(ball, speed);
}

export function recordPosition(ball: MinipongBall): void {
  const { x, y, trail } = ball;
  ball.previous.x = x;
  ball.previous.y = y;
  const newestPoint = trail[0];
  if (newestPoint && getMagnitude(x - newestPoint.x, y - newestPoint.y) < TRAIL_SPACING) return;
  if (trail.unshift({ x, y }) > MAX_TRAIL_POINTS) trail.pop();
}
