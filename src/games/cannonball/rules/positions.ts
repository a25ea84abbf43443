import type { Vector } from '@/math/vector';
import type { CannonballGun, CannonballState, CannonballTarget } from './state';
import { getGroundHeight } from './terrain';

/** Returns the position of a target or gun between shots. */
export function getRestPosition(
  { ground }: CannonballState,
  { homePosition, isGrounded, radius }: CannonballTarget,
): Vector {
  return isGrounded
    ? { x: homePosition.x, y: getGroundHeight(ground, homePosition.x) + radius }
    : homePosition;
}

/** Returns `point` relative to the pivot of `gun`, in meters: x in the facing direction, and y up. */
export function getOffsetFromGun(state: CannonballState, gun: CannonballGun, point: Vector): Vector {
  const pivot = getRestPosition(state, gun);
  return { x: (point.x - pivot.x) * gun.facing, y: point.y - pivot.y };
}
