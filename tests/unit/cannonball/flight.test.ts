import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cannonballGame } from '@/games/cannonball/game';
import { getLabRoute } from '@/games/cannonball/components/lab-link';
import { CAMPAIGN_LEVELS } from '@/games/cannonball/levels/catalog';
import { SHELL_KINDS, createWall } from '@/games/cannonball/levels/level';
import { getGroundHeight } from '@/games/cannonball/rules/terrain';
import { solveFlight } from '@/physics/projectile';
import { DEFAULT_EXPERIMENT_CONFIG } from '@/experiment/model/config';
import {
  createSimulation,
  createShotCommands,
  runAutoplay,
  playShot,
} from '../../support/cannonball/simulation';

const getLevelNumber = (levelName) => CAMPAIGN_LEVELS.findIndex(({ name }) => name === levelName) + 1;
const createCampaignSimulation = (name) => createSimulation('campaign', getLevelNumber(name));
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Parses the target offset and the gravity from the state description. */
function parseDescribedValues(simulation) {
  const description = cannonballGame.describeState(simulation.state, 'en');
  const [, x, y, direction] = /([\d.]+) m ahead, ([\d.]+) m (up|down)/.exec(description);
  return {
    x: Number(x),
    y: direction === 'up' ? Number(y) : -y,
    g: Number(/Gravity ([\d.]+)/.exec(description)[1]),
  };
}

describe('a shot calculated from the described values', () => {
  test.each(['firstShot', 'nearAndFar', 'highGround', 'wall', 'smallStep'])(
    'scores a direct hit in %s',
    (name) => {
      const simulation = createCampaignSimulation(name);
      const { x, y, g } = parseDescribedValues(simulation);
      const speed =
        (x / Math.cos(55 * RADIANS_PER_DEGREE)) *
        Math.sqrt(g / (2 * (x * Math.tan(55 * RADIANS_PER_DEGREE) - y)));
      playShot(simulation, ['plain', Number(speed.toFixed(1)), 55]);
      // 500 for the target, and 250 more only for a direct hit.
      expect(simulation.state.score).toBeGreaterThanOrEqual(750);
      expect(simulation.state.score % 100).toBe(50);
    },
  );

  test.each([12, 16, 20])('hits the falling target when aimed directly at it at %i m/s', (speed) => {
    const simulation = createCampaignSimulation('falling');
    const { x, y } = parseDescribedValues(simulation);
    expect(playShot(simulation, ['plain', speed, Math.atan2(y, x) / RADIANS_PER_DEGREE]).report.result).toBe(
      'hit',
    );
  });
});

describe('a miss', () => {
  test('reports the distance short or long', () => {
    const simulation = createCampaignSimulation('firstShot');
    const [short, long] = [playShot(simulation, ['plain', 15, 45]), playShot(simulation, ['plain', 50, 45])];
    expect(short.report).toMatchObject({
      result: 'short',
      missDistance: expect.closeTo(60 - short.touchdown.range, 6),
    });
    // It lands off screen, 6.2 m above the pivot: a level range of 255.1 m, minus 6.4 m.
    expect(long.report).toMatchObject({ result: 'long', missDistance: expect.closeTo(248.7 - 60, 0) });
  });

  test('reports a blocking wall, or a pass below a floating target', () => {
    expect(playShot(createCampaignSimulation('wall'), ['plain', 40, 10]).report).toMatchObject({
      result: 'short',
      isBlocked: true,
    });
    expect(playShot(createCampaignSimulation('satellites'), ['plain', 20, 22]).report.result).toBe('low');
  });

  test('reports the wrong shell kind when the aim is correct', () => {
    const [, speed, angle] = CAMPAIGN_LEVELS[getLevelNumber('campfires') - 1].solution[0];
    expect(playShot(createCampaignSimulation('campfires'), ['plain', speed, angle]).report.result).toBe(
      'wrongShell',
    );
  });

  test('leaves a crater, and only the last three shots are retained', () => {
    const simulation = createCampaignSimulation('firstShot');
    const { x } = playShot(simulation, ['plain', 15, 45]).endPoints[0];
    expect(
      getGroundHeight(simulation.state.initialGround, x) - getGroundHeight(simulation.state.ground, x),
    ).toBeGreaterThan(1);
    for (const speed of [16, 17, 18]) playShot(simulation, ['plain', speed, 45]);
    expect(simulation.state.guns[0].recentShots.map(({ speed }) => speed)).toEqual([16, 17, 18]);
  });
});

