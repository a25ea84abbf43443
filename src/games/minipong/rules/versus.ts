import type { PlayerIndex } from '@/engine/input';
import { nextFloatInRange } from '@/engine/random';
import { TICKS_PER_SECOND, type Command, type EmitEvent, type RunConfig } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { RIVALS } from '../levels/rivals';
import { createBall, isAwaitingServe, launchBall } from './ball';
import { copyPosition, type MinipongEvent } from './events';
import { isApproaching, predictInterceptX, computeAimedPaddleX } from './prediction';
import { getHitDirection } from './paddle';
import { updateRivalAi, type RivalAiState } from './rival-ai';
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

export interface VersusState extends CourtState {
  mode: 'versus';
  points: [number, number];
  /** The next serve. `angleDegrees` is measured from vertical. */
  serve: { receiver: PlayerIndex; angleDegrees: number; tick: number };
  rivalAi: RivalAiState;
}

export const POINTS_TO_WIN = 7;
/** The maximum points conceded for two stars and for three stars. */
export const STAR_CONCEDED_LIMITS = [4, 1] as const;
const SERVE_DELAY_TICKS = 1.25 * TICKS_PER_SECOND;
const SPEED_INCREASE_PER_RETURN = 0.07;
const MAX_SPEED_MULTIPLIER = 4.5;
const SCORE_VALUES = { perReturn: 5, perPoint: 100, perMarginPoint: 50 };
const COURT = SQUARE_COURT;

function prepareServe(state: VersusState, receiver: PlayerIndex): void {
  state.balls = [createBall(getBoxCenterX(COURT), COURT.y + COURT.height / 2)];
  state.serve = {
    receiver,
    angleDegrees: nextFloatInRange(state.random, -25, 25),
    tick: state.tick + SERVE_DELAY_TICKS,
  };
  state.speedMultiplier = 1;
  state.returnCount = 0;
}

export function createVersusState(config: RunConfig): VersusState {
  const state: VersusState = {
    ...createCourtState(config, COURT, 2),
    mode: 'versus',
    points: [0, 0],
    serve: { receiver: 0, angleDegrees: 0, tick: 0 },
    rivalAi: {
      secondsUntilPrediction: null,
      predictionError: 0,
      targetX: null,
      lastTargetX: getBoxCenterX(COURT),
    },
  };
  const rival = RIVALS[config.level - 1];
  if (rival) getRequiredItem(state.paddles, 1).maxSpeed = rival.maxSpeed;
  prepareServe(state, 0);
  return state;
}

function awardPoint(state: VersusState, player: PlayerIndex): void {
  const { points } = state;
  points[player]++;
  if (player === 0) state.score += SCORE_VALUES.perPoint;
  if (points[player] < POINTS_TO_WIN) return prepareServe(state, player === 0 ? 1 : 0);
  if (player === 0) state.score += SCORE_VALUES.perMarginPoint * (points[0] - points[1]);
  // A two-player match ends as `'won'` whichever player wins.
  state.outcome = player === 1 && RIVALS[state.level - 1] ? 'lost' : 'won';
}

export function stepVersus(
  state: VersusState,
  commands: readonly Command[],
  emit: EmitEvent<MinipongEvent>,
): void {
  const { serve, paddles } = state;
  const [rival, ball] = [RIVALS[state.level - 1], getRequiredItem(state.balls, 0)];
  applyPaddleCommands(state, commands, rival ? 1 : 2);
  if (rival) updateRivalAi(rival, state.rivalAi, getRequiredItem(paddles, 1), ball, state);
  if (isAwaitingServe(ball) && state.tick >= serve.tick) {
    launchBall(
      ball,
      getBallSpeed(state),
      serve.angleDegrees,
      -getHitDirection(getRequiredItem(paddles, serve.receiver)),
    );
    emit({ type: 'serve', position: copyPosition(ball) });
  }
  const obstacles = [...state.walls, ...paddles];
  stepCourt<never>(
    state,
    {
      getObstacles: () => obstacles,
      onReturn(_, { player }) {
        state.speedMultiplier = Math.min(
          MAX_SPEED_MULTIPLIER,
          state.speedMultiplier + SPEED_INCREASE_PER_RETURN,
        );
        if (player === 0) state.score += SCORE_VALUES.perReturn;
      },
    },
    emit,
  );
  const player = isTouchingFloor(state, ball) ? 1 : ball.y - ball.radius <= COURT.y ? 0 : null;
  if (player === null) return;
  awardPoint(state, player);
  emit({ type: 'point', position: copyPosition(ball), player });
}

export function getVersusStars({ level, points }: VersusState): number {
  return RIVALS[level - 1] ? 1 + STAR_CONCEDED_LIMITS.filter((limit) => points[1] <= limit).length : 0;
}

/** Returns the paddle x that sends the ball to the corner farthest from the opponent. */
export function computeVersusTargetX({ balls, paddles }: VersusState, player: PlayerIndex): number {
  const [ball, paddle, opponent] = [
    getRequiredItem(balls, 0),
    getRequiredItem(paddles, player),
    getRequiredItem(paddles, 1 - player),
  ];
  if (!isApproaching(ball, paddle)) return getBoxCenterX(COURT);
  const x = getBoxCenterX(opponent) > getBoxCenterX(COURT) ? COURT.x : COURT.x + COURT.width;
  return computeAimedPaddleX(paddle, predictInterceptX(ball, paddle, COURT), { x, y: opponent.y });
}
