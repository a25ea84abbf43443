import type { Rules, RunConfig, RunStatus } from '@/engine/rules';
import { getAutoplayCommands } from './autoplay';
import { getBricksStars, createBricksState, stepBricks } from './bricks';
import type { MinipongEvent } from './events';
import { createRallyState, stepRally } from './rally';
import type { MinipongState } from './state';
import { createSwarmState, stepSwarm } from './swarm';
import { createVersusState, stepVersus, getVersusStars } from './versus';
import { getParameters } from './parameters';

function createInitialState(config: RunConfig): MinipongState {
  if (config.mode === 'versus') return createVersusState(config);
  if (config.mode === 'bricks') return createBricksState(config);
  return config.mode === 'swarm' ? createSwarmState(config) : createRallyState(config);
}

function getStatus(state: MinipongState): RunStatus {
  const { outcome, score } = state;
  if (outcome !== 'won' || state.mode === 'rally' || state.mode === 'swarm') return { outcome, score };
  return { outcome, score, stars: state.mode === 'versus' ? getVersusStars(state) : getBricksStars(state) };
}

export const minipongRules: Rules<MinipongState, MinipongEvent> = {
  rulesVersion: 1,
  getParameters,
  createInitialState,
  step(state, commands, emit) {
    state.tick++;
    if (state.mode === 'rally') stepRally(state, commands, emit);
    else if (state.mode === 'versus') stepVersus(state, commands, emit);
    else if (state.mode === 'bricks') stepBricks(state, commands, emit);
    else stepSwarm(state, commands, emit);
  },
  getStatus,
  getAutoplayCommands,
};
