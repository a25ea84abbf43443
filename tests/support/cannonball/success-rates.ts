import { CAMPAIGN_LEVELS } from '@/games/cannonball/levels/catalog';
import { WORLDS } from '@/games/cannonball/levels/worlds';
import { createSimulation, playShot, countRemainingTargets } from './simulation';

/**
 * For each step of the solution of `level`, returns the fraction of a `speedCount` by `angleCount` grid of
 * aims that removes at least as many targets. A step that removes none is evaluated together with the next.
 */
export function computeSuccessRates(level, speedCount, angleCount) {
  const { world, solution } = CAMPAIGN_LEVELS[level - 1];
  const { min, max } = WORLDS[world].speedRange;
  const simulation = createSimulation('campaign', level);
  return solution.map((step, index) => {
    const checkpoint = simulation.fork();
    playShot(simulation, step);
    const followUp =
      countRemainingTargets(simulation) === countRemainingTargets(checkpoint) ? solution[index + 1] : null;
    const countTargetsAfter = (shot) => {
      const trial = checkpoint.fork();
      playShot(trial, shot);
      if (followUp && !trial.isOver) playShot(trial, followUp);
      return countRemainingTargets(trial);
    };
    const expectedCount = countTargetsAfter(step);
    let successCount = 0;
    for (let row = 0.5; row < speedCount; row++) {
      for (let column = 0.5; column < angleCount; column++) {
        if (
          countTargetsAfter([step[0], min + ((max - min) * row) / speedCount, (90 * column) / angleCount]) <=
          expectedCount
        )
          successCount++;
      }
    }
    return successCount / (speedCount * angleCount);
  });
}
