// TABLE=1 prints the tables in docs/reference/game-design.md.
import { afterAll, describe, expect, it } from 'vitest';
import { minipongManifest } from '@/games/minipong/manifest';
import { RIVALS } from '@/games/minipong/levels/rivals';
import { INITIAL_LIVES } from '@/games/minipong/rules/bricks';
import { getMedian } from '../../bench/harness/statistics';
import { createPaddleBot, SKILLS } from '../../support/minipong/bots';
import { createSimulation, runSimulation, getElapsedSeconds } from '../../support/minipong/simulation';
import { measureShotsPerPoint, TACTICS } from '../../support/minipong/tactics';
import { computeMatchingFraction, computePointsWonFraction, runTrials } from '../../support/minipong/trials';

const table = {};
const toPercent = (fraction) => Math.round(100 * fraction);
const isStrictlyIncreasing = (values) =>
  values.every((value, index) => index === 0 || value > values[index - 1]);

/** Calls `measure` for each skill, and stores the results as row `name` of `table`. */
function measureRow(name, measure) {
  table[name] = Object.fromEntries(Object.keys(SKILLS).map((skill) => [skill, measure(skill)]));
  return table[name];
}

afterAll(() => process.env.TABLE && console.table(table));

describe.each(['rally', 'swarm'])('%s', (mode) => {
  it('lasts over 30 s for the beginner bot, and awards one medal tier per skill', () => {
    const runs = Object.fromEntries(
      Object.keys(SKILLS).map((skill) => [skill, runTrials(mode, 1, SKILLS[skill], 15)]),
    );
    const seconds = measureRow(`${mode}: seconds`, (skill) =>
      Math.round(getMedian(runs[skill].map(getElapsedSeconds))),
    );
    const scores = measureRow(`${mode}: score`, (skill) =>
      getMedian(runs[skill].map(({ status }) => status.score)),
    );
    const [bronze, silver, gold] = minipongManifest.modes.find(({ id }) => id === mode).medalThresholds;
    expect(seconds.beginner).toBeGreaterThan(30);
    expect([bronze, scores.beginner, silver, scores.regular, gold]).toSatisfy(isStrictlyIncreasing);
    expect(scores.expert).toBeGreaterThan(gold);
  });
});

describe('versus', () => {
  it('orders the rivals by increasing difficulty', () => {
    const rows = RIVALS.map(({ id }, index) =>
      measureRow(`${id}: % of points won`, (skill) =>
        toPercent(computePointsWonFraction(runTrials('versus', index + 1, SKILLS[skill], 8))),
      ),
    );
    expect(rows.map(({ beginner }) => -beginner)).toSatisfy(isStrictlyIncreasing);
    expect(rows.map(({ regular }) => -regular)).toSatisfy(isStrictlyIncreasing);
    expect(rows[0].beginner).toBeGreaterThan(70);
    expect(rows[4].expert).toBeGreaterThan(60);
  });

  it.each([
    [1, 'wide', 'straight'],
    [2, 'banked', 'open'],
    [3, 'open', 'straight'],
    [4, 'curved', 'open'],
    [5, 'open', 'sameSide'],
  ])(
    'needs fewer shots per point against rival %d with the %s tactic than with %s',
    (level, counterTactic, baselineTactic) => {
      expect(measureShotsPerPoint(level, TACTICS[counterTactic])).toBeLessThan(
        0.65 * measureShotsPerPoint(level, TACTICS[baselineTactic]),
      );
    },
  );
});

describe('bricks', () => {
  it('costs more lives in each successive group of five levels', () => {
    const rows = [1, 6, 11, 16].map((firstLevel) =>
      measureRow(`levels ${firstLevel}-${firstLevel + 4}: lives lost in 20 runs`, (skill) => {
        const runs = [0, 1, 2, 3, 4].flatMap((levelOffset) =>
          runTrials('bricks', firstLevel + levelOffset, SKILLS[skill], 4),
        );
        return runs.reduce((lostLives, { state }) => lostLives + INITIAL_LIVES - state.lives, 0);
      }),
    );
    expect(rows.map(({ beginner, regular, expert }) => beginner + regular + expert)).toSatisfy(
      isStrictlyIncreasing,
    );
  });

  it('lets the beginner bot clear level 1 in every trial', () => {
    expect(
      computeMatchingFraction(
        runTrials('bricks', 1, SKILLS.beginner, 10),
        ({ status }) => status.outcome === 'won',
      ),
    ).toBe(1);
  });
});

it('sets the daily goal below the median score of the regular bot', () => {
  const { mode, seconds, goal } = minipongManifest.daily;
  const scores = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((seed) => {
    const simulation = createSimulation(mode, { seed });
    runSimulation(simulation, seconds, createPaddleBot(SKILLS.regular, seed));
    return simulation.status.score;
  });
  expect(getMedian(scores)).toBeGreaterThan(goal);
});
