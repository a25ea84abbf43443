import type { PlayerIndex } from '@/engine/input';
import { TICK_SECONDS, type Command } from '@/engine/rules';
import { sweepCircleBox } from '@/physics/swept-collision';
import { moveTowards, clamp, lerp, type Box } from '@/math/vector';
import { BALL_RADIUS, MIN_ELEVATION_DEGREES, launchBall, type MinipongBall } from './ball';
import { MAX_AXIS_VALUE, MOVE_TO, STEER } from './commands';
import { getBoxCenterX } from '@/math/box';

export interface Paddle extends Box {
  kind: 'paddle';
  /** Player 0 is at the bottom of the court, and player 1 at the top. */
  player: PlayerIndex;
  /** The position on the previous tick. */
  previous: { centerX: number };
  vx: number;
  /** An exponential moving average of `vx`, which filters out mouse jitter. */
  smoothedVx: number;
  axisValue: number;
  /** The center x requested by `MOVE_TO`. `STEER` resets it to null. */
  targetX: number | null;
  maxSpeed: number;
  ticksSinceReturn: number;
}

const PADDLE_HEIGHT = 30;
export const KEYBOARD_SPEED = 780;
const POINTER_SPEED = 2600;
const ACCELERATION = 7000;
/** The fraction of the distance to `targetX` that is covered per tick. */
const POINTER_FOLLOW_FRACTION = 0.4;
/**
 * Return angles from vertical: for a hit on the paddle's end, and added by a paddle moving at
 * `KEYBOARD_SPEED`.
 */
const EDGE_ANGLE_DEGREES = 60;
const DRAG_ANGLE_DEGREES = 12;
/** An exactly vertical ball would return to a stationary paddle forever. */
const MIN_ANGLE_DEGREES = 1.5;

export function createPaddle(court: Box, player: PlayerIndex, width: number): Paddle {
  const centerX = court.x + court.width / 2;
  return {
    kind: 'paddle',
    player,
    x: centerX - width / 2,
    y: player === 0 ? court.y + court.height - PADDLE_HEIGHT : court.y,
    width,
    height: PADDLE_HEIGHT,
    previous: { centerX },
    vx: 0,
    smoothedVx: 0,
    axisValue: 0,
    targetX: null,
    maxSpeed: POINTER_SPEED,
    ticksSinceReturn: 1 / TICK_SECONDS,
  };
}

/** Returns the y direction in which `paddle` sends the ball: -1 for up, 1 for down. */
export function getHitDirection(paddle: Paddle): number {
  return paddle.player === 0 ? -1 : 1;
}

/** Returns the y of a ball's center when it touches the face of `paddle`. */
export function getContactY(paddle: Paddle): number {
  return paddle.player === 0 ? paddle.y - BALL_RADIUS : paddle.y + paddle.height + BALL_RADIUS;
}

export function applyCommand(paddle: Paddle, [commandType, , value = 0]: Command, court: Box): void {
  if (commandType === STEER)
    Object.assign(paddle, { axisValue: clamp(value, -MAX_AXIS_VALUE, MAX_AXIS_VALUE), targetX: null });
  if (commandType === MOVE_TO)
    Object.assign(paddle, { axisValue: 0, targetX: clamp(value, court.x, court.x + court.width) });
}

function computeRequestedVelocity(paddle: Paddle): number {
  const { targetX, maxSpeed, axisValue, vx } = paddle;
  if (targetX !== null)
    return clamp(
      ((targetX - getBoxCenterX(paddle)) * POINTER_FOLLOW_FRACTION) / TICK_SECONDS,
      -maxSpeed,
      maxSpeed,
    );
  // Keys accelerate gradually, so that a tap moves a short distance, but stop and reverse immediately.
  return moveTowards(
    axisValue * vx > 0 ? vx : 0,
    (axisValue / MAX_AXIS_VALUE) * KEYBOARD_SPEED,
    ACCELERATION * TICK_SECONDS,
  );
}

/**
 * Moves `paddle` for one tick, stopping at walls and balls. Returns the ball that it collided with, if any.
 */
export function movePaddle(
  paddle: Paddle,
  court: Box,
  balls: readonly MinipongBall[],
): MinipongBall | undefined {
  const requestedX = paddle.x + computeRequestedVelocity(paddle) * TICK_SECONDS;
  let deltaX = clamp(requestedX, court.x, court.x + court.width - paddle.width) - paddle.x;
  let collidedBall: MinipongBall | undefined;
  for (const ball of balls) {
    if (Math.abs(ball.y - paddle.y - paddle.height / 2) >= paddle.height / 2 + ball.radius) continue;
    const hit = sweepCircleBox(ball, { x: -deltaX, y: 0 }, paddle);
    if (!hit) continue;
    deltaX *= hit.fraction;
    collidedBall = ball;
  }
  paddle.previous.centerX = getBoxCenterX(paddle);
  paddle.x += deltaX;
  paddle.vx = deltaX / TICK_SECONDS;
  paddle.smoothedVx = lerp(paddle.smoothedVx, paddle.vx, 0.2);
  paddle.ticksSinceReturn++;
  return collidedBall;
}

/** Returns the offset from a stationary paddle's center at which a ball leaves at `angleDegrees`. */
export function computeHitOffset(paddle: Paddle, angleDegrees: number): number {
  return (angleDegrees / EDGE_ANGLE_DEGREES) * (paddle.width / 2 + BALL_RADIUS);
}

/**
 * Launches `ball` from `paddle`. The hit offset sets the angle; the paddle's velocity adds to it and sets
 * the spin.
 */
export function hitBall(paddle: Paddle, ball: MinipongBall, speed: number): void {
  const drag = clamp(paddle.smoothedVx / KEYBOARD_SPEED, -1, 1);
  const rawAngleDegrees =
    (ball.x - getBoxCenterX(paddle)) / computeHitOffset(paddle, 1) + drag * DRAG_ANGLE_DEGREES;
  const angleDegrees =
    clamp(Math.abs(rawAngleDegrees), MIN_ANGLE_DEGREES, 90 - MIN_ELEVATION_DEGREES) *
    (rawAngleDegrees < 0 ? -1 : 1);
  launchBall(ball, speed, angleDegrees, getHitDirection(paddle));
  ball.spin = drag * getHitDirection(paddle);
  paddle.ticksSinceReturn = 0;
}
