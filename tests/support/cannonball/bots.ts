import { nextFloatInRange, createRandom } from '@/engine/random';
import { createSimulation, playShot } from './simulation';

/** `initialError` and `speedNoise` are relative speed errors, of a first shot and of every shot. */
export const BOTS = {
  beginner: { initialError: 0.25, speedNoise: 0.07, correctionGain: 0.5 },
  regular: { initialError: 0.15, speedNoise: 0.035, correctionGain: 0.8 },
  expert: { initialError: 0.06, speedNoise: 0.01, correctionGain: 1 },
};

/** Plays a duel like a human: estimates the first speed, then corrects it from each reported miss. */
export function playDuel({ initialError, speedNoise, correctionGain }, level, seed) {
  const random = createRandom(seed * 7919 + level);
  const getNoiseFactor = (fraction) => 1 + nextFloatInRange(random, -fraction, fraction);
  const simulation = createSimulation('duel', level, { seed });
  const [gun, opponent] = simulation.state.guns;
  let lastShot = null;
  while (!simulation.isOver) {
    const range = opponent.x - gun.x;
    const estimatedSpeed =
      (3.3 * Math.sqrt(range) + range / 16 - 0.33 * simulation.state.conditions.wind) *
      getNoiseFactor(initialError);
    const signedMiss = { short: -1, long: 1 }[lastShot?.report.result] * lastShot?.report.missDistance;
    const speed = Number.isNaN(signedMiss)
      ? estimatedSpeed
      : lastShot.speed * (1 - (0.6 * correctionGain * signedMiss) / range);
    lastShot = playShot(simulation, ['plain', speed * getNoiseFactor(speedNoise), 58]);
  }
  return simulation;
}
