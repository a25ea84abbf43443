import { describe, expect, it } from 'vitest';
import { Session } from '@/engine/session';
import { FORK_POSITION } from '@/games/slingshot/rendering/sling';
import { slingshotGame } from '@/games/slingshot/game';
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { CLASSIC_LEVEL } from '@/games/slingshot/levels/classic';
import { getProjectiles } from '@/games/slingshot/rules/flight';
import { createSimulation, playTurn } from '../../support/slingshot/bots';

const PEAS_LEVEL = CAMPAIGN_LEVELS.find(({ ammo }) => ammo[0] === 'peas');
const POINT_AWAY_FROM_FORK = { x: 500, y: 200 };

async function startSession(level = CLASSIC_LEVEL) {
  const session = new Session(slingshotGame, { createSimulation: () => createSimulation(level) });
  await session.load();
  session.play();
  const { input, aim } = session.player;
  const advanceSession = () => session.advance(0.05);
  function dragPointer(from, ...offsets) {
    input.handlePointerDown(1, from, false);
    for (const [x, y] of offsets) {
      advanceSession();
      input.handlePointerMove(1, { x: from.x + x, y: from.y + y });
    }
    advanceSession();
  }
  function releasePointer() {
    input.handlePointerUp(1);
    advanceSession();
  }
  return {
    session,
    state: session.simulation.state,
    input,
    aim,
    advanceSession,
    dragPointer,
    releasePointer,
  };
}

describe('a drag', () => {
  it('sets a speed proportional to the drag distance, up to the maximum', async () => {
    const speeds = [];
    for (const length of [45, 90, 180, 400]) {
      const { dragPointer, aim } = await startSession();
      dragPointer(POINT_AWAY_FROM_FORK, [-length, 0]);
      speeds.push(aim.values.speed);
    }
    expect(speeds).toEqual([6.3, 12.5, 25, 25]);
  });

  it('fires the values that the sliders show', async () => {
    const { dragPointer, releasePointer, aim, state } = await startSession();
    dragPointer(FORK_POSITION, [-50, 50]);
    releasePointer();
    expect(aim.values).toEqual({ speed: 16.1, angle: 45 });
    expect(state.flight.aim).toEqual(aim.values);
  });

  it.each([
    ['a click without a drag', { x: FORK_POSITION.x - 50, y: FORK_POSITION.y + 10 }, []],
    [
      'a drag that returns to its start',
      POINT_AWAY_FROM_FORK,
      [
        [-100, 60],
        [-10, 5],
      ],
    ],
    ['a drag towards the target', POINT_AWAY_FROM_FORK, [[100, -20]]],
  ])('does not fire or change the aim after %s', async (_, from, offsets) => {
    const { dragPointer, releasePointer, aim, state } = await startSession();
    const initialAim = aim.values;
    dragPointer(from, ...offsets);
    releasePointer();
    expect(state.shotCount).toBe(0);
    expect(aim.values).toEqual(initialAim);
  });

  it('does not fire or change the aim during a flight', async () => {
    const { input, advanceSession, dragPointer, releasePointer, aim, state } = await startSession();
    input.tap('fire');
    advanceSession();
    dragPointer(FORK_POSITION, [-90, 90]);
    releasePointer();
    expect(state.shotCount).toBe(1);
    expect(aim.values).toEqual(state.flight.aim);
  });
});

it.each([
  ['the fire button', ({ input }) => input.tap('fire')],
  ['a tap', ({ input }) => input.handlePointerDown(1, POINT_AWAY_FROM_FORK, true)],
])('splits a pod on %s', async (_, trigger) => {
  const fixture = await startSession(PEAS_LEVEL);
  fixture.input.tap('fire');
  fixture.advanceSession();
  trigger(fixture);
  fixture.advanceSession();
  expect(getProjectiles(fixture.state)).toHaveLength(3);
});

it('sets the speed and angle and activates the ability in one-switch mode', async () => {
  const { session, input, state } = await startSession(PEAS_LEVEL);
  session.player.oneSwitch = true;
  for (const seconds of [4, 3, 0.3]) {
    session.advance(seconds);
    input.tap('fire');
  }
  session.advance(0.05);
  expect(state.flight.aim.speed).toBeCloseTo(11.7, 0);
  expect(getProjectiles(state)).toHaveLength(3);
});

it('describes the impact position and the nearest chicken', () => {
  const simulation = createSimulation(CLASSIC_LEVEL);
  playTurn(simulation, [10, 0]);
  expect(slingshotGame.describeState(simulation.state, 'en')).toMatch(
    /^The shot struck 8\.\d m away .* One chicken is left, 20\.8 m away and 2\.7 m up\. 2 shots left\. Next: potato\.$/,
  );
});
