import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { cannonballManifest } from '@/games/cannonball/manifest';
import { getInstructions } from '@/games/cannonball/instructions';
import { CAMPAIGN_LEVELS } from '@/games/cannonball/levels/catalog';
import { SHELL_KINDS } from '@/games/cannonball/levels/level';
import { WORLDS } from '@/games/cannonball/levels/worlds';
import {
  createSimulation,
  runAutoplay,
  playShot,
  countRemainingTargets,
} from '../../support/cannonball/simulation';

const LEVELS = CAMPAIGN_LEVELS.map((definition, index) => ({ ...definition, level: index + 1 }));

test('the manifest level count matches the campaign', () => {
  expect(cannonballManifest.modes[0].levelCount).toBe(LEVELS.length);
});

describe.each(LEVELS)('level $level, $name', ({ level, world, solution }) => {
  test('the solution wins with three stars and needs every step', () => {
    const simulation = runAutoplay(createSimulation('campaign', level));
    expect(simulation.status).toMatchObject({ outcome: 'won', stars: 3 });
    expect(simulation.state.guns[0].shotCount).toBe(solution.length);
    expect(getInstructions(simulation.config, 'en').warning).toBeUndefined();
  });

  test('the solution tolerates a drag error of two pixels in any direction', () => {
    const { min, max } = WORLDS[world].speedRange;
    const speedError = (2 * (max - min)) / 340;
    const aimErrors = [
      [speedError, 0],
      [-speedError, 0],
      [0, 0.5],
      [0, -0.5],
    ];
    for (const [speedOffset, angleOffset] of aimErrors) {
      const simulation = createSimulation('campaign', level);
      for (const [shell, speed, angle] of solution)
        playShot(simulation, [shell, speed + speedOffset, angle + angleOffset]);
      expect(simulation.status.outcome, `${speedOffset} m/s, ${angleOffset}°`).toBe('won');
    }
  });
});

test.each(
  LEVELS.filter(({ name }) => ['flock', 'downhill', 'campfires', 'skipping', 'treasure'].includes(name)),
)('$name requires the shell that it introduces', ({ level, solution }) => {
  const simulation = createSimulation('campaign', level);
  for (const [, speed, angle] of solution) playShot(simulation, ['plain', speed, angle]);
  expect(countRemainingTargets(simulation)).toBeGreaterThan(0);
});

test('the ditch stops a roller until it is filled', () => {
  const { level, solution } = LEVELS.find(({ name }) => name === 'gap');
  const shot = playShot(createSimulation('campaign', level), solution[1]);
  expect(shot.report.result).toBe('short');
  expect(playShot(createSimulation('campaign', level), solution[0]).report.result).toBe('dirtAdded');
});

test.each([
  [2, 3],
  [3, 2],
  [4, 2],
  [5, 1],
])('%i misses and a hit earn %i stars at par 3', (missCount, stars) => {
  const simulation = createSimulation('campaign', 1);
  for (let index = 0; index < missCount; index++) playShot(simulation, ['plain', 40, 45]);
  playShot(simulation, CAMPAIGN_LEVELS[0].solution[0]);
  expect(simulation.status).toMatchObject({ outcome: 'won', stars });
});

test('missing with the last shot loses the level', () => {
  const simulation = createSimulation('campaign', 1);
  const outcomes = Array.from(
    { length: 8 },
    () => playShot(simulation, ['plain', 40, 45]) && simulation.status.outcome,
  );
  expect(outcomes.slice(-2)).toEqual(['playing', 'lost']);
});

test('autoplay scales with gravity, and the instructions warn if the speed is out of range', () => {
  const lowGravitySimulation = createSimulation('campaign', 4, { gravity: 3.7 });
  expect(runAutoplay(lowGravitySimulation).status.stars).toBe(3);
  expect(getInstructions(lowGravitySimulation.config, 'en').warning).toBeUndefined();
  expect(getInstructions(createSimulation('campaign', 11, { gravity: 30 }).config, 'en').warning).toMatch(
    /gravity/,
  );
});

test('every turn ends within 20 seconds, for any shot and gravity', async () => {
  const fraction = fc.oneof(
    fc.constantFrom(0, 1),
    fc.integer({ min: 0, max: 100 }).map((value) => value / 100),
  );
  const shots = fc.array(fc.tuple(fc.constantFrom(...SHELL_KINDS), fraction, fraction), {
    minLength: 3,
    maxLength: 3,
  });
  const property = fc.property(
    fc.constantFrom(...LEVELS),
    fc.constantFrom(1, 9.8, 30),
    shots,
    (definition, gravity, steps) => {
      const simulation = createSimulation('campaign', definition.level, { gravity });
      simulation.state.shellKinds = SHELL_KINDS;
      const { min, max } = WORLDS[definition.world].speedRange;
      for (const [shell, speed, angle] of steps) {
        const startTick = simulation.tick;
        const { report } = playShot(simulation, [shell, min + (max - min) * speed, 90 * angle]);
        expect((simulation.tick - startTick) / TICKS_PER_SECOND).toBeLessThan(20);
        expect(report.missDistance).toBeGreaterThanOrEqual(0);
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 250 });
});

test('groups the campaign by world on the level map', () => {
  const getWorldTitle = (level) =>
    getInstructions({ mode: 'campaign', level, parameters: { gravity: 9.8 } }, 'en').world;
  expect([1, 10, 11, 20, 21, 30].map(getWorldTitle)).toEqual([
    'Earth',
    'Earth',
    'Moon',
    'Moon',
    'Venus',
    'Venus',
  ]);
});
