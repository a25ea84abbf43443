import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOSS_TIMEOUT_SECONDS, BOSSES } from '@/games/missile/levels/bosses';
import { LAST_WAVE, getWave } from '@/games/missile/levels/waves';
import { createBlast } from '@/games/missile/rules/blasts';
import { createBoss } from '@/games/missile/rules/boss';
import { countStandingCities } from '@/games/missile/rules/cities';
import { SELECT_UPGRADE, FIRE } from '@/games/missile/rules/commands';
import { CITY_X_POSITIONS } from '@/games/missile/rules/field';
import { spawnRaider } from '@/games/missile/rules/spawning';
import { getActiveItems } from '@/games/missile/rules/pool';
import { missileRules } from '@/games/missile/rules/rules';
import { pickOffers, MAX_UPGRADE_LEVELS, UPGRADES } from '@/games/missile/rules/upgrades';
import {
  createEmptyWave,
  createFireCommand,
  filterEvents,
  runUntil,
  runForSeconds,
  placeEnemy,
  sendCommands,
  createSimulation,
} from '../../support/missile/simulation';
import { createRangeFromOne } from '../../support/missile/trials';

function createWaveWithRaider(kind, origin = { x: 335, y: 10 }) {
  const simulation = createEmptyWave();
  spawnRaider(simulation.state, kind, origin, 2);
  return { simulation, state: simulation.state, raider: simulation.state.enemies.items[0] };
}

function runToUpgradeSelection(config) {
  const simulation = createSimulation(config);
  runUntil(simulation, missileRules.getAutoplayCommands, ({ phase }) => phase === 'upgradeSelection');
  return simulation;
}

