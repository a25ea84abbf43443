import type { Game } from '@/engine/game';
import { mapInputToCommands } from './input';
import { draw } from './rendering/draw';
import { handleEvent } from './event-handler';
import { FIELD_SIZE } from './rules/field';
import { missileRules } from './rules/rules';
import type { MissileEvent, MissileState } from './rules/state';
import { SOUNDS } from './sounds';
import { describeState } from './description';

export const missileGame: Game<MissileState, MissileEvent> = {
  ...missileRules,
  getWorldSize: () => FIELD_SIZE,
  mapInputToCommands,
  draw,
  handleEvent,
  sounds: Object.values(SOUNDS),
  describeState,
};
