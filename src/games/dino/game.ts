import type { Game } from '@/engine/game';
import { mapInputToCommands } from './input';
import { drawGhost } from './rendering/dino';
import { draw } from './rendering/draw';
import { WORLD_SIZE } from './rendering/layout';
import { handleEvent } from './event-handler';
import { dinoRules } from './rules/rules';
import type { DinoEvent, DinoState } from './rules/state';
import { SOUNDS } from './sounds';
import { describeState } from './description';

export const dinoGame: Game<DinoState, DinoEvent> = {
  ...dinoRules,
  getWorldSize: () => WORLD_SIZE,
  mapInputToCommands,
  draw,
  drawGhost,
  handleEvent,
  sounds: Object.values(SOUNDS),
  describeState,
};
