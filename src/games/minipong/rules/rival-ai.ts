// The computer opponent. Its paddle has the same physics as a human player's.
import { nextFloatInRange } from '@/engine/random';
import { TICK_SECONDS } from '@/engine/rules';
import { clamp } from '@/math/vector';
import type { Rival } from '../levels/rivals';
import type { MinipongBall } from './ball';
import { isApproaching, predictInterceptX, predictSecondsToPaddle, computeAimedPaddleX } from './prediction';
import type { Paddle } from './paddle';
import type { CourtState } from './court';
import { getBoxCenterX } from '@/math/box';

export interface RivalAiState {
  /** Null while no ball is approaching. */
  secondsUntilPrediction: number | null;
  predictionError: number;
  /** The paddle x at which to hit the ball. Null until the first prediction. */
  targetX: number | null;
  lastTargetX: number;
}

/** To add spin, the paddle waits this far to one side and moves across as the ball arrives. */
const BACKSWING_DISTANCE = 60;
const CORNER_INSET = 50;

function estimateInterceptX(rival: Rival, ball: MinipongBall, paddle: Paddle, { court }: CourtState): number {
  if (rival.prediction === 'currentX') return ball.x;
  if (rival.prediction === 'wallBounces') return predictInterceptX(ball, paddle, court);
  return clamp(
    ball.x + ball.vx * predictSecondsToPaddle(ball, paddle, court),
    court.x,
    court.x + court.width,
  );
}

function chooseTargetX(rival: Rival, interceptX: number, paddle: Paddle, state: CourtState): number {
  if (rival.shotStrategy === 'back' || rival.shotStrategy === 'curve') return interceptX;
  const { court, paddles } = state;
  const aimsLeft = rival.shotStrategy === 'left' || getBoxCenterX(paddles[0]) > getBoxCenterX(court);
  const x = aimsLeft ? court.x + CORNER_INSET : court.x + court.width - CORNER_INSET;
  return computeAimedPaddleX(paddle, interceptX, { x, y: paddles[0].y });
}

function getIdleX(rival: Rival, ai: RivalAiState, { court }: CourtState): number {
  if (rival.idleStrategy === 'stay') return ai.lastTargetX;
  const side = rival.idleStrategy === 'center' ? 0 : Math.sign(ai.lastTargetX - getBoxCenterX(court));
  return getBoxCenterX(court) + (side * court.width) / 4;
}

/** Advances `ai` by one tick and sets `paddle.targetX`. */
export function updateRivalAi(
  rival: Rival,
  ai: RivalAiState,
  paddle: Paddle,
  ball: MinipongBall,
  state: CourtState,
): void {
  if (!isApproaching(ball, paddle)) {
    ai.lastTargetX = ai.targetX ?? ai.lastTargetX;
    ai.secondsUntilPrediction = ai.targetX = null;
    paddle.targetX = getIdleX(rival, ai, state);
    return;
  }
  if (ai.secondsUntilPrediction === null) {
    const maxError = rival.maxErrorFraction * state.speedMultiplier * (paddle.width / 2 + ball.radius);
    ai.predictionError = nextFloatInRange(state.random, -maxError, maxError);
  }
  ai.secondsUntilPrediction = (ai.secondsUntilPrediction ?? rival.reactionSeconds) - TICK_SECONDS;
  if (ai.secondsUntilPrediction <= 0) {
    ai.secondsUntilPrediction = rival.updateIntervalSeconds;
    ai.targetX =
      chooseTargetX(rival, estimateInterceptX(rival, ball, paddle, state), paddle, state) +
      ai.predictionError;
  }
  if (ai.targetX === null) return;
  const directionToCenter = ai.targetX < getBoxCenterX(state.court) ? 1 : -1;
  const isSwinging = predictSecondsToPaddle(ball, paddle, state.court) < BACKSWING_DISTANCE / rival.maxSpeed;
  const swingOffset =
    rival.shotStrategy === 'curve' ? directionToCenter * BACKSWING_DISTANCE * (isSwinging ? -1 : 1) : 0;
  paddle.targetX = ai.targetX + swingOffset;
}
