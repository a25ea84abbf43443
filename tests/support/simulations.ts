import { ReplayTimeline } from '@/engine/replay-timeline';
import { hashString } from '@/engine/random';
import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { TICKS_PER_SECOND } from '@/engine/rules';

/** The state without the physics engine's world, whose transforms the other fields duplicate. */
export const getPlainState = ({ state }) => ({ ...state, world: undefined });

function collectValues(value) {
  if (typeof value === 'string' || value === undefined) return [];
  return value instanceof Object ? Object.values(value).flatMap(collectValues) : [value];
}

/**
 * Hashes every number and boolean of the state, in order and to the last bit. Field names, nesting and
 * string tags are left out, so that renaming them changes no digest.
 */
export const hashState = (simulation) =>
  hashString(JSON.stringify(collectValues(getPlainState(simulation)))).toString(36);

export function runAutoplay(game, selection, seconds, shouldStop = () => false) {
  const simulation = new Simulation(game, createDefaultConfig(game, selection));
  for (
    let tick = 0;
    tick < seconds * TICKS_PER_SECOND && !simulation.isOver && !shouldStop(simulation);
    tick++
  ) {
    simulation.advance(game.getAutoplayCommands(simulation.state));
  }
  return simulation;
}

export function validateRecording(game, recording) {
  const timeline = new ReplayTimeline(game, recording);
  return { timeline, validationResult: timeline.validate(Infinity) };
}

/** Returns "outcome score hash" for a valid `recording`, and otherwise the validation result. */
export function getReplayResult(game, recording) {
  const { timeline, validationResult } = validateRecording(game, recording);
  const finalSimulation = validationResult === 'valid' ? timeline.createSimulationAtTick(Infinity) : null;
  const result = finalSimulation
    ? `${finalSimulation.status.outcome} ${finalSimulation.status.score} ${hashState(finalSimulation)}`
    : validationResult;
  finalSimulation?.dispose();
  timeline.dispose();
  return result;
}
