import type { PlayerIndex } from '@/engine/input';
import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { clamp } from '@/math/vector';
import { isAwaitingServe } from './ball';
import { computeBricksTargetX } from './bricks';
import { computeHoopTarget } from './hoop-targeting';
import { MOVE_TO, createMoveHoopCommand, SERVE } from './commands';
import type { Paddle } from './paddle';
import { computeRallyTargetX } from './rally';
import { getHumanPaddles, type PaddleModeState, type MinipongState } from './state';
import { computeVersusTargetX } from './versus';
import { getBoxCenterX } from '@/math/box';

/** `paddles` is indexed by player. Player 1 is slower, because otherwise neither would ever score. */
const COMMAND_INTERVAL_TICKS = { paddles: [4, 12], hoop: 12, serve: 60 } as const;
const MAX_STEP_DISTANCE = 48;

/** Returns the best x for the center of the paddle of `player`. */
export function computePaddleTargetX(state: PaddleModeState, player: PlayerIndex): number {
  if (state.mode === 'versus') return computeVersusTargetX(state, player);
  return state.mode === 'bricks' ? computeBricksTargetX(state) : computeRallyTargetX(state);
}

/**
 * Moves `paddle` toward its best position in limited steps, as a person would. Returns no command once it
 * arrives.
 */
function getPaddleStepCommands(state: PaddleModeState, paddle: Paddle): Command[] {
  const { court, tick } = state;
  if (tick % COMMAND_INTERVAL_TICKS.paddles[paddle.player] !== 0) return [];
  const currentX = paddle.targetX ?? getBoxCenterX(paddle);
  const offset = clamp(computePaddleTargetX(state, paddle.player), court.x, court.x + court.width) - currentX;
  const nextX = Math.round(currentX + clamp(offset / 2, -MAX_STEP_DISTANCE, MAX_STEP_DISTANCE));
  return Math.abs(offset) < 3 ? [] : [[MOVE_TO, paddle.player, nextX]];
}

export function getAutoplayCommands(state: MinipongState): readonly Command[] {
  if (state.mode === 'swarm')
    return state.tick % COMMAND_INTERVAL_TICKS.hoop === 0
      ? [createMoveHoopCommand(computeHoopTarget(state))]
      : NO_COMMANDS;
  const isServeTick =
    state.mode === 'bricks' && state.tick % COMMAND_INTERVAL_TICKS.serve === COMMAND_INTERVAL_TICKS.serve - 1;
  if (isServeTick && state.balls.some(isAwaitingServe)) return [[SERVE, 0]];
  return getHumanPaddles(state).flatMap((paddle) => getPaddleStepCommands(state, paddle));
}
