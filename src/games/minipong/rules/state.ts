import { TWO_PLAYER_LEVEL } from '../levels/rivals';
import type { BricksState } from './bricks-state';
import type { Paddle } from './paddle';
import type { RallyState } from './rally';
import type { SwarmState } from './swarm';
import type { VersusState } from './versus';

export type PaddleModeState = RallyState | VersusState | BricksState;
export type MinipongState = PaddleModeState | SwarmState;

export function isTwoPlayerMatch(state: MinipongState): boolean {
  return state.mode === 'versus' && state.level === TWO_PLAYER_LEVEL;
}

export function getHumanPaddles(state: PaddleModeState): readonly Paddle[] {
  return isTwoPlayerMatch(state) ? state.paddles : [state.paddles[0]];
}
