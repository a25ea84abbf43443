import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { SHELL_KINDS } from '@/games/cannonball/levels/level';
import { cannonballRules } from '@/games/cannonball/rules/rules';
import { FIRE, LOAD } from '@/games/cannonball/rules/commands';

export function createSimulation(mode, level, { seed = 1, ...parameters } = {}) {
  const config = createDefaultConfig(cannonballRules, { mode, level, seed });
  return new Simulation(cannonballRules, { ...config, parameters: { ...config.parameters, ...parameters } });
}

export function createShotCommands([shell, firstAimValue, secondAimValue]) {
  return [
    [LOAD, SHELL_KINDS.indexOf(shell)],
    [FIRE, Math.round(firstAimValue * 100), Math.round(secondAimValue * 100)],
  ];
}

/**
 * Fires `step` (a shell kind and two aim values), advances until the simulation is idle, and returns the
 * shot.
 */
export function playShot(simulation, step, emit?) {
  const gun = simulation.state.guns[simulation.state.activeGunIndex];
  simulation.advance(createShotCommands(step), emit);
  while (simulation.advance([], emit));
  return gun.recentShots.at(-1);
}

export function runAutoplay(simulation, emit?) {
  while (simulation.advance(cannonballRules.getAutoplayCommands(simulation.state), emit));
  return simulation;
}

export const countRemainingTargets = (simulation) =>
  simulation.state.targets.filter(({ lives }) => lives > 0).length;
