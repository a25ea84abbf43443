import { sweepCircleBox, type SweepHit } from '@/physics/swept-collision';
import type { Vector } from '@/math/vector';
import type { CannonballBlock } from '../levels/level';
import { getRemainingTargets, type Shell, type CannonballState, type CannonballTarget } from './state';
import { sweepTarget } from './targets';
import { sweepGround } from './terrain';

/** A collision with neither `block` nor `target` is with the ground. */
export interface ShellCollision extends SweepHit {
  block?: CannonballBlock;
  target?: CannonballTarget;
}

/**
 * Returns the earliest collision of `shell` along `displacement`. The ground is tested only in ballistic
 * flight.
 */
export function findFirstCollision(
  state: CannonballState,
  shell: Shell,
  displacement: Vector,
): ShellCollision | null {
  const circle = { x: shell.x, y: shell.y, radius: state.shellRadius };
  const lowestPoint = { x: shell.x, y: shell.y - state.shellRadius };
  let earliest: ShellCollision | null =
    shell.trajectory && sweepGround(state.ground, lowestPoint, displacement);
  for (const block of state.blocks) {
    const hit = sweepCircleBox(circle, displacement, block);
    if (hit && hit.fraction <= (earliest?.fraction ?? 1)) earliest = { ...hit, block };
  }
  for (const target of getRemainingTargets(state)) {
    // Only a dirt shell collides with a fire.
    if (target.kind === 'fire' && shell.kind !== 'dirt') continue;
    const hit = sweepTarget(circle, displacement, target);
    if (hit && hit.fraction <= (earliest?.fraction ?? 1)) earliest = { ...hit, target };
  }
  return earliest;
}
