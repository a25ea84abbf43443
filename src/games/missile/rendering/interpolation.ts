import { lerp, type Vector } from '@/math/vector';
import type { MissileInterpolatedPosition } from '../rules/state';

/** Returns the position between the previous tick (`interpolationAlpha` 0) and the current one (1). */
export function interpolatePosition(
  { previous, x, y }: MissileInterpolatedPosition,
  interpolationAlpha: number,
): Vector {
  return { x: lerp(previous.x, x, interpolationAlpha), y: lerp(previous.y, y, interpolationAlpha) };
}
