import { resolveValues } from '@/engine/parameters';
import { Simulation } from '@/engine/simulation';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { createEmptyTrack, appendPattern } from '@/games/dino/rules/track';
import { PARAMETERS, readParameters } from '@/games/dino/rules/parameters';
import { dinoRules } from '@/games/dino/rules/rules';

const DEFAULT_PARAMETERS = readParameters(resolveValues(PARAMETERS));

export const toTicks = (seconds) => Math.round(seconds * TICKS_PER_SECOND);

export function createSimulation({ mode = 'endless', seed = 1, ...values } = {}) {
  return new Simulation(dinoRules, { mode, level: 1, seed, parameters: resolveValues(PARAMETERS, values) });
}

/**
 * Advances `simulation` until the run ends or `seconds` elapse.
 * `player` is `{ getCommands(state), onEvent?(event, state) }`.
 */
export function runSimulation(simulation, player, seconds) {
  const endTick = simulation.tick + toTicks(seconds);
  const emit = (event) => player.onEvent?.(event, simulation.state);
  while (!simulation.isOver && simulation.tick < endTick)
    simulation.advance(player.getCommands(simulation.state), emit);
  return simulation;
}

export const IDLE_PLAYER = { getCommands: () => [] };
export const AUTOPLAY_PLAYER = { getCommands: (state) => dinoRules.getAutoplayCommands(state) };

/** Creates a player that sends each `[tick, command]` pair of `script` on its tick. */
export const createScriptedPlayer = (script) => ({
  getCommands: (state) => script.filter(([tick]) => tick === state.tick).map(([, command]) => command),
});

/** Creates a track from `[pattern, speedLevel]` entries, with the minimum gap between patterns. */
export function createTrack(entries, parameters = DEFAULT_PARAMETERS) {
  const track = createEmptyTrack(true, parameters, 0);
  for (const [pattern, speedLevel] of entries) appendPattern(track, pattern, speedLevel, 0);
  if (track.speedChanges[1]?.startX === 0) track.speedChanges.shift();
  return track;
}

/** Creates a simulation whose track is `pattern` followed by empty ground. */
export function createPatternSimulation(pattern, speedLevel = 0, values = {}) {
  const simulation = createSimulation(values);
  const track = createTrack([[pattern, speedLevel]], simulation.state.track.parameters);
  const segments = [{ index: 0, land: 'desert', startX: 0, duskX: 1e6, endX: 1e6 }];
  simulation.state.track = { ...track, segments, endX: 1e6 };
  return simulation;
}
