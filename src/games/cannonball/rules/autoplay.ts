import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { getLevel } from '../levels/catalog';
import type { CannonballSolutionStep } from '../levels/level';
import { WORLDS, type CannonballWorldId } from '../levels/worlds';
import { computeExactAim } from './auto-aim';
import { getValuesFromAim } from './parameters';
import { getActiveGun, isAwaitingPlayer, getRemainingTargets, type CannonballState } from './state';
import { ROTATE_AND_FIRE, createLoadCommand, createFireCommand } from './commands';

/**
 * Returns the speed factor that preserves a trajectory of `world` under `gravity`. Exact if there is no
 * wind.
 */
export function getSpeedScale(world: CannonballWorldId, gravity: number): number {
  return Math.sqrt(gravity / WORLDS[world].gravity);
}

function getNextSolutionStep(state: CannonballState): CannonballSolutionStep {
  const storedStep =
    state.mode === 'duel'
      ? undefined
      : getLevel(state.mode, state.level).solution[getActiveGun(state).shotCount];
  if (storedStep)
    return [
      storedStep[0],
      storedStep[1] * getSpeedScale(state.world, state.conditions.gravity),
      storedStep[2],
    ];
  const { speed, angle } = computeExactAim(state);
  return [getRemainingTargets(state)[0]?.kind === 'fire' ? 'dirt' : 'plain', speed, angle];
}

/** Plays the level's stored solution, or computes the shot if there is no stored step. */
export function getAutoplayCommands(state: CannonballState): readonly Command[] {
  if (!isAwaitingPlayer(state)) return NO_COMMANDS;
  const [shell, speed, angle] = getNextSolutionStep(state);
  return [
    createLoadCommand(shell),
    createFireCommand(ROTATE_AND_FIRE, state, getValuesFromAim(state, { speed, angle })),
  ];
}
