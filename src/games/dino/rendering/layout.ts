import type { Projection } from '@/rendering/measurements';
import type { FrameContext } from '@/engine/presentation';
import { lerp, type Box, type Size, type Vector } from '@/math/vector';
import type { DinoState } from '../rules/state';

export const WORLD_SIZE: Size = { width: 960, height: 540 };
/** One view unit is one centimeter. */
export const UNITS_PER_METER = 100;
export const GROUND_Y = 424;
export const DINO_X = 140;

/** Pressing here ducks, and pressing anywhere else jumps. */
export const DUCK_TOUCH_AREA: Box = { x: 0, y: GROUND_Y, width: 280, height: WORLD_SIZE.height - GROUND_Y };

/** Returns the runner's position in meters, between the previous tick and the current one. */
export function interpolateRunnerPosition(
  { runner, crash }: DinoState,
  frame: Pick<FrameContext, 'interpolationAlpha'>,
): Vector {
  const interpolationAlpha = crash ? 1 : frame.interpolationAlpha;
  return {
    x: lerp(runner.previous.x, runner.x, interpolationAlpha),
    y: lerp(runner.previous.y, runner.y, interpolationAlpha),
  };
}

export function createCamera(runnerX: number): Projection {
  return { origin: { x: DINO_X - runnerX * UNITS_PER_METER, y: GROUND_Y }, zoom: UNITS_PER_METER };
}
