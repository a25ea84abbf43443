import { beforeAll, describe, expect, it } from 'vitest';
import { dinoManifest } from '@/games/dino/manifest';
import { createAudioBot, getElapsedSeconds, createVisualBot, SKILL_PROFILES } from '../../support/dino/bots';
import { runSimulation, createSimulation } from '../../support/dino/simulation';

const MAX_RUN_SECONDS = 360;
const createSeeds = (seedCount) => Array.from({ length: seedCount }, (_, index) => index + 1);
const getMedian = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function runTrials(mode, createBot, seedCount, seconds = MAX_RUN_SECONDS) {
  const simulations = createSeeds(seedCount).map((seed) =>
    runSimulation(createSimulation({ mode, seed }), createBot(seed), seconds),
  );
  return {
    seconds: Math.round(getMedian(simulations.map(getElapsedSeconds))),
    score: getMedian(simulations.map(({ status }) => status.score)),
    survivorCount: simulations.filter(({ isOver }) => !isOver).length,
  };
}

describe.each(dinoManifest.modes)('$id, played by bots with human timing', ({ id, medalThresholds }) => {
  let resultsBySkill;
  beforeAll(() => {
    const rows = Object.entries(SKILL_PROFILES).map(([name, skill]) => [
      name,
      runTrials(id, (seed) => createVisualBot(skill, seed), 101),
    ]);
    resultsBySkill = Object.fromEntries(rows);
    if (process.env.TABLE) console.table(resultsBySkill);
  }, 120_000);

  it('a beginner survives 30 s, and survival time increases with skill', () => {
    expect(resultsBySkill.beginner.seconds).toBeGreaterThanOrEqual(30);
    expect(resultsBySkill.regular.seconds).toBeGreaterThan(resultsBySkill.beginner.seconds);
    expect(resultsBySkill.expert.seconds).toBeGreaterThan(resultsBySkill.regular.seconds);
  });

  it('medal thresholds lie between the scores of the skill profiles', () => {
    const [bronze, silver, gold] = medalThresholds;
    expect(resultsBySkill.regular.score).toBeGreaterThan(bronze);
    expect(resultsBySkill.beginner.score).toBeLessThan(silver);
    expect(resultsBySkill.expert.score).toBeGreaterThan(silver);
    expect(resultsBySkill.regular.score).toBeLessThan(gold);
  });
});

it("the regular bot's median score reaches the daily goal", () => {
  const { mode, seconds, goal } = dinoManifest.daily;
  const { score } = runTrials(mode, (seed) => createVisualBot(SKILL_PROFILES.regular, seed), 21, seconds);
  if (process.env.TABLE) console.table({ daily: { score } });
  expect(score).toBeGreaterThanOrEqual(goal);
});

describe('audio-only bot', () => {
  it('survives 270 s on at least 8 of 11 seeds, with a 250 ms reaction time and 40 ms of timing error', () => {
    const result = runTrials('endless', (seed) => createAudioBot(0.04, seed), 11, 270);
    if (process.env.TABLE) console.table({ audioBot: result });
    expect(result.survivorCount).toBeGreaterThanOrEqual(8);
  });

  it('never crashes when its timing is exact', () => {
    for (const { id } of dinoManifest.modes)
      expect(runTrials(id, (seed) => createAudioBot(0, seed), 3).survivorCount).toBe(3);
  });

  it('crashes within 5 s with audio cues off', () => {
    expect(runTrials('endless', (seed) => createAudioBot(0, seed, false), 3).seconds).toBeLessThan(5);
  });
});
