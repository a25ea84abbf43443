import { nextFloatInRange } from '@/engine/random';
import { TICK_SECONDS, type Command, type EmitEvent, type RunConfig } from '@/engine/rules';
import type { Circle } from '@/physics/swept-collision';
import { getDistance, reflectIntoRange, type Vector } from '@/math/vector';
import { getLatestModifier, MODIFIER_THRESHOLDS } from '../levels/rally-modifiers';
import { createBall, launchBall, type MinipongBall } from './ball';
import { copyPosition, type MinipongEvent } from './events';
import { predictInterceptX, findNextArrivingBall, computeAimedPaddleX } from './prediction';
import { bounceCircle } from '@/physics/swept-move';
import {
  createCourtState,
  stepCourt,
  getBallSpeed,
  SQUARE_COURT,
  applyPaddleCommands,
  isTouchingFloor,
  type CourtState,
} from './court';
import { getBoxCenterX } from '@/math/box';

interface Bumper extends Circle {
  kind: 'bumper';
  baseX: number;
  lastHitTick: number;
}

interface Star extends Vector {
  /** The x coordinate before reflection at the walls. */
  unfoldedX: number;
  vx: number;
  spawnTick: number;
}

export interface RallyState extends CourtState {
  mode: 'rally';
  stars: Star[];
  bumpers: Bumper[];
  /** Increases with each star, and resets after a flight that collects none. */
  combo: number;
  bestCombo: number;
  returnsSinceStar: number;
  bumperMotionTicks: number;
}

const STAR_RADIUS = 24;
export const BUMPER_RADIUS = 28;
const MAX_COMBO = 8;
const STAR_POINTS = 2;
const STAR_COUNT = 3;
const SPEED_INCREASE_PER_RETURN = 0.016;
const MAX_SPEED_MULTIPLIER = 3;
const NARROW_PADDLE_SCALE = 0.75;
const COURT = SQUARE_COURT;

function createStar(state: RallyState, lane: number): Star {
  const x = nextFloatInRange(state.random, COURT.x + 50, COURT.x + COURT.width - 50);
  const vx =
    state.returnCount < MODIFIER_THRESHOLDS.driftingStars
      ? 0
      : nextFloatInRange(state.random, 25, 55) * (lane % 2 || -1);
  // The lanes run above and below the bumpers, which are high in the court to leave reaction time.
  return { x, y: COURT.y + 45 + lane * 130, unfoldedX: x, vx, spawnTick: state.tick };
}

function createBumper(offsetX: number, offsetY: number): Bumper {
  const x = COURT.x + offsetX;
  return {
    kind: 'bumper',
    x,
    y: COURT.y + offsetY,
    radius: BUMPER_RADIUS,
    baseX: x,
    lastHitTick: -1 / TICK_SECONDS,
  };
}

export function createRallyState(config: RunConfig): RallyState {
  const courtState = createCourtState(config, COURT, 1);
  const state: RallyState = {
    ...courtState,
    mode: 'rally',
    stars: [],
    bumpers: [],
    combo: 0,
    bestCombo: 0,
    returnsSinceStar: 0,
    bumperMotionTicks: 0,
  };
  state.stars = Array.from({ length: STAR_COUNT }, (_, lane) => createStar(state, lane));
  // The first ball falls onto the paddle's initial position.
  const ball = createBall(getBoxCenterX(COURT), COURT.y + 110);
  launchBall(ball, getBallSpeed(state), nextFloatInRange(state.random, -3, 3), 1);
  state.balls.push(ball);
  return state;
}

