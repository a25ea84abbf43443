import type { Game } from '@/engine/game';
import { getAimFromDrag, mapInputToCommands } from './input';
import { draw } from './rendering/draw';
import { VIEW_SIZE } from './rendering/view';
import { handleEvent, handleAimChange } from './event-handler';
import { cannonballRules } from './rules/rules';
import type { CannonballEvent, CannonballState } from './rules/state';
import { describeState } from './description';
import { SOUNDS } from './sounds';

export const cannonballGame: Game<CannonballState, CannonballEvent> = {
  ...cannonballRules,
  getWorldSize: () => VIEW_SIZE,
  mapInputToCommands,
  draw,
  handleEvent,
  sounds: Object.values(SOUNDS),
  describeState,
  aimHandler: { getAimFromDrag, handleAimChange },
};
