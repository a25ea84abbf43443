import type { Game } from '@/engine/game';
import { mapInputToCommands } from './input';
import { describeState } from './description';
import { handleEvent } from './event-handler';
import type { MinipongEvent } from './rules/events';
import { ARENA_SIZE } from './rules/ball-set';
import { minipongRules } from './rules/rules';
import type { MinipongState } from './rules/state';
import { COURT_WORLD_SIZE } from './rules/court';
import { SOUNDS } from './sounds';
import { draw } from './rendering/draw';

export const minipongGame: Game<MinipongState, MinipongEvent> = {
  ...minipongRules,
  getWorldSize: ({ mode }) => (mode === 'swarm' ? ARENA_SIZE : COURT_WORLD_SIZE),
  mapInputToCommands,
  draw,
  handleEvent,
  sounds: Object.values(SOUNDS),
  describeState,
};
