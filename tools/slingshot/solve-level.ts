// `npm run slingshot:solve -- <level id>`: searches for the shots that win a level, and prints them.
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { countChickensAfterShots } from '../../tests/support/slingshot/bots';
import { solveLevel } from './solver';

const levelId = process.argv[2];
const level = CAMPAIGN_LEVELS.find(({ id }) => id === levelId);
if (!level)
  throw new Error(
    `Unknown level id "${levelId}". Expected one of: ${CAMPAIGN_LEVELS.map(({ id }) => id).join(', ')}`,
  );

const solution = solveLevel(level);
const chickenCount = countChickensAfterShots(level, solution);
if (chickenCount > 0)
  throw new Error(`No solution found: ${JSON.stringify(solution)} leaves ${chickenCount} chickens.`);
console.log(JSON.stringify(solution));
