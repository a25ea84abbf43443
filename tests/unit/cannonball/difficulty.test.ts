import { expect, test } from 'vitest';
import { CAMPAIGN_LEVELS } from '@/games/cannonball/levels/catalog';
import { BOTS, playDuel } from '../../support/cannonball/bots';
import { computeSuccessRates } from '../../support/cannonball/success-rates';

// TABLE=1 uses more samples, and prints the tables of docs/reference/game-design.md.
const { TABLE } = process.env;
const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const toPercent = (fraction) => Number((100 * fraction).toFixed(1));

test(
  'the first half of each world has a higher mean success rate than the second',
  { timeout: 900_000 },
  () => {
    const successRates = CAMPAIGN_LEVELS.map((_, index) =>
      computeSuccessRates(index + 1, ...(TABLE ? [30, 20] : [13, 9])),
    );
    if (TABLE)
      console.table(
        successRates.map((stepRates, index) => [
          CAMPAIGN_LEVELS[index].name,
          stepRates.map(toPercent).join(', '),
        ]),
      );
    const minRates = successRates.map((stepRates) => Math.min(...stepRates));
    // Levels that introduce a shell are intentionally easy, so they are excluded.
    const introducesShell = (index) =>
      CAMPAIGN_LEVELS.findIndex(
        ({ shellKinds }) => shellKinds[0] === CAMPAIGN_LEVELS[index].shellKinds[0],
      ) === index;
    const getHalfWorldRates = (startIndex) =>
      minRates.filter((_, index) => index >= startIndex && index < startIndex + 5 && !introducesShell(index));
    for (const startIndex of [0, 10, 20])
      expect(computeMean(getHalfWorldRates(startIndex))).toBeGreaterThan(
        computeMean(getHalfWorldRates(startIndex + 5)),
      );
    expect(Math.min(...minRates.slice(0, 3))).toBeGreaterThan(0.05);
  },
);

test('the win rate decreases with opponent level and increases with bot skill', { timeout: 900_000 }, () => {
  const seeds = Array.from({ length: TABLE ? 200 : 24 }, (_, index) => index + 1);
  const playDuels = (bot, level) => seeds.map((seed) => playDuel(bot, level, seed).status);
  const resultsByBot = Object.entries(BOTS).map(([name, bot]) => [
    name,
    [1, 2, 3].map((level) => playDuels(bot, level)),
  ]);
  const filterWins = (results) => results.filter(({ outcome }) => outcome === 'won');
  const winRates = Object.fromEntries(
    resultsByBot.map(([name, levels]) => [
      name,
      levels.map((results) => toPercent(filterWins(results).length / seeds.length)),
    ]),
  );
  if (TABLE) console.table(winRates);
  expect(winRates.regular[0]).toBeGreaterThan(winRates.regular[1]);
  expect(winRates.regular[1]).toBeGreaterThan(winRates.regular[2]);
  expect(winRates.beginner[0]).toBeGreaterThan(35);
  expect(winRates.beginner[2]).toBeLessThan(20);
  expect(winRates.expert[2]).toBeGreaterThan(50);
});