test('a moving target resets after a miss, so the same shot produces the same report', () => {
  const simulation = createCampaignSimulation('runaway');
  const first = playShot(simulation, ['plain', 45, 45]);
  expect(simulation.state.targets[0].x).toBe(65);
  expect(playShot(simulation, ['plain', 45, 45]).report).toEqual(first.report);
});

test.each([
  ['campaign', 1, [19.37, 52.5]],
  ['campaign', getLevelNumber('tailwind'), [36, 61]],
  ['campaign', getLevelNumber('smallStep'), [9.1, 30]],
  ['campaign', getLevelNumber('chimney'), [35, 40]],
  ['classic', 1, [10, 20]],
  ['classic', 2, [20, 45]],
])('the lab reproduces a shot in %s level %i', (mode, level, aim) => {
  const simulation = createSimulation(mode, level);
  const shot = playShot(simulation, ['plain', ...aim]);
  const query = new URLSearchParams(getLabRoute(simulation.state, shot).split('?')[1]);
  const values = Object.fromEntries([...query].map(([key, value]) => [key, Number(value)]));
  const { impact } = solveFlight({ ...DEFAULT_EXPERIMENT_CONFIG, ...values });
  expect(impact.x).toBeCloseTo(shot.touchdown.range, 2);
  expect(impact.t).toBeCloseTo(shot.touchdown.time, 2);
});

test('no shell at maximum speed tunnels through a 1 cm wall', async () => {
  const levels = fc.constantFrom(1, 11, 21);
  const [angles, wallPositionsCm] = [fc.integer({ min: 0, max: 60 }), fc.integer({ min: 1400, max: 5000 })];
  const property = fc.property(
    levels,
    fc.constantFrom(...SHELL_KINDS),
    angles,
    wallPositionsCm,
    (level, shell, angle, wallXCm) => {
      const simulation = createSimulation('campaign', level, { gravity: 1 });
      Object.assign(simulation.state, {
        shellKinds: SHELL_KINDS,
        blocks: [createWall(wallXCm / 100, 5000, 0.01)],
      });
      const { endPoints } = playShot(simulation, [shell, 1000, angle]);
      expect(Math.max(...endPoints.map(({ x }) => x))).toBeLessThan(wallXCm / 100);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 200 });
});

describe('the classic levels', () => {
  const getShotResult = (speed, angle) =>
    playShot(createSimulation('classic', 2), ['plain', speed, angle]).report.result;

  test.each([1, 2])('autoplay wins level %i with one shot', (level) => {
    expect(runAutoplay(createSimulation('classic', level)).status).toMatchObject({
      outcome: 'won',
      score: 1450,
    });
  });

  test('25 m/s at 45° hits the hill, and 20 m/s at 45° falls short', () => {
    expect([getShotResult(25, 45), getShotResult(20, 45)]).toEqual(['hit', 'short']);
  });

  test('100 m/s at 14° does not tunnel through the hill, and 21 m/s at 31° falls short', () => {
    expect([getShotResult(100, 14), getShotResult(21, 31)]).toEqual(['hit', 'short']);
  });

  test('the ball stops on the surface of the ground or the target', async () => {
    const createSliderArbitrary = (max) => fc.oneof(fc.constantFrom(0, max), fc.integer({ min: 0, max }));
    const property = fc.property(
      createSliderArbitrary(60),
      createSliderArbitrary(60),
      fc.constantFrom(1, 20, 30),
      (vx, vy, gravity) => {
        const { endPoints, hitCount } = playShot(createSimulation('classic', 1, { gravity }), [
          'plain',
          vx,
          vy,
        ]);
        const [{ x, y }] = endPoints;
        const crateDistance = Math.hypot(Math.max(30 - x, 0, x - 38), Math.max(y - 30, 0));
        expect(hitCount ? crateDistance : y - 10).toBeCloseTo(1, 6);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 150 });
  });

  test('a repeated shot has the same end point, and firing during a flight or after the win is ignored', () => {
    const simulation = createSimulation('classic', 2);
    const first = playShot(simulation, ['plain', 20, 45]);
    simulation.advance(createShotCommands(['plain', 20, 45]));
    expect(playShot(simulation, ['plain', 90, 10]).endPoints).toEqual(first.endPoints);
    playShot(simulation, ['plain', 25, 45]);
    playShot(simulation, ['plain', 25, 45]);
    expect([simulation.status.outcome, simulation.state.guns[0].shotCount]).toEqual(['won', 3]);
  });
});
