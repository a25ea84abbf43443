import type { Command } from '@/engine/rules';
import type { Vector } from '@/math/vector';

/** `[STEER, player, x, y?]` holds a direction. Each axis is an integer within ±`MAX_AXIS_VALUE`. */
export const STEER = 0;
/** `[MOVE_TO, player, x, y?]` moves toward a position, such as the pointer's. */
export const MOVE_TO = 1;
/** `[SERVE, player]` launches the ball that is awaiting its serve. */
export const SERVE = 2;

/** The value of a held key or a fully deflected stick. Coarse quantization keeps gamepad recordings small. */
export const MAX_AXIS_VALUE = 4;

export function createMoveHoopCommand({ x, y }: Vector): Command {
  return [MOVE_TO, 0, Math.round(x), Math.round(y)];
}
