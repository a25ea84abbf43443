import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICK_SECONDS, TICKS_PER_SECOND } from '@/engine/rules';
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { CLASSIC_LEVEL } from '@/games/slingshot/levels/classic';
import {
  createBalloon,
  createBoulder,
  createBox,
  createCrate,
  createHen,
  createPost,
} from '@/games/slingshot/levels/parts';
import { USE_ABILITY, FIRE, createShotCommand } from '@/games/slingshot/rules/commands';
import { ANGLE, GRAVITY, LAUNCH_POSITION, SPEED } from '@/games/slingshot/rules/parameters';
import { DASH_SPEED, predictPosition, getProjectiles } from '@/games/slingshot/rules/flight';
import { slingshotRules } from '@/games/slingshot/rules/rules';
import { getDistance, getMagnitude } from '@/math/vector';
import { runAutoplay, createSimulation, playTurn } from '../../support/slingshot/bots';

const SMALL_LEVELS = CAMPAIGN_LEVELS.filter(({ parts }) => parts.length < 100);
const createRangeArbitrary = ({ min, max }) =>
  fc.oneof(fc.constantFrom(min, max), fc.double({ min, max, noNaN: true }));

/** Creates a level from `parts`, plus an unreachable chicken that prevents a win. */
function createTestSimulation(ammo, parts = [], gravity = 9.8) {
  return createSimulation(
    { id: 'test', ammo: [ammo, ammo], solution: [[0, 0]], parts: [...parts, createHen(-7, 0)] },
    gravity,
  );
}

function advanceTicks(simulation, tickCount, commands = []) {
  for (let tick = 0; tick < tickCount; tick++) simulation.advance(tick === 0 ? commands : []);
}

const createFireCommands = (speed, angle) => [createShotCommand(FIRE, { speed, angle })];
const clonePlainState = ({ state }) => structuredClone({ ...state, world: null });

