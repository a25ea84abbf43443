import { createHoopBot, createPaddleBot } from './bots';
import { createSimulation, runSimulation } from './simulation';

const MAX_RUN_SECONDS = 900;

/** Returns one finished simulation for each seed from 1 to `trialCount`. */
export function runTrials(mode, level, skill, trialCount) {
  return Array.from({ length: trialCount }, (_, index) => {
    const simulation = createSimulation(mode, { level, seed: index + 1 });
    const seed = 1000 * level + index;
    runSimulation(
      simulation,
      MAX_RUN_SECONDS,
      mode === 'swarm' ? createHoopBot(skill, seed) : createPaddleBot(skill, seed),
    );
    return simulation;
  });
}

export function computeMatchingFraction(simulations, predicate) {
  return simulations.filter(predicate).length / simulations.length;
}

export function computePointsWonFraction(simulations) {
  const sumPoints = (player) => simulations.reduce((sum, { state }) => sum + state.points[player], 0);
  return sumPoints(0) / (sumPoints(0) + sumPoints(1));
}
