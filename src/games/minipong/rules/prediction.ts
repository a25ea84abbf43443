// Ball prediction and aiming, for autoplay, rivals and the one-switch assist.
import { atan2Deg } from '@/math/trigonometry';
import { clamp, reflectIntoRange, type Box, type Vector } from '@/math/vector';
import type { MinipongBall } from './ball';
import { getHitDirection, computeHitOffset, getContactY, type Paddle } from './paddle';
import type { CourtState } from './court';

/** A larger angle would need a hit too close to the paddle's end. */
const MAX_AIM_DEGREES = 44;

export function isApproaching(ball: MinipongBall, paddle: Paddle): boolean {
  return ball.vy * getHitDirection(paddle) < 0;
}

/** A ball that is moving away is assumed to bounce off the far end of `court` first. */
export function predictSecondsToPaddle(ball: MinipongBall, paddle: Paddle, court: Box): number {
  const distanceY = Math.max(0, (ball.y - getContactY(paddle)) * getHitDirection(paddle));
  const travelLength = court.height - paddle.height - 2 * ball.radius;
  return (isApproaching(ball, paddle) ? distanceY : 2 * travelLength - distanceY) / (Math.abs(ball.vy) || 1);
}

/** Returns the x at which `ball` will reach `paddle`, assuming no spin and no obstacles except walls. */
export function predictInterceptX(ball: MinipongBall, paddle: Paddle, court: Box): number {
  const unfoldedX = ball.x + ball.vx * predictSecondsToPaddle(ball, paddle, court);
  return reflectIntoRange(unfoldedX, court.x + ball.radius, court.x + court.width - ball.radius);
}

export function findNextArrivingBall({ balls, court }: CourtState, paddle: Paddle): MinipongBall | undefined {
  let nextBall = balls[0];
  for (const ball of balls) {
    if (
      nextBall &&
      predictSecondsToPaddle(ball, paddle, court) < predictSecondsToPaddle(nextBall, paddle, court)
    )
      nextBall = ball;
  }
  return nextBall;
}

/** Returns the paddle's center x that sends a ball arriving at `interceptX` toward `target`. */
export function computeAimedPaddleX(paddle: Paddle, interceptX: number, target: Vector): number {
  const angleDegrees = atan2Deg(target.x - interceptX, Math.abs(target.y - getContactY(paddle)));
  return interceptX - computeHitOffset(paddle, clamp(angleDegrees, -MAX_AIM_DEGREES, MAX_AIM_DEGREES));
}
