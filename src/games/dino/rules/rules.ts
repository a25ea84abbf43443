import type { Rules } from '@/engine/rules';
import { getAutoplayCommands } from './autoplay';
import { PARAMETERS } from './parameters';
import { getScore } from './scoring';
import { createInitialState, type DinoEvent, type DinoState } from './state';
import { step } from './step';

export const dinoRules: Rules<DinoState, DinoEvent> = {
  rulesVersion: 1,
  getParameters: () => PARAMETERS,
  createInitialState,
  step,
  getStatus: (state) => ({ outcome: state.crash ? 'lost' : 'playing', score: getScore(state) }),
  getAutoplayCommands,
};
