import type { Game } from '@/engine/game';
import { getAimFromDrag, mapInputToCommands } from './input';
import { describeState } from './description';
import { WORLD_SIZE } from './rendering/camera';
import { draw } from './rendering/draw';
import { handleAimChange, handleEvent } from './event-handler';
import { slingshotRules } from './rules/rules';
import type { SlingshotEvent, SlingshotState } from './rules/state';
import { SOUNDS } from './sounds';

export const slingshotGame: Game<SlingshotState, SlingshotEvent> = {
  ...slingshotRules,
  getWorldSize: () => WORLD_SIZE,
  mapInputToCommands,
  draw,
  handleEvent,
  sounds: Object.values(SOUNDS),
  describeState,
  aimHandler: { getAimFromDrag, handleAimChange },
};