describe('a shot', () => {
  it('matches the predicted position within 5 mm and the exact parabola within 5 cm', () => {
    const simulation = createTestSimulation('potato');
    advanceTicks(simulation, 2 * TICKS_PER_SECOND, createFireCommands(20, 60));
    const [projectile] = getProjectiles(simulation.state);
    expect(getDistance(projectile, predictPosition({ speed: 20, angle: 60 }, 9.8, 2))).toBeLessThan(0.005);
    expect(getDistance(projectile, { x: 20, y: LAUNCH_POSITION.y + 20 * Math.sqrt(3) - 19.6 })).toBeLessThan(
      0.05,
    );
  });

  it('never tunnels through the thinnest piece', async () => {
    const pieces = CAMPAIGN_LEVELS.flatMap(({ parts }) => parts.filter(({ type }) => type === 'piece'));
    const minThickness = Math.min(...pieces.map(({ width, height }) => Math.min(width, height)));
    const ammoArbitrary = fc.constantFrom('potato', 'peas', 'carrot');
    const wallXArbitrary = fc.double({ min: 5, max: 8, noNaN: true });
    const angleArbitrary = createRangeArbitrary({ min: -10, max: 20 });
    const property = fc.property(ammoArbitrary, wallXArbitrary, angleArbitrary, (kind, x, degrees) => {
      const simulation = createTestSimulation(kind, [createBox('iron', x, 0, minThickness, 16)]);
      advanceTicks(simulation, 5, createFireCommands(SPEED.max, degrees));
      advanceTicks(simulation, 45, [[USE_ABILITY]]);
      const [wall] = simulation.state.pieces;
      const isBeyondWall = (projectile) =>
        (projectile.x - wall.x) * Math.cos(wall.angle) + (projectile.y - wall.y) * Math.sin(wall.angle) > 0;
      expect(wall.x).toBeGreaterThan(x + 0.05);
      expect(getProjectiles(simulation.state).filter(isBeyondWall)).toEqual([]);
      simulation.dispose();
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it('ignores a FIRE command during the flight', () => {
    const [firedOnce, firedTwice] = [createTestSimulation('potato'), createTestSimulation('potato')];
    for (const simulation of [firedOnce, firedTwice])
      advanceTicks(simulation, 30, createFireCommands(15, 45));
    advanceTicks(firedOnce, 30);
    advanceTicks(firedTwice, 30, createFireCommands(25, 0));
    expect(clonePlainState(firedTwice)).toEqual(clonePlainState(firedOnce));
  });
});

describe('a projectile ability', () => {
  function getProjectilesAfterAbility(ammo) {
    const simulation = createTestSimulation(ammo);
    advanceTicks(simulation, 30, createFireCommands(15, 45));
    advanceTicks(simulation, 1, [[USE_ABILITY]]);
    advanceTicks(simulation, 1, [[USE_ABILITY]]);
    return getProjectiles(simulation.state);
  }

  it('splits a pod into three peas, once', () => {
    expect(getProjectilesAfterAbility('peas').map(({ kind }) => kind)).toEqual(['pea', 'pea', 'pea']);
  });

  it('accelerates a carrot to DASH_SPEED', () => {
    const [{ velocity }] = getProjectilesAfterAbility('carrot');
    expect(getMagnitude(velocity.x, velocity.y)).toBeCloseTo(DASH_SPEED, 2);
  });

  it('drops a pumpkin straight down', () => {
    const [{ velocity }] = getProjectilesAfterAbility('pumpkin');
    expect(velocity.x).toBe(0);
    expect(velocity.y).toBeLessThan(-20);
  });

  it('does nothing to a potato', () => {
    expect(getProjectilesAfterAbility('potato')[0].velocity.x).toBeCloseTo(15 * Math.SQRT1_2, 3);
  });
});

describe('damage', () => {
  function getHealthAfterHit(kind) {
    const simulation = createTestSimulation('potato', [createPost(kind, 5, 0, 7)]);
    advanceTicks(simulation, 60, createFireCommands(12, 5));
    return simulation.state.pieces[0].health;
  }

  it('destroys glass, and damages stone less than wood, for the same impact', () => {
    const [glass, wood, stone] = ['glass', 'wood', 'stone'].map(getHealthAfterHit);
    expect(glass).toBe(0);
    expect(stone).toBeGreaterThan(wood + 0.2);
    expect(stone).toBeLessThan(1);
  });

  it('chains explosions between crates, only within the explosion radius', () => {
    const simulation = createTestSimulation('potato', [
      createCrate(10, 0),
      createCrate(13, 0),
      createHen(16, 0),
      createHen(24, 0),
    ]);
    playTurn(simulation, [11, 0]);
    expect(simulation.state.pieces.slice(0, 4).map(({ isRemoved }) => isRemoved)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('drops a load whose rope is cut, without destroying the balloon', () => {
    const simulation = createTestSimulation('potato', [
      createBoulder(8, 2.2, 0.6),
      ...createBalloon(8, 9, 3),
      createHen(8, 0),
    ]);
    playTurn(simulation, [25, 15]);
    const [load, balloon] = simulation.state.pieces;
    expect(simulation.state.ropes[0].isCut).toBe(true);
    expect(load.y).toBeLessThan(2.2);
    expect(balloon.isRemoved).toBe(false);
  });
});

describe('a turn', () => {
  it('ends within 8 s, and within 2 s of coming to rest, for any shot', async () => {
    const shotArbitraries = [
      createRangeArbitrary(SPEED),
      createRangeArbitrary(ANGLE),
      fc.integer({ min: 0, max: 30 }),
    ];
    const property = fc.property(
      fc.constantFrom(...SMALL_LEVELS),
      createRangeArbitrary(GRAVITY),
      ...shotArbitraries,
      (level, gravity, ...aim) => {
        const simulation = createSimulation(level, gravity);
        playTurn(simulation, aim);
        simulation.dispose();
        expect(simulation.tick * TICK_SECONDS).toBeLessThanOrEqual(8);
        expect(simulation.state.elapsedTicks.atRest * TICK_SECONDS).toBeLessThanOrEqual(2);
        expect(getProjectiles(simulation.state).filter(({ y }) => y < 0)).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 80 });
  });

  it('deducts a star and the unused-shot bonus per miss, and loses the level after the last miss', () => {
    const [miss, hit] = [
      [5, 80],
      [20, 10],
    ];
    const results = [[hit], [miss, hit], [miss, miss, hit], [miss, miss, miss]].map((shots) => {
      const simulation = createSimulation(CLASSIC_LEVEL);
      for (const shot of shots) playTurn(simulation, shot);
      advanceTicks(simulation, 3 * TICKS_PER_SECOND);
      return simulation.status;
    });
    expect(results.map(({ outcome, stars }) => stars ?? outcome)).toEqual([3, 2, 1, 'lost']);
    expect(results[0].score - results[1].score).toBe(1000);
  });
});

describe('the physics world', () => {
  it('is null before the first step, and can be disposed twice', () => {
    const simulation = createSimulation(CAMPAIGN_LEVELS[0]);
    expect(simulation.state.world).toBeNull();
    advanceTicks(simulation, 10, createFireCommands(20, 10));
    simulation.dispose();
    simulation.dispose();
    expect(simulation.state.world).toBeNull();
  });

  it.each(['barn', 'airship', 'seesaw', 'castle'])(
    'of %s gives a bit-identical result when cloned on every tick',
    (id) => {
      const level = CAMPAIGN_LEVELS.find((candidate) => candidate.id === id);
      let simulation = createSimulation(level);
      while (!simulation.isOver) {
        simulation.advance(slingshotRules.getAutoplayCommands(simulation.state));
        const copy = simulation.fork();
        simulation.dispose();
        simulation = copy;
      }
      expect(clonePlainState(simulation)).toEqual(clonePlainState(runAutoplay(level)));
    },
  );
});
