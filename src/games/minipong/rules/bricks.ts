import { nextFloatInRange } from '@/engine/random';
import { TICK_SECONDS, TICKS_PER_SECOND, type Command, type EmitEvent, type RunConfig } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import type { Brick } from '../levels/brick-types';
import { BRICK_LEVELS } from '../levels/brick-levels';
import { createBall, isAwaitingServe, launchBall, rotateVelocity, type MinipongBall } from './ball';
import { findBricksNear, createGrid, detonateBombs, hitBrick, isBreakable, WIDE_COURT } from './brick-grid';
import type { BricksState } from './bricks-state';
import { SERVE } from './commands';
import { copyPosition, type MinipongEvent } from './events';
import {
  predictInterceptX,
  findNextArrivingBall,
  predictSecondsToPaddle,
  computeAimedPaddleX,
} from './prediction';
import { getContactY } from './paddle';
import {
  applyPowerUps,
  updateGifts,
  updatePlanes,
  GIFT_SPEED,
  createPowerUpTimers,
  launchAssistPlaneIfDue,
} from './power-ups';
import { bounceCircle } from '@/physics/swept-move';
import {
  createCourtState,
  stepCourt,
  getBallSpeed,
  applyPaddleCommands,
  isTouchingFloor,
  type CourtCollisionHandler,
  type CourtWall,
} from './court';
import { getBoxCenter, getBoxCenterX } from '@/math/box';

export const INITIAL_LIVES = 3;
/** The safety net reflects a ball just above the floor. */
export const NET: CourtWall = { kind: 'wall', ...WIDE_COURT, y: WIDE_COURT.y + WIDE_COURT.height - 6 };
const AUTO_SERVE_TICKS = 3 * TICKS_PER_SECOND;
const SPEED_INCREASE = { perLevel: 0.012, perFiveLevels: 0.05, perReturn: 0.02, maxFromReturns: 0.45 };
/**
 * A ball that hits neither paddle nor brick for this long is assumed to be in a loop, and is deflected
 * randomly.
 */
const LOOP_TIMEOUT_TICKS = 3 * TICKS_PER_SECOND;
const CLEAR_BONUS = { perLife: 500, perSecond: 20 };

function getServeSpeedMultiplier(level: number): number {
  return (
    1 + SPEED_INCREASE.perLevel * (level - 1) + SPEED_INCREASE.perFiveLevels * Math.floor((level - 1) / 5)
  );
}

function prepareServe(state: BricksState): void {
  const [paddle] = state.paddles;
  const speedMultiplier = getServeSpeedMultiplier(state.level);
  state.balls = [createBall(getBoxCenterX(paddle), getContactY(paddle))];
  state.serveTick = state.tick + AUTO_SERVE_TICKS;
  Object.assign(state, {
    baseSpeedMultiplier: speedMultiplier,
    speedMultiplier,
    chainLength: 0,
    gifts: [],
    powerUpTicks: createPowerUpTimers(),
  });
}

export function createBricksState(config: RunConfig): BricksState {
  const grid = createGrid(getRequiredItem(BRICK_LEVELS, config.level - 1).rows);
  const brickCount = grid.filter(isBreakable).length;
  const state: BricksState = {
    ...createCourtState(config, WIDE_COURT, 1),
    mode: 'bricks',
    grid,
    initialBrickCount: brickCount,
    remainingBrickCount: brickCount,
    lives: INITIAL_LIVES,
    chainLength: 0,
    lastDamageTick: 0,
    serveTick: 0,
    baseSpeedMultiplier: 1,
    gifts: [],
    planes: [],
    fuses: [],
    powerUpTicks: createPowerUpTimers(),
  };
  prepareServe(state);
  return state;
}

/** Returns the time remaining to earn the par time star. */
export function getSecondsUnderPar({ level, tick }: BricksState): number {
  return Math.max(0, getRequiredItem(BRICK_LEVELS, level - 1).parSeconds - Math.floor(tick * TICK_SECONDS));
}

export function getBricksStars(state: BricksState): number {
  return 1 + Number(state.lives === INITIAL_LIVES) + Number(getSecondsUnderPar(state) > 0);
}

function updateServe(state: BricksState, isServeRequested: boolean, emit: EmitEvent<MinipongEvent>): void {
  const ball = state.balls.find(isAwaitingServe);
  if (!ball) return;
  ball.x = getBoxCenterX(state.paddles[0]);
  ball.trail = [];
  if (!isServeRequested && state.tick < state.serveTick) return;
  launchBall(ball, getBallSpeed(state), nextFloatInRange(state.random, -12, 12), -1);
  emit({ type: 'serve', position: copyPosition(ball) });
}