describe('shots', () => {
  it('detonate once, exactly at the aim point, at the minimum and maximum missileSpeed', async () => {
    const [{ min, max }] = missileRules.getParameters('defence', 1);
    const cells = [fc.integer({ min: 0, max: 200 }), fc.integer({ min: 12, max: 117 })];
    const property = fc.property(fc.constantFrom(min, max), ...cells, (missileSpeed, column, row) => {
      const [x, y] = [4 * column, 4 * row];
      const events = sendCommands(createEmptyWave({ missileSpeed }), [createFireCommand(x, y)], 7);
      expect(filterEvents(events, 'shotDetonated')).toEqual([{ type: 'shotDetonated', x, y }]);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('start chains in which the nth kill scores n times its base points', () => {
    const simulation = createEmptyWave();
    for (const x of [400, 438, 476, 514, 640]) placeEnemy(simulation, 'rocket', x, 200);
    const events = sendCommands(simulation, [createFireCommand(372, 200)], 4);
    expect(filterEvents(events, 'chainEnded')).toMatchObject([{ chainLength: 4, points: 10 + 20 + 30 + 40 }]);
    expect(simulation.state).toMatchObject({ score: 100, bestCombo: 4, enemies: { activeCount: 1 } });
  });

  it('are queued when requested during the reload', () => {
    const simulation = createEmptyWave();
    const events = [
      ...sendCommands(simulation, [createFireCommand(100, 200)], 0.05),
      ...sendCommands(simulation, [createFireCommand(700, 100)], 2),
    ];
    expect(filterEvents(events, 'shotDetonated').map(({ x }) => x)).toEqual([100, 700]);
  });

  it('use up the ammo, which then regenerates to one shot', () => {
    const simulation = createEmptyWave();
    const events = runForSeconds(simulation, 5, () => [[FIRE]]);
    expect(filterEvents(events, 'shotFired')).toHaveLength(getWave(1).ammo);
    expect(filterEvents(events, 'outOfAmmo')).not.toEqual([]);
    runForSeconds(simulation, 10);
    expect(simulation.state.gun.ammo).toBe(1);
  });

  it('are replenished by six when a crate is hit', () => {
    const simulation = createEmptyWave();
    placeEnemy(simulation, 'crate', 400, 200);
    sendCommands(simulation, [createFireCommand(400, 200)], 1);
    expect(simulation.state.gun.ammo).toBe(getWave(1).ammo - 1 + 6);
  });
});

describe('raiders', () => {
  it.each(['rocket', 'bomb', 'bat', 'knight', 'hawk'])('a %s destroys its target city', (kind) => {
    const { simulation } = createWaveWithRaider(kind, { x: 30, y: 100 });
    expect(filterEvents(runForSeconds(simulation, 16), 'cityLost')).toEqual([
      { type: 'cityLost', cityIndex: 2 },
    ]);
  });

  it('a pod splits into three rockets', () => {
    expect(filterEvents(runForSeconds(createWaveWithRaider('pod').simulation, 14), 'cityLost')).toHaveLength(
      3,
    );
  });

  it('a bomb peaks at its apex and lands on the target roof', () => {
    const { simulation, raider } = createWaveWithRaider('bomb', { x: -30, y: 340 });
    let apexY = raider.y;
    runUntil(
      simulation,
      undefined,
      ({ enemies }) => ((apexY = Math.min(apexY, raider.y)), enemies.activeCount === 0),
    );
    expect(apexY).toBeCloseTo(120, 1);
    expect(Math.abs(raider.x - CITY_X_POSITIONS[2])).toBeLessThan(1);
  });

  it('a saucer drops three rockets while crossing the field', () => {
    const simulation = createEmptyWave();
    placeEnemy(simulation, 'saucer', -30, 120, { vx: 66 });
    expect(filterEvents(runForSeconds(simulation, 30), 'raidersReleased')).toHaveLength(3);
    expect(simulation.state.enemies.activeCount).toBe(0);
  });

  it.each([
    ['rocket', 62, 1],
    ['bat', 62, 0],
    ['bat', 10, 1],
  ])('a blast in the path of a %s, %d m ahead, kills %d', (kind, leadDistance, expectedKillCount) => {
    const { simulation, state } = createWaveWithRaider(kind, { x: 335, y: 200 });
    createBlast(state, { x: 335, y: 200 + leadDistance }, 38);
    runForSeconds(simulation, 1);
    expect(state.killCount).toBe(expectedKillCount);
  });

  it('a knight needs two blasts', () => {
    const { simulation, state, raider } = createWaveWithRaider('knight', { x: 335, y: 200 });
    const detonateOnRaider = () => {
      createBlast(state, raider, 38);
      runForSeconds(simulation, 1);
      return state.killCount;
    };
    expect([detonateOnRaider(), detonateOnRaider()]).toEqual([0, 1]);
  });

  it('a hawk hovers for two seconds before it dives', () => {
    const { simulation, raider } = createWaveWithRaider('hawk');
    runUntil(simulation, undefined, () => raider.vy === 0);
    const { y } = raider;
    runForSeconds(simulation, 2);
    expect(raider.y).toBe(y);
    expect(filterEvents(runForSeconds(simulation, 0.3), 'diveStarted')).toHaveLength(1);
  });
});

describe('bosses', () => {
  function createBossWave(name) {
    const simulation = createEmptyWave({ level: 3 });
    simulation.state.boss = createBoss(name);
    simulation.state.gun.ammo = 60;
    return simulation;
  }

  it.each(Object.keys(BOSSES))('autoplay defeats %s after 8 s and before the timeout', (name) => {
    const simulation = createBossWave(name);
    expect(
      filterEvents(runForSeconds(simulation, 8, missileRules.getAutoplayCommands), 'bossDefeated'),
    ).toEqual([]);
    expect(
      filterEvents(
        runForSeconds(simulation, BOSS_TIMEOUT_SECONDS - 8, missileRules.getAutoplayCommands),
        'bossDefeated',
      ),
    ).toHaveLength(1);
  });

  it('take no damage while shielded', () => {
    const simulation = createBossWave('kraken');
    runForSeconds(simulation, 5.6);
    createBlast(simulation.state, simulation.state.boss, 38);
    expect(filterEvents(runForSeconds(simulation, 1), 'hitBlocked')).not.toEqual([]);
    expect(simulation.state.boss.health).toBe(BOSSES.kraken.health);
  });

  it('leave after BOSS_TIMEOUT_SECONDS, which prevents score farming', () => {
    const simulation = createBossWave('baron');
    expect(filterEvents(runForSeconds(simulation, BOSS_TIMEOUT_SECONDS + 4), 'bossEscaped')).toHaveLength(1);
    expect(simulation.state.boss).toBeNull();
  });
});

describe('a run', () => {
  it('has seven raider kinds, and a boss in every fifth wave', () => {
    const waves = createRangeFromOne(LAST_WAVE + 10).map(getWave);
    const kinds = new Set(waves.flatMap(({ spawnGroups }) => spawnGroups.map(([kind]) => kind)));
    expect([...kinds].filter((kind) => kind !== 'crate')).toHaveLength(7);
    expect(waves.flatMap(({ boss }, index) => (boss ? [index + 1] : []))).toEqual([5, 10, 15, 20, 25, 30]);
  });

  it('loses at most three cities per wave, and ends when none is left', () => {
    const simulation = createSimulation({ level: 2 });
    runUntil(simulation);
    expect([countStandingCities(simulation.state), simulation.status.isIdle]).toEqual([3, true]);
    simulation.state.offeredUpgrades[0] = 'bounty';
    sendCommands(simulation, [[SELECT_UPGRADE, 0]], 60);
    expect([countStandingCities(simulation.state), simulation.status.outcome]).toEqual([0, 'lost']);
  });

  it('continues after wave 20 is cleared, and ends as won', () => {
    const simulation = createSimulation({ level: 4 });
    runUntil(simulation, missileRules.getAutoplayCommands, ({ wave }) => wave > LAST_WAVE);
    expect(simulation.status.outcome).toBe('playing');
    runUntil(simulation, ({ phase }) => (phase === 'upgradeSelection' ? [[FIRE]] : []));
    expect(simulation.status.outcome).toBe('won');
  });

  it('awards a bonus for standing cities and unused ammo', () => {
    const simulation = createEmptyWave();
    simulation.state.salvos = [];
    simulation.state.cities[0].isStanding = false;
    simulation.advance([]);
    expect(simulation.state).toMatchObject({ phase: 'tally', score: 5 * 50 + getWave(1).ammo * 10 });
  });
});

describe('upgrades', () => {
  it('offer three distinct choices when all limited upgrades are at their maximum level', () => {
    const { state } = createSimulation();
    for (const upgrade of UPGRADES) state.upgradeLevels[upgrade] = 9;
    for (const city of state.cities) city.hasDome = true;
    expect(pickOffers(state).toSorted()).toEqual(['boosters', 'bounty', 'magazine']);
  });

  it('do not exceed their maximum levels in a run that starts at level 5', () => {
    const { upgradeLevels } = createSimulation({ level: 5 }).state;
    expect(UPGRADES.filter((upgrade) => upgradeLevels[upgrade] > MAX_UPGRADE_LEVELS[upgrade])).toEqual([]);
  });

  it('always offer rebuild when three cities are destroyed', () => {
    for (const seed of createRangeFromOne(20)) {
      const { state } = createSimulation({ seed });
      for (const city of state.cities.slice(3)) city.isStanding = false;
      expect(pickOffers(state)).toContain('rebuild');
    }
  });

  it('ignore FIRE during the input delay, and an invalid offer index', () => {
    const simulation = runToUpgradeSelection();
    sendCommands(simulation, [[FIRE], [SELECT_UPGRADE, 3], [SELECT_UPGRADE, -1], [SELECT_UPGRADE, 0.5]], 1);
    expect(simulation.state.wave).toBe(1);
    sendCommands(simulation, [[FIRE]]);
    expect(simulation.state.wave).toBe(2);
  });

  /**
   * Selects `upgrade`, fires a fixed shot at a row of rockets in the next wave, and returns one measurement
   * per upgrade.
   */
  function measureUpgradeEffects(upgrade) {
    const simulation = runToUpgradeSelection();
    const { state } = simulation;
    state.cities[0].isStanding = false;
    state.offeredUpgrades[0] = upgrade;
    sendCommands(simulation, [[SELECT_UPGRADE, 0]]);
    const [magazine, rebuild] = [state.gun.ammo, countStandingCities(state)];
    for (const x of [380, 400, 420, 440]) placeEnemy(simulation, 'rocket', x, 400);
    const score = state.score;
    sendCommands(simulation, [createFireCommand(400, 400)]);
    const boosters = Math.hypot(state.shots.items[0].vx, state.shots.items[0].vy);
    runForSeconds(simulation, 0.7);
    const [{ maxRadius: burst, lifetimeSeconds: blastDuration }, { maxRadius: chain }] = getActiveItems(
      state.blasts,
    );
    const [salvage, bounty] = [state.gun.ammo - magazine, state.score - score];
    runForSeconds(simulation, 0.6);
    const updraught = -Math.hypot(state.enemies.items[0].vx, state.enemies.items[0].vy);
    const domes = state.cities.filter(({ hasDome }) => hasDome).length;
    return { magazine, rebuild, boosters, burst, blastDuration, chain, salvage, bounty, updraught, domes };
  }

  it.each(UPGRADES)('%s increases the quantity that it affects', (upgrade) => {
    const baseline = measureUpgradeEffects(upgrade === 'domes' ? 'bounty' : 'domes');
    expect(measureUpgradeEffects(upgrade)[upgrade]).toBeGreaterThan(baseline[upgrade] + 0.01);
  });

  it('a dome absorbs one hit', () => {
    const { simulation, state } = createWaveWithRaider('rocket');
    state.cities[2].hasDome = true;
    runForSeconds(simulation, 11);
    expect(state.cities[2]).toEqual({ isStanding: true, hasDome: false });
  });
});
