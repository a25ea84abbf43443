import { TICK_SECONDS } from '@/engine/rules';
import { WAVES_PER_BLOCK } from '@/games/missile/levels/waves';
import { missileRules } from '@/games/missile/rules/rules';
import { createBot, SKILL_PROFILES } from './bots';
import { runUntil, createSimulation } from './simulation';

export const createRangeFromOne = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const createCommandSource = (botName, seed) =>
  botName === 'autoplay' ? missileRules.getAutoplayCommands : createBot(SKILL_PROFILES[botName], seed);

/** Plays a run to its end or until `shouldStop` returns true. Returns the final state and its duration. */
export function runTrial(botName, config, shouldStop) {
  const simulation = createSimulation(config);
  runUntil(simulation, createCommandSource(botName, config.seed), shouldStop);
  return { ...simulation.state, seconds: simulation.tick * TICK_SECONDS };
}

/**
 * Counts the hits on cities in each wave of `block`. Cities are restored between waves, so all five are
 * played.
 */
export function countCityHitsByWave(block, botName, seed) {
  const simulation = createSimulation({ level: block, seed });
  const commandSource = createCommandSource(botName, seed);
  return createRangeFromOne(WAVES_PER_BLOCK).map(() => {
    const { wave, cities } = simulation.state;
    for (const city of cities) city.isStanding = true;
    const events = runUntil(simulation, commandSource, (state) => state.wave > wave);
    return events.filter(({ type }) => type === 'cityLost' || type === 'domeHit').length;
  });
}
