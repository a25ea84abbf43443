import { resolveValues } from '@/engine/parameters';
import { Simulation } from '@/engine/simulation';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { createPositionCommand, FIRE_AT_CELL } from '@/games/missile/rules/commands';
import { createBody } from '@/games/missile/rules/motion';
import { acquireItem } from '@/games/missile/rules/pool';
import { missileRules } from '@/games/missile/rules/rules';

export function createSimulation({ mode = 'defence', level = 1, seed = 1, ...values } = {}) {
  return new Simulation(missileRules, {
    mode,
    level,
    seed,
    parameters: resolveValues(missileRules.getParameters(mode, level), values),
  });
}

/**
 * Advances until the run ends, is idle with no commands, or `shouldStop` returns true. Returns the events.
 */
export function runUntil(simulation, commandSource = () => [], shouldStop = () => false) {
  const events = [];
  const emit = (event) => events.push(event);
  while (!shouldStop(simulation.state) && simulation.advance(commandSource(simulation.state), emit));
  return events;
}

export function runForSeconds(simulation, seconds, commandSource) {
  const endTick = simulation.tick + Math.round(seconds * TICKS_PER_SECOND);
  return runUntil(simulation, commandSource, () => simulation.tick >= endTick);
}

/** Creates a simulation without enemies. One salvo scheduled at tick 1e9 keeps the wave from ending. */
export function createEmptyWave(config) {
  const simulation = createSimulation(config);
  Object.assign(simulation.state, { salvos: [{ tick: 1e9, kind: 'rocket', enemyCount: 1 }], boss: null });
  return simulation;
}

/** Adds an enemy at (`x`, `y`). It is stationary unless `fields` sets a velocity. */
export function placeEnemy({ state }, kind, x, y, fields = {}) {
  return acquireItem(state.enemies, {
    ...createBody({ x, y }),
    kind,
    cityIndex: -1,
    ageSeconds: 0,
    behaviorStep: 0,
    survivedBlastId: 0,
    ...fields,
  });
}

/** Applies `commands` on one tick, then advances by `seconds`. Returns the events. */
export function sendCommands(simulation, commands, seconds = 0) {
  const events = [];
  simulation.advance(commands, (event) => events.push(event));
  return [...events, ...runForSeconds(simulation, seconds)];
}

export const createFireCommand = (x, y = 0) => createPositionCommand(FIRE_AT_CELL, { x, y });
export const filterEvents = (events, eventType) => events.filter(({ type }) => type === eventType);
