import { describe, expect, it } from 'vitest';
import { LivePlayer } from '@/engine/live-player';
import { createRecording } from '@/engine/recording';
import { missileGame } from '@/games/missile/game';
import { encodeRecording } from '@/codecs/recording-codec';
import { createKeyboardBot, createMouseBot, createSwitchBot } from '../../support/missile/device-bots';
import {
  createEmptyWave,
  filterEvents,
  runUntil,
  runForSeconds,
  createSimulation,
} from '../../support/missile/simulation';

function attachPlayer(simulation, oneSwitch = false) {
  const player = Object.assign(new LivePlayer(missileGame), { oneSwitch });
  const advanceSeconds = (seconds) =>
    runForSeconds(simulation, seconds, () => player.readCommands(simulation));
  return { simulation, state: simulation.state, input: player.input, advanceSeconds };
}

describe('aiming', () => {
  it('fires at the mouse position on a key press', () => {
    const { input, advanceSeconds } = attachPlayer(createEmptyWave());
    input.handlePointerMove(1, { x: 100, y: 100 });
    advanceSeconds(0.1);
    input.handlePointerMove(1, { x: 140, y: 320 });
    advanceSeconds(0.1);
    input.tap('fire');
    expect(filterEvents(advanceSeconds(1), 'shotDetonated')).toMatchObject([{ x: 140, y: 320 }]);
  });

  it('switches to keyboard control while the mouse is stationary', () => {
    const { input, advanceSeconds, state } = attachPlayer(createEmptyWave());
    input.handlePointerMove(1, { x: 100, y: 200 });
    advanceSeconds(0.1);
    input.press('key', 'right');
    advanceSeconds(0.8);
    input.release('key');
    advanceSeconds(2);
    input.tap('fire');
    expect(filterEvents(advanceSeconds(1), 'shotDetonated')).toMatchObject([
      { x: state.crosshair.x, y: 200 },
    ]);
    expect(state.crosshair.x).toBeGreaterThan(500);
  });

  it('moves the crosshair at half speed for half stick deflection', () => {
    const measureDisplacement = (x) => {
      const { input, advanceSeconds, state } = attachPlayer(createEmptyWave());
      input.setStickAxes(0, { x, y: 0 });
      advanceSeconds(0.4);
      return state.crosshair.x - 400;
    };
    expect(measureDisplacement(0.5)).toBeCloseTo(measureDisplacement(1) / 2);
    expect(measureDisplacement(1)).toBeGreaterThan(150);
  });

  it.each([
    ['defence', 1],
    ['classic', 8],
  ])('holding fire for two seconds in %s mode fires %d shots', (mode, expectedShotCount) => {
    const { input, advanceSeconds } = attachPlayer(createEmptyWave({ mode }));
    input.press('key', 'fire');
    expect(filterEvents(advanceSeconds(2), 'shotFired')).toHaveLength(expectedShotCount);
  });

  it('moves the gun on a touch drag in classic mode, and fires only on a tap', () => {
    const { input, advanceSeconds, state } = attachPlayer(createEmptyWave({ mode: 'classic' }));
    input.handlePointerDown(1, { x: 400, y: 500 }, true);
    advanceSeconds(0.02);
    input.handlePointerMove(1, { x: 200, y: 500 });
    advanceSeconds(0.02);
    input.handlePointerUp(1);
    advanceSeconds(1);
    expect([Math.round(state.gun.x), state.shotCount]).toEqual([200, 0]);
    input.handlePointerDown(2, { x: 600, y: 500 }, true);
    input.handlePointerUp(2);
    advanceSeconds(1);
    expect([Math.round(state.gun.x), state.shotCount]).toEqual([600, 1]);
  });
});

describe('one switch', () => {
  it('moves the gun across the full field width in classic mode', () => {
    const { advanceSeconds, state } = attachPlayer(createEmptyWave({ mode: 'classic' }), true);
    const gunPositions = Array.from({ length: 80 }, () => (advanceSeconds(0.1), state.gun.x));
    expect(Math.min(...gunPositions)).toBeLessThan(50);
    expect(Math.max(...gunPositions)).toBeGreaterThan(750);
  });

  it('highlights each upgrade in turn, and selects the highlighted one', () => {
    const simulation = createSimulation();
    runUntil(simulation, createSwitchBot(simulation), ({ phase }) => phase === 'upgradeSelection');
    const { input, advanceSeconds, state } = attachPlayer(simulation, true);
    expect(filterEvents(advanceSeconds(3.5), 'highlightMoved')).toHaveLength(2);
    const lastOffer = state.offeredUpgrades[2];
    input.tap('fire');
    advanceSeconds(0.1);
    expect([state.wave, state.upgradeLevels[lastOffer]]).toEqual([2, 1]);
  });
});

describe.each([
  ['keys', createKeyboardBot],
  ['a mouse', createMouseBot],
  ['one switch', createSwitchBot],
])('with %s alone', (_, createBot) => {
  it('a bot clears the first ten waves', () => {
    const simulation = createSimulation();
    runUntil(simulation, createBot(simulation), ({ wave }) => wave > 10);
    expect(simulation.state.wave).toBe(11);
  });

  it('a two-minute recording from wave 16 encodes to fewer than 1900 characters', () => {
    const simulation = createSimulation({ level: 4 });
    runForSeconds(simulation, 120, createBot(simulation));
    expect(simulation.tick).toBe(120 * 120);
    expect(encodeRecording(createRecording('missile', simulation)).length).toBeLessThan(1900);
  });
});
