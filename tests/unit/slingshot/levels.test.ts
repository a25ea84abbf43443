import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { slingshotManifest } from '@/games/slingshot/manifest';
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { CLASSIC_LEVEL } from '@/games/slingshot/levels/classic';
import { GRAVITY } from '@/games/slingshot/rules/parameters';
import { slingshotRules } from '@/games/slingshot/rules/rules';
import { getDistance } from '@/math/vector';
import {
  runAutoplay,
  countChickensAfterShots,
  createSimulation,
  computeSuccessRate,
  createPerturbedShots,
} from '../../support/slingshot/bots';

describe.each([...CAMPAIGN_LEVELS, CLASSIC_LEVEL])('$id', (level) => {
  it('is won with three stars by autoplay, and cleared by firing its solution directly', () => {
    expect(runAutoplay(level).status).toMatchObject({ outcome: 'won', stars: 3 });
    expect(countChickensAfterShots(level, level.solution)).toBe(0);
  });

  it.each([GRAVITY.min, GRAVITY.default, GRAVITY.max])(
    'is stable for 30 s without input at gravity %d',
    (gravity) => {
      const simulation = createSimulation(level, gravity);
      const { state } = simulation;
      const initialPieces = structuredClone(state.pieces);
      for (let tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        // Reset the counter, because the rules skip physics at rest.
        state.elapsedTicks.atRest = 0;
        slingshotRules.step(state, [], () => {});
      }
      simulation.dispose();
      expect(state.score).toBe(0);
      expect(state.pieces.filter(({ health }) => health < 1)).toEqual([]);
      expect(
        Math.max(...state.pieces.map((piece) => getDistance(piece, initialPieces[piece.id]))),
      ).toBeLessThan(0.25);
    },
  );

  it('succeeds with at least half of the perturbed solution shots', () => {
    expect(computeSuccessRate(level, createPerturbedShots)).toBeGreaterThanOrEqual(0.5);
  });
});

it('matches the level count in the manifest, with at least two shots over par in each level', () => {
  expect(CAMPAIGN_LEVELS).toHaveLength(slingshotManifest.modes[0].levelCount);
  expect(CAMPAIGN_LEVELS.filter(({ ammo, solution }) => ammo.length < solution.length + 2)).toEqual([]);
});

it('awards gold in classic mode for a lob, and silver for a flat first shot', () => {
  const [, silver, gold] = slingshotManifest.modes[1].medalThresholds;
  const flatShotScore = runAutoplay({ ...CLASSIC_LEVEL, solution: [[20, 10]] }).status.score;
  expect(flatShotScore).toBeGreaterThanOrEqual(silver);
  expect(flatShotScore).toBeLessThan(gold);
  expect(runAutoplay(CLASSIC_LEVEL).status.score).toBeGreaterThanOrEqual(gold);
});
