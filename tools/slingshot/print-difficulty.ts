// `npm run slingshot:difficulty`: prints each level's success rates, and fails if a level is too hard.
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import {
  computeGridSuccessRate,
  computeSuccessRate,
  createPerturbedShots,
} from '../../tests/support/slingshot/bots';

const MIN_GRID_PERCENT = 2;

const toPercent = (fraction: number): number => Math.round(100 * fraction);
const rows = CAMPAIGN_LEVELS.map((level) => ({
  id: level.id,
  par: level.solution.length,
  grid: toPercent(computeGridSuccessRate(level)),
  perturbed: toPercent(computeSuccessRate(level, createPerturbedShots)),
}));
console.table(rows);

const hardLevelIds = rows.filter(({ grid }) => grid < MIN_GRID_PERCENT).map(({ id }) => id);
if (hardLevelIds.length > 0)
  throw new Error(`Grid success rate is below ${MIN_GRID_PERCENT}% in: ${hardLevelIds.join(', ')}`);
