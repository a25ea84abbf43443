import {
  AIM_GRID,
  createSimulation,
  playTurn,
  createPerturbedShots,
  evaluateShot,
} from '../../tests/support/slingshot/bots';

const ABILITY_X_CANDIDATES = {
  potato: [undefined],
  peas: [6, 11, 16],
  carrot: [5, 8, 12],
  pumpkin: [17.5, 22, 23.5, 25],
};

function computeMean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Prefers short turns and medium speeds, which make the clearest demonstration. */
function computeTieBreakCost({ shot: [speed], tickCount }) {
  return tickCount + 20 * Math.abs(speed - 17.5);
}

/**
 * Returns the shot whose perturbed variants leave the fewest chickens, among those that leave at least
 * `minChickenCount`.
 */
function findBestShot(simulation, minChickenCount, candidates) {
  const rankShots = (shots) =>
    shots
      .map((shot) => ({ shot, ...evaluateShot(simulation, shot) }))
      .filter(({ chickenCount }) => chickenCount >= minChickenCount)
      .toSorted((a, b) => a.chickenCount - b.chickenCount || computeTieBreakCost(a) - computeTieBreakCost(b))
      .filter(({ chickenCount }, _, [first]) => chickenCount <= first.chickenCount + minChickenCount)
      .slice(0, 6)
      .map(({ shot, chickenCount }) => ({
        shot,
        cost:
          10 * chickenCount +
          computeMean(
            createPerturbedShots(shot).map(
              (perturbedShot) => evaluateShot(simulation, perturbedShot).chickenCount,
            ),
          ),
      }))
      .toSorted((a, b) => a.cost - b.cost);
  const [{ shot, cost }] = rankShots(candidates);
  const nearbyShots = createPerturbedShots(shot).map(([speed, angle, abilityX]) => [
    Math.min(25, Math.round(speed * 10) / 10),
    Math.round(angle * 2) / 2,
    abilityX && Math.round(abilityX * 2) / 2,
  ]);
  return (cost === 0 ? shot : rankShots([shot, ...nearbyShots])[0].shot).filter(
    (value) => value !== undefined,
  );
}

function getGridCandidates(level, turnIndex) {
  const abilityXValues = ABILITY_X_CANDIDATES[level.ammo[turnIndex]];
  return AIM_GRID.map((aim, index) => [...aim, abilityXValues[index % abilityXValues.length]]);
}

/** Searches for the most error-tolerant solution with as many shots as `level.solution`. */
export function solveLevel(level, getCandidates = getGridCandidates) {
  const simulation = createSimulation(level);
  const shots = level.solution.map((_, turnIndex, solution) => {
    const shot = findBestShot(
      simulation,
      turnIndex < solution.length - 1 ? 1 : 0,
      getCandidates(level, turnIndex),
    );
    playTurn(simulation, shot);
    return shot;
  });
  simulation.dispose();
  return shots;
}
