import type { MissileState } from './state';

export const MAX_MULTIPLIER = 6;
/** Cleared waves, or consecutive hits in classic mode, that raise the multiplier by 1. */
export const SUCCESSES_PER_MULTIPLIER = 3;
/** The nth kill of a chain scores n times its base points, up to this limit. */
export const MAX_CHAIN_MULTIPLIER = 5;
export const CITY_BONUS = 50;
export const AMMO_BONUS = 10;

/** Depends only on progress in this run, so starting at a later wave gives no score advantage. */
export function getScoreMultiplier(state: MissileState): number {
  const successCount = state.isClassic ? state.streak : state.clearedWaveCount;
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(successCount / SUCCESSES_PER_MULTIPLIER));
}

/**
 * Adds `basePoints`, scaled by the multiplier and the bounty upgrade, to the score. Returns the amount
 * added.
 */
export function awardPoints(state: MissileState, basePoints: number): number {
  const awardedPoints = Math.round(
    basePoints * getScoreMultiplier(state) * (1 + 0.1 * state.upgradeLevels.bounty),
  );
  state.score += awardedPoints;
  return awardedPoints;
}
