import { resolveValues } from '@/engine/parameters';
import { Simulation } from '@/engine/simulation';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { minipongRules } from '@/games/minipong/rules/rules';

export function createSimulation(mode, { level = 1, seed = 1, ...parameters } = {}) {
  return new Simulation(minipongRules, {
    mode,
    level,
    seed,
    parameters: resolveValues(minipongRules.getParameters(mode, level), parameters),
  });
}

const getNoCommands = () => [];

/** Advances `simulation` for `seconds` or until it ends, and returns the emitted events. */
export function runSimulation(simulation, seconds, getCommands = getNoCommands) {
  const events = [];
  const endTick = simulation.tick + Math.round(seconds * TICKS_PER_SECOND);
  while (!simulation.isOver && simulation.tick < endTick)
    simulation.advance(getCommands(simulation.state), (event) => events.push(event));
  return events;
}

export const getElapsedSeconds = (simulation) => simulation.tick / TICKS_PER_SECOND;
