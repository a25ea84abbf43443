import type { PlayerInput, PadState, PlayerIndex } from '@/engine/input';
import type { Command } from '@/engine/rules';
import type { Vector } from '@/math/vector';
import { computePaddleTargetX } from './rules/autoplay';
import { isAwaitingServe } from './rules/ball';
import { computeHoopTarget } from './rules/hoop-targeting';
import { MAX_AXIS_VALUE, MOVE_TO, createMoveHoopCommand, SERVE, STEER } from './rules/commands';
import type { Paddle } from './rules/paddle';
import { isTwoPlayerMatch, getHumanPaddles, type PaddleModeState, type MinipongState } from './rules/state';
import type { SwarmState } from './rules/swarm';

/** One player's input on the current tick. */
interface PlayerControls {
  pad: PadState;
  /** The new position of the player's pointer, if it moved. */
  pointer: Vector | undefined;
  /** Fire was pressed or a pointer went down. */
  justPressed: boolean;
  /** Fire was pressed or a pointer went up. Serving on release lets a drag position the paddle first. */
  justReleased: boolean;
}

/** The hoop is offset this far above a touch pointer, so that the finger does not cover it. */
const TOUCH_OFFSET_Y = 70;

function quantizeAxis(axis: number): number {
  return Math.round(axis * MAX_AXIS_VALUE) + 0;
}

/**
 * A single player uses every device. With `splitScreen`, each has a key set, a gamepad and half of the
 * court.
 */
function getPlayerControls(
  input: PlayerInput,
  splitScreen?: { player: PlayerIndex; centerY: number },
): PlayerControls {
  const pad = splitScreen ? input.pads[splitScreen.player] : input.pad;
  const playerPointers = input.activePointers.filter(
    ({ start }) => !splitScreen || Number(start.y < splitScreen.centerY) === splitScreen.player,
  );
  const isMouseHovering = input.activePointers.length === 0 && splitScreen?.player !== 1;
  const isFirePressed = pad.pressed.has('fire');
  return {
    pad,
    pointer:
      (input.movedPointerPosition &&
        (isMouseHovering ? input.movedPointerPosition : playerPointers.at(-1))) ??
      undefined,
    justPressed: isFirePressed || playerPointers.some(({ justPressed }) => justPressed),
    justReleased: isFirePressed || playerPointers.some(({ justReleased }) => justReleased),
  };
}

function getPaddleMoveCommands(
  { player, axisValue, targetX }: Paddle,
  { pad, pointer }: PlayerControls,
): Command[] {
  if (quantizeAxis(pad.x) !== axisValue) return [[STEER, player, quantizeAxis(pad.x)]];
  const requestedX = pointer && axisValue === 0 ? Math.round(pointer.x) : targetX;
  return requestedX === null || requestedX === targetX ? [] : [[MOVE_TO, player, requestedX]];
}

function getPaddleCommands(state: PaddleModeState, paddle: Paddle, input: PlayerInput): Command[] {
  const { player } = paddle;
  const centerY = state.court.y + state.court.height / 2;
  const controls = getPlayerControls(input, isTwoPlayerMatch(state) ? { player, centerY } : undefined);
  if (state.mode === 'bricks' && controls.justReleased && state.balls.some(isAwaitingServe))
    return [[SERVE, player]];
  if (!input.oneSwitch) return getPaddleMoveCommands(paddle, controls);
  return controls.justPressed ? [[MOVE_TO, player, Math.round(computePaddleTargetX(state, player))]] : [];
}

function getHoopCommands(state: SwarmState, input: PlayerInput): Command[] {
  const { pad, pointer, justPressed } = getPlayerControls(input);
  if (input.oneSwitch) return justPressed ? [createMoveHoopCommand(computeHoopTarget(state))] : [];
  const [x, y] = [quantizeAxis(pad.x), quantizeAxis(pad.y)];
  if (x !== state.hoop.axes.x || y !== state.hoop.axes.y) return [[STEER, 0, x, y]];
  if (!pointer || x !== 0 || y !== 0) return [];
  return [
    createMoveHoopCommand({
      x: pointer.x,
      y: pointer.y - (input.activePointers.at(-1)?.isTouch ? TOUCH_OFFSET_Y : 0),
    }),
  ];
}

/** In one-switch mode, each press moves the paddle or hoop to intercept the ball, so only timing matters. */
export function mapInputToCommands(state: MinipongState, input: PlayerInput): readonly Command[] {
  if (state.mode === 'swarm') return getHoopCommands(state, input);
  return getHumanPaddles(state).flatMap((paddle) => getPaddleCommands(state, paddle, input));
}
