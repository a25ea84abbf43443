// With TABLE=1 in the environment, this prints the table in docs/reference/game-design.md.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { missileManifest } from '@/games/missile/manifest';
import { LAST_WAVE, getWave } from '@/games/missile/levels/waves';
import { missileRules } from '@/games/missile/rules/rules';
import { createBot, SKILL_PROFILES } from '../../support/missile/bots';
import { runForSeconds, createSimulation } from '../../support/missile/simulation';
import {
  countCityHitsByWave,
  computeMean,
  computeMedian,
  createRangeFromOne,
  runTrial,
} from '../../support/missile/trials';

const SEEDS = createRangeFromOne(9);
const BLOCKS = [1, 2, 3, 4];
const computeSum = (values) => values.reduce((total, value) => total + value, 0);
const isStrictlyIncreasing = (values) =>
  values.every((value, index) => index === 0 || value > values[index - 1]);

function measureBot(botName) {
  const runs = SEEDS.map((seed) => runTrial(botName, { seed }));
  const cityHits = BLOCKS.map((block) => SEEDS.map((seed) => countCityHitsByWave(block, botName, seed)));
  const classicScores = SEEDS.map((seed) => runTrial(botName, { seed, mode: 'classic' }).score);
  return {
    medianWave: computeMedian(runs.map(({ wave }) => wave)),
    medianSeconds: Math.round(computeMedian(runs.map(({ seconds }) => seconds))),
    minSeconds: Math.round(Math.min(...runs.map(({ seconds }) => seconds))),
    medianScore: computeMedian(runs.map(({ score }) => score)),
    cityHitsByBlock: cityHits.map((block) => Number(computeMean(block.map(computeSum)).toFixed(1))),
    cityHitsByWave: cityHits.flatMap((block) =>
      createRangeFromOne(5).map((wave) => computeSum(block.map((run) => run[wave - 1]))),
    ),
    medianClassicScore: computeMedian(classicScores),
    maxClassicScore: Math.max(...classicScores),
  };
}

let table;
beforeAll(() => {
  table = Object.fromEntries(Object.keys(SKILL_PROFILES).map((botName) => [botName, measureBot(botName)]));
}, 120_000);
afterAll(() => {
  if (process.env.TABLE) console.log(table);
});

describe('difficulty', () => {
  it('lets a beginner survive over 90 s, and more skilled bots reach later waves', () => {
    expect(table.beginner.minSeconds).toBeGreaterThan(90);
    expect(Object.values(table).map(({ medianWave }) => medianWave)).toSatisfy(isStrictlyIncreasing);
    expect(table.beginner.medianWave).toBeLessThan(15);
  });

  it('increases with each block of five waves, despite additional upgrades', () => {
    expect(table.beginner.cityHitsByBlock).toSatisfy(isStrictlyIncreasing);
    expect(table.regular.cityHitsByBlock).toEqual(table.regular.cityHitsByBlock.toSorted((a, b) => a - b));
  });

  it('decreases at the start of each block', () => {
    const { cityHitsByWave } = table.beginner;
    for (const firstWaveIndex of [5, 10, 15]) {
      expect(cityHitsByWave[firstWaveIndex]).toBeLessThan(
        Math.max(...cityHitsByWave.slice(firstWaveIndex - 2, firstWaveIndex)),
      );
    }
  });

  it('provides less ammo than raiders in non-boss waves from wave 6, so that chains are required', () => {
    const nonBossWaves = createRangeFromOne(LAST_WAVE + 1)
      .map(getWave)
      .slice(5)
      .filter(({ boss }) => !boss);
    for (const { ammo, spawnGroups } of nonBossWaves) {
      expect(ammo).toBeLessThan(
        computeSum(
          spawnGroups.map(([kind, salvoCount, enemiesPerSalvo]) =>
            kind === 'crate' ? 0 : salvoCount * enemiesPerSalvo,
          ),
        ),
      );
    }
  });

  it.each(SEEDS)('lets autoplay clear all twenty waves with seed %d', (seed) => {
    expect(runTrial('autoplay', { seed }, ({ wave }) => wave > LAST_WAVE).clearedWaveCount).toBe(LAST_WAVE);
  });

  it('eventually defeats autoplay at the maximum missileSpeed and fireRate', () => {
    const [speed, rate] = missileRules.getParameters('defence', 5);
    const config = { level: 5, missileSpeed: speed.max, fireRate: rate.max };
    expect(runTrial('autoplay', config, ({ wave }) => wave > 150).phase).toBe('over');
  });
});

describe('score thresholds', () => {
  const [defenseMode, classicMode] = missileManifest.modes;

  it.each(['beginner', 'regular'])(
    'a %s bot has its highest median score when starting at level 1',
    (botName) => {
      for (const level of [2, 3, 4, 5]) {
        const scores = SEEDS.map((seed) => runTrial(botName, { seed, level }).score);
        expect(computeMedian(scores)).toBeLessThan(table[botName].medianScore);
      }
    },
  );

  it('alternate the medal thresholds with the median scores of the bots', () => {
    const [bronze, silver, gold] = defenseMode.medalThresholds;
    expect([
      bronze,
      table.beginner.medianScore,
      silver,
      table.regular.medianScore,
      gold,
      table.expert.medianScore,
    ]).toSatisfy(isStrictlyIncreasing);
    expect([
      classicMode.medalThresholds[0],
      table.beginner.medianClassicScore,
      classicMode.medalThresholds[1],
      table.expert.medianClassicScore,
    ]).toSatisfy(isStrictlyIncreasing);
    expect(table.expert.medianClassicScore).toBeLessThan(classicMode.medalThresholds[2]);
  });

  it("set the daily goal below a regular bot's median score", () => {
    const { levels, seconds, goal } = missileManifest.daily;
    for (const level of levels) {
      const simulations = SEEDS.map((seed) => createSimulation({ level, seed }));
      for (const simulation of simulations)
        runForSeconds(simulation, seconds, createBot(SKILL_PROFILES.regular, simulation.config.seed));
      expect(computeMedian(simulations.map(({ status }) => status.score))).toBeGreaterThan(goal);
    }
  });
});
