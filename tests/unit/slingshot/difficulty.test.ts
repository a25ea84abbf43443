import { expect, it } from 'vitest';
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { AIM_GRID, computeGridSuccessRate, countChickensAfterShots } from '../../support/slingshot/bots';

it('has a grid success rate in the first three levels over twice that of the last three', () => {
  const sampledAims = AIM_GRID.filter((_, index) => index % 5 === 0);
  const computeMeanSuccessRate = (levels) =>
    levels.reduce((sum, level) => sum + computeGridSuccessRate(level, sampledAims), 0) / levels.length;
  const earlySuccessRate = computeMeanSuccessRate(CAMPAIGN_LEVELS.slice(0, 3));
  expect(earlySuccessRate).toBeGreaterThan(0.35);
  expect(computeMeanSuccessRate(CAMPAIGN_LEVELS.slice(-3))).toBeLessThan(earlySuccessRate / 2);
});

it.each([
  [17.5, 25],
  [20, 25],
  [20, 35],
  [25, 10],
])('wins under a quarter of the levels with a fixed shot at %d m/s and %d°', (speed, angle) => {
  const wonLevels = CAMPAIGN_LEVELS.filter((level) => countChickensAfterShots(level, [[speed, angle]]) === 0);
  expect(wonLevels.length, wonLevels.map(({ id }) => id).join()).toBeLessThan(CAMPAIGN_LEVELS.length / 4);
});