function activateModifierIfDue(state: RallyState, ball: MinipongBall, emit: EmitEvent<MinipongEvent>): void {
  const modifier = getLatestModifier(state.returnCount);
  if (!modifier || MODIFIER_THRESHOLDS[modifier] !== state.returnCount) return;
  if (modifier === 'driftingStars') state.stars = state.stars.map((_, lane) => createStar(state, lane));
  if (modifier === 'bumper') state.bumpers.push(createBumper(300, 110));
  if (modifier === 'moreBumpers') state.bumpers.push(createBumper(135, 110), createBumper(465, 110));
  if (modifier === 'secondBall' || modifier === 'thirdBall') {
    // The extra ball starts at the ceiling as `ball` leaves the paddle, so that they arrive alternately.
    const extraBall = createBall(ball.x, COURT.y + 20);
    launchBall(extraBall, getBallSpeed(state), nextFloatInRange(state.random, -10, 10), 1);
    state.balls.push(extraBall);
  }
  if (modifier === 'narrowPaddle') {
    const [paddle] = state.paddles;
    paddle.x += (paddle.width * (1 - NARROW_PADDLE_SCALE)) / 2;
    paddle.width *= NARROW_PADDLE_SCALE;
  }
  emit({ type: 'modifier', position: copyPosition(ball) });
}

function handleReturn(state: RallyState, ball: MinipongBall, emit: EmitEvent<MinipongEvent>): void {
  state.score++;
  state.speedMultiplier = Math.min(
    MAX_SPEED_MULTIPLIER,
    state.speedMultiplier + SPEED_INCREASE_PER_RETURN / state.balls.length,
  );
  if (++state.returnsSinceStar > state.balls.length && state.combo > 0) {
    if (state.combo > 1) emit({ type: 'comboLost', position: copyPosition(ball) });
    state.combo = 0;
  }
  activateModifierIfDue(state, ball, emit);
}

function collectStars(state: RallyState, emit: EmitEvent<MinipongEvent>): void {
  state.stars.forEach((star, lane) => {
    star.unfoldedX += star.vx * TICK_SECONDS;
    star.x = reflectIntoRange(star.unfoldedX, COURT.x + 40, COURT.x + COURT.width - 40);
    if (!state.balls.some((ball) => getDistance(ball, star) < STAR_RADIUS + ball.radius)) return;
    state.combo = Math.min(MAX_COMBO, state.combo + 1);
    state.bestCombo = Math.max(state.bestCombo, state.combo);
    state.returnsSinceStar = 0;
    const points = STAR_POINTS * state.combo;
    state.score += points;
    emit({ type: 'star', position: copyPosition(star), points, combo: state.combo });
    state.stars[lane] = createStar(state, lane);
  });
}

export function stepRally(
  state: RallyState,
  commands: readonly Command[],
  emit: EmitEvent<MinipongEvent>,
): void {
  applyPaddleCommands(state, commands);
  if (state.returnCount >= MODIFIER_THRESHOLDS.roamingBumpers) state.bumperMotionTicks++;
  for (const bumper of state.bumpers)
    bumper.x = bumper.baseX + reflectIntoRange(state.bumperMotionTicks * TICK_SECONDS * 45, -55, 55);
  const obstacles = [...state.walls, ...state.paddles, ...state.bumpers];
  stepCourt<Bumper>(
    state,
    {
      getObstacles: () => obstacles,
      onReturn: (ball) => handleReturn(state, ball, emit),
      onCollision(ball, bumper, normal) {
        bounceCircle(ball, normal);
        bumper.lastHitTick = state.tick;
        emit({ type: 'bumper', position: copyPosition(ball) });
      },
    },
    emit,
  );
  if (state.returnCount > 0) collectStars(state, emit);
  const fallenBall = state.balls.find((ball) => isTouchingFloor(state, ball));
  if (!fallenBall) return;
  emit({ type: 'miss', position: copyPosition(fallenBall) });
  if (state.balls.length === 1) state.outcome = 'lost';
  else state.balls = state.balls.filter((ball) => ball !== fallenBall);
}

/** Returns the paddle x that sends the next ball at the star with the smallest angle from vertical. */
export function computeRallyTargetX(state: RallyState): number {
  const [paddle] = state.paddles;
  const ball = findNextArrivingBall(state, paddle);
  if (!ball) return getBoxCenterX(paddle);
  const interceptX = predictInterceptX(ball, paddle, COURT);
  const getSlope = (star: Star): number => Math.abs(star.x - interceptX) / (paddle.y - star.y);
  const targetStar = state.stars.reduce((best, star) => (getSlope(star) < getSlope(best) ? star : best));
  return computeAimedPaddleX(paddle, interceptX, targetStar);
}
