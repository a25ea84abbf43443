import { isTapped, type PointerState, type PlayerInput } from '@/engine/input';
import type { Command } from '@/engine/rules';
import { clamp, getDistance, type Vector } from '@/math/vector';
import {
  CELL_SIZE,
  createPositionCommand,
  FIRE,
  FIRE_AT_CELL,
  SET_AUTO_AIM,
  encodeDirection,
  MOVE_CROSSHAIR,
  STEER,
} from './rules/commands';
import { FIELD_SIZE, GUN_MARGIN } from './rules/field';
import { getRemainingReloadSeconds } from './rules/gun';
import type { MissileState } from './rules/state';

/**
 * `MOVE_CROSSHAIR` is sent when the pointer is over `minOffset` meters from the crosshair in x, at most once
 * per `minIntervalSeconds`. It only positions the gun, which matters little in defense mode, so throttling
 * keeps recordings small.
 */
const POINTER_THROTTLE = {
  classic: { minOffset: CELL_SIZE, minIntervalSeconds: 0.07 },
  defense: { minOffset: 200, minIntervalSeconds: 0.7 },
};
/** A touch that moves less than this many meters is a tap. */
const MAX_TAP_DISTANCE = 24;

function getPointerMoveCommands(
  { crosshair, isClassic }: MissileState,
  { movedPointerPosition, pointerPosition }: PlayerInput,
): Command[] {
  if (crosshair.controlMode !== 'pointer')
    return movedPointerPosition ? [createPositionCommand(MOVE_CROSSHAIR, movedPointerPosition)] : [];
  const { minOffset, minIntervalSeconds } = POINTER_THROTTLE[isClassic ? 'classic' : 'defense'];
  if (!pointerPosition || crosshair.secondsSincePointerUpdate < minIntervalSeconds) return [];
  const x = clamp(pointerPosition.x, GUN_MARGIN, FIELD_SIZE.width - GUN_MARGIN);
  return Math.abs(x - crosshair.x) > minOffset
    ? [createPositionCommand(MOVE_CROSSHAIR, { x, y: isClassic ? 0 : pointerPosition.y })]
    : [];
}

/** In classic mode a touch may be dragging the gun, so it fires only on the release of a tap. */
function isFireGesture({ isClassic }: MissileState, pointer: PointerState): boolean {
  if (!isClassic || !pointer.isTouch) return pointer.justPressed;
  return pointer.justReleased && getDistance(pointer, pointer.start) < MAX_TAP_DISTANCE;
}

/** Classic mode has unlimited ammo, so a held key or mouse button fires at `fireRate`. */
function shouldAutoFire(state: MissileState, { pad, activePointers }: PlayerInput): boolean {
  const isFireHeld = pad.held.has('fire') || activePointers.some((pointer) => !pointer.isTouch);
  return state.isClassic && isFireHeld && getRemainingReloadSeconds(state) === 0 && !state.gun.queuedShot;
}

function getFireCommands(state: MissileState, input: PlayerInput): Command[] {
  const { pad, activePointers, pointerPosition } = input;
  const createFireCommand = ({ x, y }: Vector): Command =>
    createPositionCommand(FIRE_AT_CELL, { x, y: state.isClassic ? 0 : y });
  const taps = activePointers.filter((pointer) => isFireGesture(state, pointer));
  if (taps.length > 0) return taps.map(createFireCommand);
  if (!pad.pressed.has('fire') && !shouldAutoFire(state, input)) return [];
  return [
    pointerPosition && state.crosshair.controlMode === 'pointer' && !state.isClassic
      ? createFireCommand(pointerPosition)
      : [FIRE],
  ];
}

export function mapInputToCommands(state: MissileState, input: PlayerInput): readonly Command[] {
  const { crosshair, phase, isClassic } = state;
  const { pad, oneSwitch } = input;
  const commands: Command[] =
    oneSwitch === (crosshair.controlMode === 'auto') ? [] : [[SET_AUTO_AIM, Number(oneSwitch)]];
  if (oneSwitch) {
    if (isTapped(input)) commands.push([FIRE]);
    return commands;
  }
  const directionCode = encodeDirection({ x: pad.x, y: isClassic ? 0 : pad.y });
  if (directionCode !== crosshair.directionCode) commands.push([STEER, directionCode]);
  if (phase === 'upgradeSelection' && pad.pressed.has('fire')) commands.push([FIRE]);
  if (phase !== 'wave') return commands;
  const fireCommands = getFireCommands(state, input);
  const hasPositionCommand = fireCommands.some(([kind]) => kind === FIRE_AT_CELL);
  const isSteering = pad.x !== 0 || pad.y !== 0;
  return [
    ...commands,
    ...(hasPositionCommand || isSteering ? [] : getPointerMoveCommands(state, input)),
    ...fireCommands,
  ];
}
