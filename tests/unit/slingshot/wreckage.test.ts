import { expect, test } from 'vitest';
import { Session } from '@/engine/session';
import { createDefaultConfig, Simulation } from '@/engine/simulation';
import { slingshotGame } from '@/games/slingshot/game';
import { WreckageSimulation } from '@/rendering/wreckage-simulation';

const countMovingBlocks = ({ pieces }) =>
  pieces.filter(
    ({ isRemoved, shape, velocity }) =>
      !isRemoved && shape !== 'ball' && Math.hypot(velocity.x, velocity.y) > 1,
  ).length;

test.each([1, 10, 11, 30])(
  'blocks that move when level %i is won land, and the run is unchanged',
  async (level) => {
    const config = createDefaultConfig(slingshotGame, { mode: 'campaign', level, seed: 1 });
    const session = new Session(slingshotGame, {
      createSimulation: () => new Simulation(slingshotGame, config),
      commandSource: ({ state }) => slingshotGame.getAutoplayCommands(state),
    });
    await session.load();
    session.play();
    while (session.snapshot.phase === 'playing') session.advance(0.1);
    const { state } = session.simulation;
    const expected = structuredClone({ ...state, world: null });
    expect(countMovingBlocks(state)).toBeGreaterThan(0);

    const wreckage = new WreckageSimulation(session);
    while (wreckage.advance(1 / 60));
    const copiedState = wreckage.state;
    expect(countMovingBlocks(copiedState)).toBe(0);
    expect({ ...state, world: null }).toEqual(expected);

    session.restart();
    expect(wreckage.state).toBe(session.simulation.state);
    expect(copiedState.world).toBeNull();
  },
);
