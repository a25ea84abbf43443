import type { EmitEvent } from '@/engine/rules';
import { sweepCircleBox } from '@/physics/swept-collision';
import { getDistance, type Vector } from '@/math/vector';
import {
  getRemainingTargets,
  type CannonballEvent,
  type Shell,
  type CannonballState,
  type CannonballTarget,
} from './state';
import { digCrater, addDirtHeap } from './terrain';
import { getDistanceToBox } from '@/math/box';

const BLAST_RADIUS = { plain: 3.6, cluster: 3.6, bomblet: 2.4, bouncer: 3, roller: 3, digger: 3, dirt: 4.5 };
const KEG_BLAST_RADIUS = 8;
const TARGET_POINTS = 500;
const DIRECT_HIT_POINTS = 250;

export function hitTarget(
  state: CannonballState,
  target: CannonballTarget,
  isDirectHit: boolean,
  emit: EmitEvent<CannonballEvent>,
): void {
  if (target.wasHit || !state.shot) return;
  target.wasHit = true;
  target.lives--;
  state.shot.hitCount++;
  // In a duel, only the left gun scores.
  const points = state.activeGunIndex === 0 ? TARGET_POINTS + (isDirectHit ? DIRECT_HIT_POINTS : 0) : 0;
  state.score += points;
  emit({ type: 'targetHit', target, points });
  if (target.kind === 'keg') applyExplosion(state, { x: target.x, y: target.y }, KEG_BLAST_RADIUS, emit);
}

/** Returns the targets within `radius` of `position` that no block occludes. */
function findExposedTargets(state: CannonballState, position: Vector, radius: number): CannonballTarget[] {
  return getRemainingTargets(state).filter((target) => {
    if (getDistance(position, target) > radius + target.radius) return false;
    const lineOfSight = { x: target.x - position.x, y: target.y - position.y };
    return !state.blocks.some((block) => sweepCircleBox({ ...position, radius: 0.01 }, lineOfSight, block));
  });
}

function applyExplosion(
  state: CannonballState,
  position: Vector,
  radius: number,
  emit: EmitEvent<CannonballEvent>,
): void {
  emit({ type: 'exploded', position, radius });
  const hitTargets = findExposedTargets(state, position, radius).filter(({ kind }) => kind !== 'fire');
  const destroyedBlocks = state.blocks.filter(
    (block) => block.kind === 'wood' && getDistanceToBox(position, block) < radius,
  );
  state.blocks = state.blocks.filter((block) => !destroyedBlocks.includes(block));
  for (const block of destroyedBlocks) emit({ type: 'blockDestroyed', block });
  digCrater(state.ground, position, radius);
  for (const target of hitTargets) hitTarget(state, target, false, emit);
}

/** Ends the flight of `shell` at its position. `collider` is what it hit, or undefined for the ground. */
export function detonateShell(
  state: CannonballState,
  shell: Shell,
  emit: EmitEvent<CannonballEvent>,
  collider?: CannonballTarget | 'block',
): void {
  const position = { x: shell.x, y: shell.y };
  const radius = BLAST_RADIUS[shell.kind];
  const target = collider === 'block' ? undefined : collider;
  shell.isFinished = true;
  state.shot?.endPoints.push(position);
  if (state.shot && collider === 'block') state.shot.isBlocked = true;

  if (shell.kind === 'dirt') {
    emit({ type: 'dirtAdded', position });
    const fires = findExposedTargets(state, position, radius).filter(({ kind }) => kind === 'fire');
    for (const fire of fires) hitTarget(state, fire, fire === target, emit);
    if (collider !== 'block') addDirtHeap(state.ground, position.x);
    return;
  }
  if (target && target.kind !== 'fire') hitTarget(state, target, true, emit);
  // The classic ball does not explode.
  if (state.world === 'classic') emit({ type: 'stopped', position });
  else applyExplosion(state, position, radius, emit);
}
