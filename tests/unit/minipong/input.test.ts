import { describe, expect, it } from 'vitest';
import { LivePlayer } from '@/engine/live-player';
import { createRecording } from '@/engine/recording';
import { minipongGame } from '@/games/minipong/game';
import { isApproaching } from '@/games/minipong/rules/prediction';
import { encodeRecording } from '@/codecs/recording-codec';
import { createSimulation, runSimulation } from '../../support/minipong/simulation';
import { getBoxCenterX } from '@/math/box';

function createHarness(mode, options) {
  const [simulation, player] = [createSimulation(mode, options), new LivePlayer(minipongGame)];
  const runSeconds = (seconds, onTick) =>
    runSimulation(simulation, seconds, (state) => {
      onTick?.(state);
      return player.readCommands(simulation);
    });
  const getPaddleCenters = () => simulation.state.paddles.map((paddle) => Math.round(getBoxCenterX(paddle)));
  return { simulation, player, input: player.input, runSeconds, getPaddleCenters };
}

describe('one player', () => {
  it('sends one command on key down and one on key up', () => {
    const { simulation, input, runSeconds, getPaddleCenters } = createHarness('rally');
    input.press('key', 'right');
    runSeconds(0.6);
    input.release('key');
    runSeconds(0.2);
    expect(getPaddleCenters()).toEqual([615]);
    expect(simulation.commandLog).toHaveLength(2);
  });

  it('encodes two minutes of frequent key presses in under 1,900 characters', () => {
    const { simulation, input, runSeconds } = createHarness('rally', { ballSpeed: 250, paddleWidth: 250 });
    runSeconds(120, ({ tick, balls: [ball], paddles: [paddle] }) => {
      if (tick % 7 !== 0) return;
      const offset = ball.x - getBoxCenterX(paddle) + 60 * Math.sin(tick / 23);
      input.release('key');
      if (Math.abs(offset) > 40) input.press('key', offset > 0 ? 'right' : 'left');
    });
    expect(simulation.isOver).toBe(false);
    expect(simulation.commandLog.length).toBeGreaterThan(400);
    expect(encodeRecording(createRecording('minipong', simulation)).length).toBeLessThan(1900);
  });

  it('moves the paddle at half speed with a half-deflected stick', () => {
    const { simulation, input, runSeconds } = createHarness('rally');
    input.setStickAxes(0, { x: -0.5, y: 0 });
    runSeconds(0.3);
    expect(simulation.state.paddles[0].vx).toBeCloseTo(-390);
  });

  it('follows the mouse until a key is pressed', () => {
    const { input, runSeconds, getPaddleCenters } = createHarness('rally');
    input.handlePointerMove(1, { x: 250, y: 20 });
    runSeconds(0.3);
    expect(getPaddleCenters()).toEqual([250]);
    input.press('key', 'right');
    runSeconds(0.1);
    input.release('key');
    runSeconds(0.3);
    expect(getPaddleCenters()[0]).toBeGreaterThan(280);
  });

  it('moves the paddle on touch, and serves on release', () => {
    const { simulation, input, runSeconds } = createHarness('bricks');
    input.handlePointerDown(1, { x: 200, y: 500 }, true);
    expect(runSeconds(0.5)).toEqual([]);
    input.handlePointerUp(1);
    expect(runSeconds(0.02)).toMatchObject([{ type: 'serve' }]);
    expect(simulation.state.paddles[0].targetX).toBe(200);
  });

  it('offsets the hoop above a touch pointer but not a mouse pointer', () => {
    const { simulation, input, runSeconds } = createHarness('swarm');
    input.handlePointerDown(1, { x: 300, y: 500 }, true);
    runSeconds(0.5);
    expect(simulation.state.hoop.y).toBeCloseTo(430);
    input.cancelPointers();
    input.handlePointerMove(2, { x: 300, y: 500 });
    runSeconds(0.5);
    expect(simulation.state.hoop.y).toBeCloseTo(500);
  });
});

describe('two players', () => {
  it('each control one paddle with a key set or a gamepad', () => {
    const { input, runSeconds, getPaddleCenters } = createHarness('versus', { level: 6 });
    input.press('arrow', 'left', 0);
    input.setStickAxes(1, { x: 1, y: 0 });
    runSeconds(1);
    expect(getPaddleCenters()).toEqual([165, 615]);
  });

  it('each control the paddle of the half in which their touch started', () => {
    const { input, runSeconds, getPaddleCenters } = createHarness('versus', { level: 6 });
    input.handlePointerDown(1, { x: 200, y: 100 }, true);
    input.handlePointerDown(2, { x: 500, y: 600 }, true);
    runSeconds(0.4);
    input.handlePointerMove(1, { x: 300, y: 650 });
    runSeconds(0.4);
    expect(getPaddleCenters()).toEqual([500, 300]);
  });
});

describe('one switch', () => {
  it.each([
    ['rally', 20],
    ['versus', 200],
    ['bricks', 200],
    ['swarm', 200],
  ])('scores without losing in %s when pressed twice per second', (mode, minScore) => {
    const { simulation, player, input, runSeconds } = createHarness(mode);
    player.oneSwitch = true;
    runSeconds(30, ({ tick }) => tick % 60 === 0 && input.tap('fire'));
    expect(simulation.status.outcome).not.toBe('lost');
    expect(simulation.status.score).toBeGreaterThan(minScore);
  });

  it('sustains a rally with one press per approaching ball', () => {
    const { simulation, player, input, runSeconds } = createHarness('rally');
    player.oneSwitch = true;
    let wasApproaching = false;
    runSeconds(25, ({ balls, paddles }) => {
      const isBallApproaching = isApproaching(balls[0], paddles[0]);
      if (isBallApproaching && !wasApproaching) input.tap('fire');
      wasApproaching = isBallApproaching;
    });
    expect(simulation.isOver).toBe(false);
  });
});
