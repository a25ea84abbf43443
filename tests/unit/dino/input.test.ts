import { describe, expect, it } from 'vitest';
import { LivePlayer } from '@/engine/live-player';
import { dinoGame } from '@/games/dino/game';
import { isCrouched } from '@/games/dino/rules/runner';
import { runSimulation, createPatternSimulation, createSimulation } from '../../support/dino/simulation';
import { JUMP, RELEASE_JUMP } from '@/games/dino/rules/commands';

function createLivePlayer(simulation = createPatternSimulation([])) {
  const player = new LivePlayer(dinoGame);
  const advanceRunner = (seconds) =>
    runSimulation(simulation, { getCommands: () => player.readCommands(simulation) }, seconds).state.runner;
  return { simulation, player, input: player.input, advanceRunner };
}

const SKY_POSITION = { x: 700, y: 200 };

describe('input mapping', () => {
  it.each([
    ['fire', (input) => input.press('key', 'fire')],
    ['up', (input) => input.press('key', 'up')],
    ['a touch above the ground', (input) => input.handlePointerDown(1, SKY_POSITION, true)],
    ['a touch at the bottom right', (input) => input.handlePointerDown(1, { x: 900, y: 520 }, true)],
  ])('%s performs a full jump while held', (_, applyInput) => {
    const { input, advanceRunner } = createLivePlayer();
    applyInput(input);
    expect(advanceRunner(1 / 3).y).toBeCloseTo(1.67, 2);
  });

  it.each([
    ['down', (input) => input.press('key', 'down')],
    ['alt', (input) => input.press('key', 'alt')],
    ['stick down', (input) => input.setStickAxes(0, { x: 0, y: 0.9 })],
    ['a click at the bottom left', (input) => input.handlePointerDown(1, { x: 60, y: 500 }, false)],
  ])('%s ducks until released', (_, applyInput) => {
    const { input, advanceRunner } = createLivePlayer();
    applyInput(input);
    expect(advanceRunner(0.2).y).toBe(0);
    expect(isCrouched(advanceRunner(0.2))).toBe(true);
    input.releaseAll();
    expect(isCrouched(advanceRunner(0.02))).toBe(false);
  });

  it("turns a pointer's jump into a duck on a downward swipe", () => {
    const { input, advanceRunner } = createLivePlayer();
    input.handlePointerDown(1, SKY_POSITION, true);
    advanceRunner(0.05);
    input.handlePointerMove(1, { ...SKY_POSITION, y: SKY_POSITION.y + 80 });
    expect(advanceRunner(0.1)).toMatchObject({ y: 0, isDuckHeld: true });
  });
});

it('sends JUMP and RELEASE_JUMP for a tap shorter than one tick', () => {
  const { simulation, input, advanceRunner } = createLivePlayer();
  input.tap('fire');
  advanceRunner(2);
  expect(simulation.commandLog.map(({ command }) => command)).toEqual([JUMP, RELEASE_JUMP]);
});

it('reaches the maximum speed without a crash in one-switch mode', () => {
  const { simulation, player, input } = createLivePlayer(createSimulation({ seed: 3 }));
  player.oneSwitch = true;
  const getCommands = ({ track, runner }) => {
    const reachedObstacle = track.obstacles.find(
      ({ moveStartX }) => runner.previous.x < moveStartX && moveStartX <= runner.x,
    );
    if (reachedObstacle && reachedObstacle.move !== 'stay') input.tap('fire');
    return player.readCommands(simulation);
  };
  runSimulation(simulation, { getCommands }, 260);
  expect(simulation.state.crash).toBeNull();
  expect(simulation.state.stats.duckCount).toBeGreaterThan(10);
});
