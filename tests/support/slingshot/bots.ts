import { Simulation } from '@/engine/simulation';
import { USE_ABILITY, FIRE, createShotCommand } from '@/games/slingshot/rules/commands';
import { findProjectileWithAbility } from '@/games/slingshot/rules/flight';
import { slingshotRules } from '@/games/slingshot/rules/rules';
import { getChickens, createLevelState } from '@/games/slingshot/rules/state';

await slingshotRules.resources.load();

export function createSimulation(level, gravity = 9.8) {
  const config = { mode: 'campaign', level: 1, seed: 1, parameters: { gravity } };
  return new Simulation(slingshotRules, config, createLevelState(level, gravity));
}

/** Plays one turn until it ends or no chickens remain. Returns the remaining chicken count. */
export function playTurn(simulation, [speed, angle, abilityX = Infinity], emit?) {
  const { state } = simulation;
  simulation.advance([createShotCommand(FIRE, { speed, angle })], emit);
  while (!simulation.isOver && state.phase !== 'aiming' && state.elapsedTicks.sinceCleared === 0) {
    simulation.advance(findProjectileWithAbility(state)?.x >= abilityX ? [[USE_ABILITY]] : [], emit);
  }
  return getChickens(state).length;
}

/** Runs autoplay on `level` and returns the finished simulation. */
export function runAutoplay(level) {
  const simulation = createSimulation(level);
  while (!simulation.isOver) simulation.advance(slingshotRules.getAutoplayCommands(simulation.state));
  simulation.dispose();
  return simulation;
}

export function countChickensAfterShots(level, shots) {
  const simulation = createSimulation(level);
  const chickenCount = shots.map((shot) => playTurn(simulation, shot)).at(-1);
  simulation.dispose();
  return chickenCount;
}

/** Plays `shot` on a fork of `simulation`. Returns the remaining chicken count and the turn's duration. */
export function evaluateShot(simulation, shot) {
  const forkedSimulation = simulation.fork();
  const chickenCount = playTurn(forkedSimulation, shot);
  forkedSimulation.dispose();
  return { chickenCount, tickCount: forkedSimulation.tick - simulation.tick };
}

function createRange(first, last, step) {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

/** The aims that can reach a structure: 11.5 to 25 m/s in steps of 1.5, and 0 to 72° in steps of 4. */
export const AIM_GRID = createRange(11.5, 25, 1.5).flatMap((speed) =>
  createRange(0, 72, 4).map((angle) => [speed, angle]),
);

/** Returns 12 variants of a shot, with errors of up to 0.3 m/s, 1.5° and 0.8 m in `abilityX`. */
export function createPerturbedShots([speed, angle, abilityX]) {
  return createRange(1, 12, 1).map((sampleNumber) => {
    // An additive low-discrepancy sequence distributes the errors evenly and deterministically.
    const [speedError, angleError, abilityError] = [0.819173, 0.671044, 0.5497].map(
      (stride) => 2 * ((0.5 + sampleNumber * stride) % 1) - 1,
    );
    return [speed + 0.3 * speedError, angle + 1.5 * angleError, abilityX && abilityX + 0.8 * abilityError];
  });
}

/**
 * Returns the minimum, over the turns of `level.solution`, of the fraction of `getAlternativeShots(shot)`
 * that leave no more chickens than `shot`. For par 1, this is the fraction that win.
 */
export function computeSuccessRate(level, getAlternativeShots) {
  const simulation = createSimulation(level);
  const successRates = level.solution.map((shot) => {
    const chickenCounts = getAlternativeShots(shot).map(
      (alternative) => evaluateShot(simulation, alternative).chickenCount,
    );
    const chickenCount = playTurn(simulation, shot);
    return chickenCounts.filter((count) => count <= chickenCount).length / chickenCounts.length;
  });
  simulation.dispose();
  return Math.min(...successRates);
}

export function computeGridSuccessRate(level, grid = AIM_GRID) {
  return computeSuccessRate(level, ([, , abilityX]) => grid.map((aim) => [...aim, abilityX]));
}
