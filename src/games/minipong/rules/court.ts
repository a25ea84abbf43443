// State and physics shared by the three paddle modes: a court with walls, paddles and balls.
import { getParameterValue } from '@/engine/parameters';
import { createRandom, type RandomState } from '@/engine/random';
import { TICK_SECONDS, type Command, type EmitEvent, type RunOutcome, type RunConfig } from '@/engine/rules';
import type { Box, Size, Vector } from '@/math/vector';
import { applySpin, isAwaitingServe, recordPosition, normalizeVelocity, type MinipongBall } from './ball';
import { copyPosition, type MinipongEvent } from './events';
import { createPaddle, getHitDirection, applyCommand, movePaddle, hitBall, type Paddle } from './paddle';
import { moveSwept, bounceCircle, type SweepObstacle } from '@/physics/swept-move';

/** One world unit is 1 cm. */
export const COURT_WORLD_SIZE: Size = { width: 780, height: 680 };
export const SQUARE_COURT: Box = { x: 90, y: 68, width: 600, height: 600 };

export interface CourtWall extends Box {
  kind: 'wall';
}

export interface CourtState {
  level: number;
  tick: number;
  random: RandomState;
  outcome: RunOutcome;
  score: number;
  court: Box;
  walls: CourtWall[];
  paddles: [Paddle, ...Paddle[]];
  balls: MinipongBall[];
  /** The values of the `ballSpeed` and `paddleWidth` parameters. */
  serveSpeed: number;
  paddleWidth: number;
  /** The ball speed as a multiple of `serveSpeed`. */
  speedMultiplier: number;
  /** Paddle hits since the serve. */
  returnCount: number;
}

/** The mode-specific part of collision handling. */
export interface CourtCollisionHandler<ModeObstacle> {
  /** Returns everything that `ball` might hit on this tick, including walls and paddles. */
  getObstacles(ball: MinipongBall): readonly (CourtWall | Paddle | ModeObstacle)[];
  /** Called when `ball` hits a mode-specific obstacle. */
  onCollision?(ball: MinipongBall, obstacle: ModeObstacle, normal: Vector): void;
  onReturn(ball: MinipongBall, paddle: Paddle): void;
}

const WALL_THICKNESS = 100;
/** A wall bounce reverses the spin and removes most of it. */
const WALL_SPIN_FACTOR = -0.4;

export function createCourtState(config: RunConfig, court: Box, paddleCount: 1 | 2): CourtState {
  const { x, y, width, height } = court;
  const sideWall = {
    kind: 'wall',
    y: y - WALL_THICKNESS,
    width: WALL_THICKNESS,
    height: height + 2 * WALL_THICKNESS,
  } as const;
  const ceiling = { kind: 'wall', x, y: y - WALL_THICKNESS, width, height: WALL_THICKNESS } as const;
  const paddleWidth = getParameterValue(config.parameters, 'paddleWidth');
  const bottomPaddle = createPaddle(court, 0, paddleWidth);
  return {
    level: config.level,
    tick: 0,
    random: createRandom(config.seed),
    outcome: 'playing',
    score: 0,
    court,
    walls: [
      { ...sideWall, x: x - WALL_THICKNESS },
      { ...sideWall, x: x + width },
      ...(paddleCount === 1 ? [ceiling] : []),
    ],
    paddles: paddleCount === 1 ? [bottomPaddle] : [bottomPaddle, createPaddle(court, 1, paddleWidth)],
    balls: [],
    serveSpeed: getParameterValue(config.parameters, 'ballSpeed'),
    paddleWidth,
    speedMultiplier: 1,
    returnCount: 0,
  };
}

export function getBallSpeed(state: CourtState): number {
  return state.serveSpeed * state.speedMultiplier;
}

/**
 * Applies each command to its player's paddle. Commands for players from `humanPlayerCount` up are ignored.
 */
export function applyPaddleCommands(
  state: CourtState,
  commands: readonly Command[],
  humanPlayerCount = 1,
): void {
  for (const command of commands) {
    const paddle = state.paddles.find(({ player }) => player === command[1] && player < humanPlayerCount);
    if (paddle) applyCommand(paddle, command, state.court);
  }
}

export function isTouchingFloor({ court }: CourtState, ball: MinipongBall): boolean {
  return ball.y + ball.radius >= court.y + court.height;
}

function isWallOrPaddle(obstacle: { kind: string }): obstacle is CourtWall | Paddle {
  return obstacle.kind === 'wall' || obstacle.kind === 'paddle';
}

/** Advances the paddles and then the balls by one tick. */
export function stepCourt<ModeObstacle extends SweepObstacle & { kind: string }>(
  state: CourtState,
  handler: CourtCollisionHandler<ModeObstacle>,
  emit: EmitEvent<MinipongEvent>,
): void {
  /** Only an approaching ball is returned, so that a corner hit counts once. */
  function tryReturnBall(ball: MinipongBall, paddle: Paddle): boolean {
    if (ball.vy * getHitDirection(paddle) >= 0) return false;
    state.returnCount++;
    handler.onReturn(ball, paddle);
    hitBall(paddle, ball, getBallSpeed(state));
    emit({ type: 'return', position: copyPosition(ball), player: paddle.player, spin: ball.spin });
    return true;
  }

  for (const paddle of state.paddles) {
    const collidedBall = movePaddle(paddle, state.court, state.balls);
    if (collidedBall) tryReturnBall(collidedBall, paddle);
  }
  for (const ball of state.balls) {
    recordPosition(ball);
    if (isAwaitingServe(ball)) continue;
    applySpin(ball, getBallSpeed(state));
    moveSwept(ball, TICK_SECONDS, handler.getObstacles(ball), (normal, obstacle) => {
      if (!isWallOrPaddle(obstacle)) {
        handler.onCollision?.(ball, obstacle, normal);
      } else if (obstacle.kind === 'wall') {
        bounceCircle(ball, normal);
        ball.spin *= WALL_SPIN_FACTOR;
        emit({ type: 'wall', position: copyPosition(ball) });
      } else if (!tryReturnBall(ball, obstacle)) {
        bounceCircle(ball, normal);
      }
    });
    normalizeVelocity(ball, getBallSpeed(state));
  }
}
