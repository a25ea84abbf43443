import { getDistance, type Vector } from '@/math/vector';
import {
  getActiveGun,
  getRemainingTargets,
  type ShotReport,
  type CannonballShot,
  type MissSegment,
  type CannonballState,
  type CannonballTarget,
} from './state';

/** In meters. A miss with a smaller horizontal and a larger vertical offset is reported as high or low. */
const VERTICAL_MISS_THRESHOLD = 2;

export function updateClosestApproaches(state: CannonballState, shell: Vector): void {
  for (const target of state.targets) {
    if (target.isGrounded) continue;
    const { closestApproach } = target;
    if (
      closestApproach &&
      getDistance(closestApproach.from, closestApproach.to) <= getDistance(shell, target)
    )
      continue;
    target.closestApproach = { from: { x: shell.x, y: shell.y }, to: { x: target.x, y: target.y } };
  }
}

interface TargetMiss extends MissSegment {
  target: CannonballTarget;
  /** True if measured at the closest approach instead of the end point. */
  isInFlight: boolean;
}

/** Measures from the nearest end point of `shot` or, for an airborne `target`, at the closest approach. */
function measureMiss(shot: CannonballShot, target: CannonballTarget): TargetMiss {
  const endPoint = shot.endPoints.reduce((a, b) =>
    getDistance(a, target) <= getDistance(b, target) ? a : b,
  );
  const { kind, motion, closestApproach, size, x, y } = target;
  const isAirborne = kind === 'balloon' || motion?.kind === 'freeFall';
  if (
    isAirborne &&
    closestApproach &&
    getDistance(closestApproach.from, closestApproach.to) < getDistance(endPoint, target) - 1
  ) {
    return { target, ...closestApproach, isInFlight: true };
  }
  const to = size ? { x: x + (Math.sign(endPoint.x - x) * size.width) / 2, y: endPoint.y } : { x, y };
  return { target, from: endPoint, to, isInFlight: false };
}

/** Reports the result of a finished `shot` relative to the target that it missed by the least distance. */
export function createShotReport(state: CannonballState, shot: CannonballShot): ShotReport {
  if (shot.hitCount > 0) return { result: 'hit', missDistance: 0, isBlocked: false, missSegment: null };
  const targets = getRemainingTargets(state);
  // With no fire remaining, an unblocked dirt shell only changes the terrain, and is not a miss.
  if (shot.shellKind === 'dirt' && !shot.isBlocked && !targets.some(({ kind }) => kind === 'fire')) {
    return { result: 'dirtAdded', missDistance: 0, isBlocked: false, missSegment: null };
  }
  const { target, from, to, isInFlight } = targets
    .map((candidate) => measureMiss(shot, candidate))
    .reduce((a, b) => (getDistance(a.from, a.to) <= getDistance(b.from, b.to) ? a : b));
  const [offsetX, offsetY] = [from.x - to.x, from.y - to.y];
  const report = {
    missDistance: getDistance(from, to),
    isBlocked: shot.isBlocked && !isInFlight,
    missSegment: { from, to },
  };
  const isWrongShell = (target.kind === 'fire') !== (shot.shellKind === 'dirt');
  if (isWrongShell && report.missDistance < 2 * target.radius) return { ...report, result: 'wrongShell' };
  if (
    isInFlight ||
    (Math.abs(offsetX) < VERTICAL_MISS_THRESHOLD && Math.abs(offsetY) > VERTICAL_MISS_THRESHOLD)
  ) {
    return { ...report, result: offsetY > 0 ? 'high' : 'low' };
  }
  const isBeyondTarget = offsetX * (target.x - getActiveGun(state).x) > 0;
  return { ...report, result: isBeyondTarget ? 'long' : 'short', missDistance: Math.abs(offsetX) };
}
