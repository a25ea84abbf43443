import { TICK_SECONDS } from '@/engine/rules';
import { sweepCircleBox, sweepCircleCircle, type Circle, type SweepHit } from '@/physics/swept-collision';
import { moveTowards, type Vector } from '@/math/vector';
import type { CannonballTargetDefinition } from '../levels/level';
import type { CannonballState, CannonballTarget } from './state';
import { getGroundHeight } from './terrain';
import { createCenteredBox } from '@/math/box';

/**
 * Also the height of a gun's pivot, so that on flat ground a shot starts at the height of a target's center.
 */
export const TARGET_RADIUS = 2.4;
/** Speeds of sinking into a crater and of returning to `homePosition`. */
const SINK_METERS_PER_TICK = 16 * TICK_SECONDS;
const RETURN_METERS_PER_TICK = 60 * TICK_SECONDS;

export function createTarget(
  definition: CannonballTargetDefinition,
  ground: readonly number[],
  radius = TARGET_RADIUS,
): CannonballTarget {
  const homePosition = { x: definition.x, y: definition.y ?? getGroundHeight(ground, definition.x) + radius };
  return {
    ...homePosition,
    kind: definition.kind,
    radius,
    size: definition.size ?? null,
    homePosition,
    previous: { ...homePosition },
    isGrounded: definition.y === undefined,
    motion: definition.motion ?? null,
    lives: 1,
    wasHit: false,
    closestApproach: null,
  };
}

/** Sweeps in the reference frame of `target`, so that a moving target cannot cause tunneling. */
export function sweepTarget(circle: Circle, displacement: Vector, target: CannonballTarget): SweepHit | null {
  if (target.size) return sweepCircleBox(circle, displacement, createCenteredBox(target, target.size));
  const { previous, radius } = target;
  const relativeDisplacement = {
    x: displacement.x - target.x + previous.x,
    y: displacement.y - target.y + previous.y,
  };
  return sweepCircleCircle(circle, relativeDisplacement, { x: previous.x, y: previous.y, radius });
}

function applyTargetMotion(
  target: CannonballTarget,
  { flightSeconds, conditions, ground }: CannonballState,
): void {
  const { motion, homePosition } = target;
  if (!motion) return;
  if (motion.kind === 'freeFall') {
    const minY = getGroundHeight(ground, homePosition.x) + target.radius;
    target.y = Math.max(minY, homePosition.y - (conditions.gravity * flightSeconds * flightSeconds) / 2);
    return;
  }
  const offset =
    Math.sign(motion.speed) * Math.min(motion.maxDistance, Math.abs(motion.speed) * flightSeconds);
  if (motion.kind === 'horizontal') target.x = homePosition.x + offset;
  else target.y = homePosition.y + offset;
}

/** Moves targets and guns by one tick. Returns true if any of them moved. */
export function moveTargets(state: CannonballState): boolean {
  let hasMoved = false;
  for (const group of [state.targets, state.guns]) {
    for (const target of group) {
      if (target.lives === 0) continue;
      const { previous, homePosition } = target;
      previous.x = target.x;
      previous.y = target.y;
      if (state.phase === 'flying') applyTargetMotion(target, state);
      else {
        target.x = moveTowards(
          target.x,
          homePosition.x,
          target.motion ? RETURN_METERS_PER_TICK : SINK_METERS_PER_TICK,
        );
        if (!target.isGrounded) target.y = moveTowards(target.y, homePosition.y, RETURN_METERS_PER_TICK);
      }
      if (target.isGrounded) {
        const maxDeltaY = SINK_METERS_PER_TICK + 4 * Math.abs(target.x - previous.x);
        target.y = moveTowards(target.y, getGroundHeight(state.ground, target.x) + target.radius, maxDeltaY);
      }
      hasMoved ||= target.x !== previous.x || target.y !== previous.y;
    }
  }
  return hasMoved;
}
