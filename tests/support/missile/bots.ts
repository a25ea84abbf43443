// Bots that model human limits: aim error, insufficient lead and a reaction time of at least 250 ms.
import { createRandom, nextIntegerInRange } from '@/engine/random';
import { TICK_SECONDS } from '@/engine/rules';
import { computeInterceptX } from '@/games/missile/rules/autoplay';
import { SELECT_UPGRADE, createPositionCommand, FIRE_AT_CELL } from '@/games/missile/rules/commands';
import { getActiveItems } from '@/games/missile/rules/pool';
import { missileRules } from '@/games/missile/rules/rules';
import { findFiringSolution } from '@/games/missile/rules/targeting';
import { getDistance, lerp } from '@/math/vector';
import { sampleGaussian, REACTION_SECONDS } from '../human-model';

/**
 * `aimError` is a standard deviation in meters, `leadFraction` the fraction of the correct lead that is
 * applied, and `moveSeconds` the time to move the aim by 300 m.
 */
export const SKILL_PROFILES = {
  beginner: { aimError: 30, leadFraction: 0.45, moveSeconds: 0.9, usesUpgradePriority: false },
  regular: { aimError: 19, leadFraction: 0.75, moveSeconds: 0.5, usesUpgradePriority: false },
  expert: { aimError: 11, leadFraction: 0.92, moveSeconds: 0.28, usesUpgradePriority: true },
};

function findClassicSolution(state, delaySeconds) {
  const solutions = getActiveItems(state.enemies)
    .map((target) => ({
      target,
      aimPoint: { x: computeInterceptX(state, target, delaySeconds + 0.1), y: 0 },
    }))
    .filter(({ aimPoint }) => aimPoint.x > 40 && aimPoint.x < 760);
  const computeCost = ({ aimPoint, target }) => Math.abs(aimPoint.x - state.gun.x) + 2 * Math.abs(target.vx);
  return state.shots.activeCount > 0
    ? undefined
    : solutions.toSorted((a, b) => computeCost(a) - computeCost(b))[0];
}

export function createBot({ aimError, leadFraction, moveSeconds, usesUpgradePriority }, seed) {
  const random = createRandom(seed + 1000);
  const sampleError = (standardDeviation) => standardDeviation * sampleGaussian(random);
  let pendingShot = null;

  function planShot(state) {
    const findSolution = (delaySeconds) =>
      state.isClassic ? findClassicSolution(state, delaySeconds) : findFiringSolution(state, delaySeconds);
    const initialSolution = findSolution(REACTION_SECONDS);
    if (!initialSolution) return null;
    const delaySeconds =
      REACTION_SECONDS +
      moveSeconds * Math.sqrt(getDistance(state.crosshair, initialSolution.aimPoint) / 300);
    const { aimPoint, target } = findSolution(delaySeconds) ?? initialSolution;
    // The bot tracks the target exactly while aiming; it underestimates only the lead for the shot's flight
    // time.
    const trackedPosition = {
      x: target.x + target.vx * delaySeconds,
      y: target.y + target.vy * delaySeconds,
    };
    const [effectiveLeadFraction, effectiveAimError] = state.isClassic
      ? [(1 + leadFraction) / 2, aimError * 0.6]
      : [leadFraction, aimError];
    const position = {
      x: lerp(trackedPosition.x, aimPoint.x, effectiveLeadFraction) + sampleError(effectiveAimError),
      y: lerp(trackedPosition.y, aimPoint.y, effectiveLeadFraction) + sampleError(effectiveAimError),
    };
    return {
      delaySeconds,
      command: createPositionCommand(FIRE_AT_CELL, state.isClassic ? { ...position, y: 0 } : position),
    };
  }

  return (state) => {
    if (state.phase !== 'wave') pendingShot = null;
    if (state.phase === 'upgradeSelection')
      return usesUpgradePriority
        ? missileRules.getAutoplayCommands(state)
        : [[SELECT_UPGRADE, nextIntegerInRange(random, 0, 2)]];
    if (!pendingShot && state.phaseTicks % 6 === 0 && !state.gun.queuedShot) pendingShot = planShot(state);
    if (!pendingShot || (pendingShot.delaySeconds -= TICK_SECONDS) > 0) return [];
    const { command } = pendingShot;
    pendingShot = null;
    return [command];
  };
}
