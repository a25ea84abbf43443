import { TICK_SECONDS } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { atan2Deg, fromPolar } from '@/math/trigonometry';
import { getMagnitude, type Vector } from '@/math/vector';
import { createBall } from '../levels/parts';
import { LAUNCH_POSITION, type SlingshotAim } from './parameters';
import { cutRopes, removePiece, type SlingshotStepContext } from './damage';
import { isProjectile, PROJECTILE_RADII, type SlingshotAmmo } from './materials';
import { createPiece, type SlingshotPiece } from './entities';
import type { SlingshotState } from './state';
import { SUBSTEP_COUNT } from './world';

export const DASH_SPEED = 34;
const DIVE_SPEED = 26;
const PEA_SPREAD_DEGREES = 11;
const TRAIL_INTERVAL_TICKS = 6;

/** Returns the position after `seconds` of free flight, including Rapier's integration error. */
export function predictPosition({ speed, angle }: SlingshotAim, gravity: number, seconds: number): Vector {
  const { x, y } = fromPolar(speed * seconds, angle);
  return {
    x: LAUNCH_POSITION.x + x,
    y: LAUNCH_POSITION.y + y - (gravity * seconds * (seconds + TICK_SECONDS / SUBSTEP_COUNT)) / 2,
  };
}

function spawnProjectile(
  { state, world }: SlingshotStepContext,
  kind: SlingshotAmmo | 'pea',
  position: Vector,
  velocity: Vector,
): SlingshotPiece {
  const definition = { ...createBall(kind, 0, 0, PROJECTILE_RADII[kind]), x: position.x, y: position.y };
  const piece = { ...createPiece(definition, state.pieces.length), velocity };
  state.pieces.push(piece);
  world.addPiece(piece);
  return piece;
}

export function launchProjectile(stepContext: SlingshotStepContext, aim: SlingshotAim): void {
  const { state, emit } = stepContext;
  const { id } = spawnProjectile(
    stepContext,
    getRequiredItem(state.level.ammo, state.shotCount),
    LAUNCH_POSITION,
    fromPolar(aim.speed, aim.angle),
  );
  state.shotCount++;
  state.flight = { aim, projectileId: id, trail: [], abilityPosition: null, impactPosition: null };
  emit({ type: 'launch', aim });
}

/** Returns the projectile in flight if its ability is still available. */
export function findProjectileWithAbility({
  phase,
  flight,
  pieces,
}: SlingshotState): SlingshotPiece | undefined {
  if (phase !== 'flying' || !flight || flight.abilityPosition || flight.impactPosition) return undefined;
  const piece = getRequiredItem(pieces, flight.projectileId);
  return piece.isRemoved || piece.kind === 'potato' ? undefined : piece;
}

export function activateAbility(stepContext: SlingshotStepContext): void {
  const { state, world, emit } = stepContext;
  const piece = findProjectileWithAbility(state);
  if (!piece || !state.flight) return;
  const position = { x: piece.x, y: piece.y };
  const heading = atan2Deg(piece.velocity.y, piece.velocity.x);
  state.flight.abilityPosition = position;
  if (piece.kind === 'carrot') {
    world.setVelocity(piece, fromPolar(DASH_SPEED, heading));
    world.setWeightless(piece, true);
  } else if (piece.kind === 'pumpkin') {
    world.setVelocity(piece, { x: 0, y: -DIVE_SPEED });
  } else {
    state.flight.projectileId = splitPod(stepContext, piece, heading).id;
  }
  emit({ type: 'ability', ammo: getRequiredItem(state.level.ammo, state.shotCount - 1), position });
}

/** Replaces `pod` with three peas and returns the middle one. */
function splitPod(stepContext: SlingshotStepContext, pod: SlingshotPiece, heading: number): SlingshotPiece {
  const speed = getMagnitude(pod.velocity.x, pod.velocity.y);
  removePiece(stepContext, pod);
  const peas = [0, -1, 1].map((side) => {
    const offset = fromPolar(side * 2.1 * PROJECTILE_RADII.pea, heading + 90);
    // Clamp y so that a pod near the ground does not spawn a pea below it.
    const position = { x: pod.x + offset.x, y: Math.max(PROJECTILE_RADII.pea, pod.y + offset.y) };
    return spawnProjectile(
      stepContext,
      'pea',
      position,
      fromPolar(speed, heading + side * PEA_SPREAD_DEGREES),
    );
  });
  return getRequiredItem(peas, 0);
}

export function getProjectiles(state: SlingshotState): SlingshotPiece[] {
  return state.pieces.filter((piece) => !piece.isRemoved && isProjectile(piece.kind));
}

/** Cuts the ropes that projectiles cross, and records the trail until the first impact. */
export function updateFlight(stepContext: SlingshotStepContext, hitPieces: readonly SlingshotPiece[]): void {
  const { state, world } = stepContext;
  const { flight } = state;
  if (state.ropes.length > 0)
    for (const projectile of getProjectiles(state))
      cutRopes(stepContext, projectile, projectile.width / 2 + 0.1);
  if (!flight || flight.impactPosition) return;
  const piece = getRequiredItem(state.pieces, flight.projectileId);
  if (piece.isRemoved) return;
  if (hitPieces.includes(piece)) {
    flight.impactPosition = { x: piece.x, y: piece.y };
    world.setWeightless(piece, false);
  } else if (state.elapsedTicks.inPhase % TRAIL_INTERVAL_TICKS === TRAIL_INTERVAL_TICKS - 1) {
    flight.trail.push({ x: piece.x, y: piece.y });
  }
}