function createCollisionHandler(
  state: BricksState,
  emit: EmitEvent<MinipongEvent>,
): CourtCollisionHandler<Brick> {
  let obstacles: ReturnType<CourtCollisionHandler<Brick>['getObstacles']>[number][] = [];
  return {
    getObstacles(ball) {
      const nearbyBricks = findBricksNear(
        state.grid,
        ball,
        ball.radius + getBallSpeed(state) * TICK_SECONDS + 1,
      );
      obstacles = [...state.walls, ...state.paddles, ...nearbyBricks];
      if (state.powerUpTicks.net > 0) obstacles.push(NET);
      return obstacles;
    },
    onCollision(ball: MinipongBall, brick: Brick, normal: Vector) {
      const isFireball = state.powerUpTicks.fireball > 0;
      const isBroken = hitBrick(state, brick, isFireball ? 'heavy' : 'normal', emit);
      if (isBroken) obstacles.splice(obstacles.indexOf(brick), 1);
      if (isBroken && (isFireball || brick.type === 'glass')) return;
      bounceCircle(ball, normal);
    },
    onReturn() {
      state.chainLength = 0;
      state.baseSpeedMultiplier = Math.min(
        getServeSpeedMultiplier(state.level) + SPEED_INCREASE.maxFromReturns,
        state.baseSpeedMultiplier + SPEED_INCREASE.perReturn / state.balls.length,
      );
    },
  };
}

function removeFallenBalls(state: BricksState, emit: EmitEvent<MinipongEvent>): void {
  const fallenBall = state.balls.find((ball) => isTouchingFloor(state, ball));
  if (!fallenBall) return;
  if (state.balls.length > 1) {
    state.balls = state.balls.filter((ball) => ball !== fallenBall);
    return removeFallenBalls(state, emit);
  }
  if (--state.lives === 0) state.outcome = 'lost';
  else prepareServe(state);
  emit({ type: 'miss', position: copyPosition(fallenBall) });
}

export function stepBricks(
  state: BricksState,
  commands: readonly Command[],
  emit: EmitEvent<MinipongEvent>,
): void {
  applyPaddleCommands(state, commands);
  applyPowerUps(state);
  const ticksSinceLastHit = Math.min(state.paddles[0].ticksSinceReturn, state.tick - state.lastDamageTick);
  if (ticksSinceLastHit > 0 && ticksSinceLastHit % LOOP_TIMEOUT_TICKS === 0) {
    for (const ball of state.balls) rotateVelocity(ball, nextFloatInRange(state.random, -0.2, 0.2));
  }
  stepCourt(state, createCollisionHandler(state, emit), emit);
  updateServe(
    state,
    commands.some(([commandType]) => commandType === SERVE),
    emit,
  );
  detonateBombs(state, emit);
  updateGifts(state, emit);
  launchAssistPlaneIfDue(state, emit);
  updatePlanes(state, emit);
  if (state.remainingBrickCount > 0) return removeFallenBalls(state, emit);
  state.outcome = 'won';
  state.score += CLEAR_BONUS.perLife * state.lives + CLEAR_BONUS.perSecond * getSecondsUnderPar(state);
  emit({ type: 'cleared', position: getBoxCenter(state.court) });
}

/** Returns the best paddle x: under a gift if there is time to catch it, otherwise aiming at a low brick. */
export function computeBricksTargetX(state: BricksState): number {
  const [paddle] = state.paddles;
  const ball = findNextArrivingBall(state, paddle);
  // Cycling through the last few bricks eventually finds a path around steel.
  const brick = state.grid
    .filter(isBreakable)
    .at(-1 - ((state.returnCount * 5) % Math.min(state.remainingBrickCount, 7)));
  if (!ball || !brick || isAwaitingServe(ball)) return getBoxCenterX(paddle);
  const spareSeconds = predictSecondsToPaddle(ball, paddle, state.court) - 0.45;
  const gift = state.gifts.find(({ y }) => (paddle.y - y) / GIFT_SPEED < Math.min(1, spareSeconds));
  if (gift) return gift.x;
  return computeAimedPaddleX(paddle, predictInterceptX(ball, paddle, state.court), getBoxCenter(brick));
}
