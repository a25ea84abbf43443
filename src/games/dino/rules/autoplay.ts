import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { getNextObstacle, type DinoState } from './state';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from './commands';

/** Releases the input of a completed move: a hop at once, a leap at its apex, a duck after its obstacle. */
export function getReleaseCommands(state: DinoState): readonly Command[] {
  const { runner } = state;
  const move = getNextObstacle(state)?.move;
  if (runner.isDuckHeld && move !== 'duck') return [RELEASE_DUCK];
  const isRising = runner.vy > 0 || runner.jumpBufferTicks > 0;
  return runner.isJumpHeld && !(move === 'leap' && isRising) ? [RELEASE_JUMP] : NO_COMMANDS;
}

/** Starts each obstacle's move at `moveStartX`, which gives the safest trajectory. */
export function getAutoplayCommands(state: DinoState): readonly Command[] {
  const { runner } = state;
  const obstacle = getNextObstacle(state);
  if (obstacle && runner.x >= obstacle.moveStartX && runner.x < obstacle.x && runner.y === 0) {
    if (obstacle.move === 'hop' || obstacle.move === 'leap') return [JUMP];
    if (obstacle.move === 'duck' && !runner.isDuckHeld) return [DUCK];
  }
  return getReleaseCommands(state);
}
