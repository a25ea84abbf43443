import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICK_SECONDS } from '@/engine/rules';
import { FIRE, encodeDirection, MOVE_CROSSHAIR, STEER } from '@/games/missile/rules/commands';
import { FIELD_SIZE, GUN_MARGIN } from '@/games/missile/rules/field';
import { getActiveItems } from '@/games/missile/rules/pool';
import { missileRules } from '@/games/missile/rules/rules';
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

const mode = 'classic';
const [SPEED_PARAMETER, FIRE_RATE_PARAMETER] = missileRules.getParameters(mode, 1);

describe('classic mode', () => {
  it('lasts 60 seconds, and is won only with a nonzero score', () => {
    const [idle, autoplayed] = [createSimulation({ mode }), createSimulation({ mode })];
    runUntil(idle);
    runUntil(autoplayed, missileRules.getAutoplayCommands);
    expect([idle.tick * TICK_SECONDS, idle.status.outcome]).toEqual([60, 'lost']);
    expect([autoplayed.tick * TICK_SECONDS, autoplayed.status.outcome]).toEqual([60, 'won']);
  });

  it('fires vertically from a moving gun, at two thirds of the field height per second', () => {
    const simulation = createEmptyWave({ mode });
    sendCommands(simulation, [[STEER, encodeDirection({ x: 1, y: 0 })]], 0.2);
    sendCommands(simulation, [[FIRE]]);
    const [shot] = getActiveItems(simulation.state.shots);
    const { x, y } = shot;
    runForSeconds(simulation, 1);
    expect(shot.x).toBe(x);
    expect(y - shot.y).toBeCloseTo((FIELD_SIZE.height * 2) / 3);
  });

  it.each([
    [[STEER, encodeDirection({ x: -1, y: 0 })], GUN_MARGIN],
    [[MOVE_CROSSHAIR, 1e9, 0], FIELD_SIZE.width - GUN_MARGIN],
  ])('clamps the gun to the field for command %j', (command, expectedX) => {
    const simulation = createEmptyWave({ mode });
    sendCommands(simulation, [command], 5);
    expect(simulation.state.gun.x).toBeCloseTo(expectedX);
  });

  it('moves the gun to the tapped x before firing', () => {
    const [firedEvent] = filterEvents(
      sendCommands(createEmptyWave({ mode }), [createFireCommand(700)], 0.5),
      'shotFired',
    );
    expect(Math.abs(firedEvent.x - 700)).toBeLessThan(5);
  });

  it('moves every missile on every tick, while others are removed', () => {
    const simulation = createSimulation({ mode, fireRate: FIRE_RATE_PARAMETER.max });
    for (let tick = 0; tick < 1200; tick++) {
      const previousYByShot = new Map(getActiveItems(simulation.state.shots).map((shot) => [shot, shot.y]));
      simulation.advance([[FIRE]]);
      for (const shot of getActiveItems(simulation.state.shots).filter((activeShot) =>
        previousYByShot.has(activeShot),
      )) {
        expect(previousYByShot.get(shot) - shot.y).toBeCloseTo(400 * TICK_SECONDS);
      }
    }
    expect(simulation.state.killCount).toBeGreaterThan(0);
  });

  it('raises the multiplier on every third consecutive hit, and resets it on a miss', () => {
    const simulation = createEmptyWave({ mode });
    const shootBalloon = () => {
      placeEnemy(simulation, 'balloon', 400, 400);
      return filterEvents(sendCommands(simulation, [[FIRE]], 1.5), 'chainEnded')[0].points;
    };
    expect([shootBalloon(), shootBalloon(), shootBalloon(), shootBalloon()]).toEqual([10, 10, 20, 20]);
    expect(filterEvents(sendCommands(simulation, [[FIRE]], 2), 'streakEnded')).toHaveLength(1);
    expect(shootBalloon()).toBe(10);
  });

  it('prevents tunneling at the minimum and maximum missileSpeed', async () => {
    const speeds = fc.constantFrom(SPEED_PARAMETER.min, SPEED_PARAMETER.max);
    const [heights, offsets] = [fc.integer({ min: 90, max: 440 }), fc.integer({ min: -20, max: 20 })];
    const isTargetHit = (missileSpeed, y, offset) => {
      const simulation = createEmptyWave({ mode, missileSpeed });
      placeEnemy(simulation, 'glider', 400 + offset, y);
      sendCommands(simulation, [[FIRE]], 5);
      return simulation.state.killCount === 1 && simulation.state.shots.activeCount === 0;
    };
    await fc.assert(fc.property(speeds, heights, offsets, isTargetHit), { seed: 1 });
  });

  it.each([FIRE_RATE_PARAMETER.min, FIRE_RATE_PARAMETER.default, FIRE_RATE_PARAMETER.max])(
    'fires %d shots per second at that fireRate',
    (fireRate) => {
      const events = runForSeconds(createEmptyWave({ mode, fireRate }), 10, () => [[FIRE]]);
      expect(filterEvents(events, 'shotFired')).toHaveLength(10 * fireRate);
    },
  );
});

describe('object pools', () => {
  it('overwrite the velocity of a reused shot', () => {
    const simulation = createEmptyWave();
    sendCommands(simulation, [createFireCommand(100, 200)], 3);
    const [releasedShot] = simulation.state.shots.items;
    expect(releasedShot.vx).toBeLessThan(0);
    sendCommands(simulation, [createFireCommand(700, 200)]);
    expect(getActiveItems(simulation.state.shots)[0]).toBe(releasedShot);
    expect(releasedShot.vx).toBeGreaterThan(0);
  });

  it('allocate fewer than 70 objects for over 150 shots and kills', () => {
    const simulation = createSimulation({ level: 4 });
    runForSeconds(simulation, 150, missileRules.getAutoplayCommands);
    const { shots, enemies, blasts, shotCount, killCount } = simulation.state;
    expect(Math.min(shotCount, killCount)).toBeGreaterThan(150);
    expect(shots.items.length + enemies.items.length + blasts.items.length).toBeLessThan(70);
  });
});
