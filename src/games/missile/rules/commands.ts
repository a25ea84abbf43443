// Command numbers and their arguments. Positions are quantized to grid cells, so that a recording fits in a
// link.
import type { Command } from '@/engine/rules';
import { clamp, type Vector } from '@/math/vector';
import { FIELD_SIZE, AIM_AREA } from './field';

/** Moves the crosshair or the upgrade highlight. Argument: a direction code. */
export const STEER = 0;
/** Fires at the crosshair, or selects the highlighted upgrade. */
export const FIRE = 1;
/** Moves the crosshair to a cell and fires. Arguments: column, row. */
export const FIRE_AT_CELL = 2;
/** Arguments: column, row. The gun follows the crosshair's x. */
export const MOVE_CROSSHAIR = 3;
/** Argument: an index into `offeredUpgrades`. */
export const SELECT_UPGRADE = 4;
/** Argument: 1 to enable, 0 to disable. */
export const SET_AUTO_AIM = 5;
/** Argument: an index into `offeredUpgrades`. */
export const HIGHLIGHT_UPGRADE = 6;

export const CELL_SIZE = 4;
/** Each stick axis is quantized to 0, ±0.5 or ±1. */
const AXIS_STEP_COUNT = 2;
const AXIS_VALUE_COUNT = 2 * AXIS_STEP_COUNT + 1;

export function encodeDirection(direction: Vector): number {
  const quantizeAxis = (axisValue: number): number =>
    Math.sign(axisValue) * Math.ceil(Math.abs(axisValue) * AXIS_STEP_COUNT - 0.3);
  return (
    (quantizeAxis(direction.y) + AXIS_STEP_COUNT) * AXIS_VALUE_COUNT +
    quantizeAxis(direction.x) +
    AXIS_STEP_COUNT
  );
}

export function decodeDirection(directionCode: number): Vector {
  return {
    x: (directionCode % AXIS_VALUE_COUNT) / AXIS_STEP_COUNT - 1,
    y: Math.floor(directionCode / AXIS_VALUE_COUNT) / AXIS_STEP_COUNT - 1,
  };
}

export const NEUTRAL_DIRECTION_CODE: number = encodeDirection({ x: 0, y: 0 });

export function readDirectionCode([, directionCode = NEUTRAL_DIRECTION_CODE]: Command): number {
  return clamp(Math.round(directionCode), 0, AXIS_VALUE_COUNT * AXIS_VALUE_COUNT - 1);
}

export function clampToAimArea({ x, y }: Vector): Vector {
  return { x: clamp(x, 0, FIELD_SIZE.width), y: clamp(y, AIM_AREA.top, AIM_AREA.bottom) };
}

export function createPositionCommand(
  kind: typeof FIRE_AT_CELL | typeof MOVE_CROSSHAIR,
  position: Vector,
): Command {
  const { x, y } = clampToAimArea(position);
  return [kind, Math.round(x / CELL_SIZE), Math.round(y / CELL_SIZE)];
}

export function readPosition([, column = 0, row = 0]: Command): Vector {
  return clampToAimArea({ x: column * CELL_SIZE, y: row * CELL_SIZE });
}
