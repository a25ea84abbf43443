import { TICK_SECONDS, type EmitEvent } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { clamp, getDistance, lerp, getMagnitude, type Vector } from '@/math/vector';
import { isChicken, isProjectile, MATERIALS } from './materials';
import { getStrength, localToWorld, type RopeAnchor, type SlingshotPiece } from './entities';
import type { SlingshotEvent, SlingshotState } from './state';
import { MIN_IMPULSE, type PhysicsWorld, type PieceCollision } from './world';

/** The state, physics world and event callback that the functions of one tick share. */
export interface SlingshotStepContext {
  state: SlingshotState;
  world: PhysicsWorld;
  emit: EmitEvent<SlingshotEvent>;
}

export const EXPLOSION = { radius: 4.6, damage: 45, speed: 15, fuseTicks: 10, durationTicks: 48 };
/** Bonus per second of flight for destroying a chicken with the projectile's first contact. */
const POINTS_PER_FLIGHT_SECOND = 100;
/** In m/s. A slower contact is a resting contact and causes no damage, whatever its impulse. */
const MIN_IMPACT_SPEED = 1.2;
const EFFECTIVE_DAMAGE_MULTIPLIER = 3;
/** A piece whose x leaves this range, in meters, is removed. */
const WORLD_BOUNDS = { left: -9, right: 37 };

/** One side of a collision. `strikerVelocity` is sampled before the collision is resolved. */
interface Impact {
  target: SlingshotPiece;
  striker: SlingshotPiece | undefined;
  strikerVelocity: Vector;
  impulse: number;
}

/** Advances the physics by one tick and applies damage. Returns the pieces that were hit. */
export function stepPhysics(stepContext: SlingshotStepContext): SlingshotPiece[] {
  const { state, world } = stepContext;
  const impacts: Impact[] = [];
  for (const collision of world.step()) collectImpacts(state, collision, impacts);
  world.syncPieces(state.pieces);
  for (const impact of impacts) applyImpact(stepContext, impact);
  updateExplosions(stepContext);
  for (const piece of state.pieces) {
    if (piece.isRemoved || (piece.x > WORLD_BOUNDS.left && piece.x < WORLD_BOUNDS.right)) continue;
    if (isChicken(piece.kind)) destroyPiece(stepContext, piece);
    else removePiece(stepContext, piece);
  }
  return impacts.map(({ target }) => target);
}

function collectImpacts(
  { pieces }: SlingshotState,
  { pieceIds, impulse }: PieceCollision,
  impacts: Impact[],
): void {
  const a = pieceIds[0] === undefined ? undefined : pieces[pieceIds[0]];
  const b = pieceIds[1] === undefined ? undefined : pieces[pieceIds[1]];
  const relativeVelocityX = (a?.velocity.x ?? 0) - (b?.velocity.x ?? 0);
  const relativeVelocityY = (a?.velocity.y ?? 0) - (b?.velocity.y ?? 0);
  if (getMagnitude(relativeVelocityX, relativeVelocityY) + getTipSpeed(a) + getTipSpeed(b) < MIN_IMPACT_SPEED)
    return;
  if (a) impacts.push({ target: a, striker: b, strikerVelocity: { x: 0, y: 0, ...b?.velocity }, impulse });
  if (b) impacts.push({ target: b, striker: a, strikerVelocity: { x: 0, y: 0, ...a?.velocity }, impulse });
}

function getTipSpeed(piece: SlingshotPiece | undefined): number {
  return piece && piece.shape !== 'ball'
    ? (Math.abs(piece.angularVelocity) * Math.max(piece.width, piece.height)) / 2
    : 0;
}

function getDamageMultiplier(target: SlingshotPiece, striker: SlingshotPiece | undefined): number {
  const isWeapon = striker && (isProjectile(striker.kind) || striker.kind === 'boulder');
  if (!isWeapon) return MATERIALS[target.kind].passiveDamageMultiplier ?? 1;
  return MATERIALS[striker.kind].effectiveAgainst === target.kind ? EFFECTIVE_DAMAGE_MULTIPLIER : 1;
}

function applyImpact(
  stepContext: SlingshotStepContext,
  { target, striker, strikerVelocity, impulse }: Impact,
): void {
  if (target.isRemoved) return;
  const { state, world, emit } = stepContext;
  const damage = (impulse - MIN_IMPULSE) * getDamageMultiplier(target, striker);
  const damageToDestroy = target.health * getStrength(target);
  const isDirectHit =
    striker && isProjectile(striker.kind) && isChicken(target.kind) && !state.flight?.impactPosition;
  applyDamage(
    stepContext,
    target,
    damage,
    isDirectHit
      ? Math.round((state.elapsedTicks.inPhase * TICK_SECONDS * POINTS_PER_FLIGHT_SECOND) / 10) * 10
      : 0,
  );
  if (target.health > 0) {
    emit({ type: 'impact', kind: target.kind, position: { x: target.x, y: target.y }, impulse });
  } else if (striker && !striker.isRemoved && !striker.isPinned) {
    // A destroyed target absorbs only `damageToDestroy`, so the striker recovers part of its velocity.
    const retainedFraction = 0.9 * (1 - damageToDestroy / damage);
    const { x, y } = striker.velocity;
    world.setVelocity(striker, {
      x: lerp(x, strikerVelocity.x, retainedFraction),
      y: lerp(y, strikerVelocity.y, retainedFraction),
    });
  }
}

function applyDamage(
  stepContext: SlingshotStepContext,
  piece: SlingshotPiece,
  damage: number,
  bonusPoints = 0,
): void {
  piece.health = clamp(piece.health - damage / getStrength(piece), 0, piece.health);
  if (piece.health === 0) destroyPiece(stepContext, piece, bonusPoints);
}

function destroyPiece(stepContext: SlingshotStepContext, piece: SlingshotPiece, bonusPoints = 0): void {
  const { state, emit } = stepContext;
  const points = (MATERIALS[piece.kind].points ?? 0) + bonusPoints;
  removePiece(stepContext, piece);
  state.score += points;
  if (piece.kind === 'crate')
    state.explosions.push({ x: piece.x, y: piece.y, ageTicks: -EXPLOSION.fuseTicks });
  emit({ type: 'destroy', piece, points });
}

export function removePiece({ state, world }: SlingshotStepContext, piece: SlingshotPiece): void {
  for (const rope of state.ropes) rope.isCut ||= rope.anchors.some((anchor) => anchor.pieceId === piece.id);
  piece.isRemoved = true;
  world.removePiece(piece);
}

function updateExplosions(stepContext: SlingshotStepContext): void {
  const { state } = stepContext;
  if (state.explosions.length === 0) return;
  for (const explosion of state.explosions) if (++explosion.ageTicks === 0) detonate(stepContext, explosion);
  state.explosions = state.explosions.filter(({ ageTicks }) => ageTicks < EXPLOSION.durationTicks);
}

function detonate(stepContext: SlingshotStepContext, { x, y }: Vector): void {
  const center = { x, y };
  stepContext.emit({ type: 'explosion', position: center });
  cutRopes(stepContext, center, EXPLOSION.radius / 2);
  for (const piece of stepContext.state.pieces) {
    const centerDistance = Math.max(0.1, getDistance(piece, center));
    if (piece.isRemoved || centerDistance >= EXPLOSION.radius) continue;
    const falloff = 1 - centerDistance / EXPLOSION.radius;
    applyDamage(stepContext, piece, EXPLOSION.damage * falloff);
    if (piece.health === 0 || piece.isPinned) continue;
    const velocityScale =
      (EXPLOSION.speed * falloff) / Math.sqrt(MATERIALS[piece.kind].density) / centerDistance;
    // The upward bias approximates the reflection of the shock wave from the ground.
    stepContext.world.setVelocity(piece, {
      x: piece.velocity.x + velocityScale * (piece.x - x),
      y: piece.velocity.y + velocityScale * (piece.y - y + 0.4 * centerDistance),
    });
  }
}

/** Cuts every rope that passes within `radius` of `point`. */
export function cutRopes({ state, world, emit }: SlingshotStepContext, point: Vector, radius: number): void {
  const getAnchorPosition = (anchor: RopeAnchor): Vector =>
    anchor.pieceId === null ? anchor : localToWorld(getRequiredItem(state.pieces, anchor.pieceId), anchor);
  for (const [index, rope] of state.ropes.entries()) {
    if (rope.isCut) continue;
    const position = findClosestPointOnSegment(
      getAnchorPosition(rope.anchors[0]),
      getAnchorPosition(rope.anchors[1]),
      point,
    );
    if (getDistance(position, point) > radius) continue;
    rope.isCut = true;
    world.removeRope(index);
    emit({ type: 'ropeCut', position });
  }
}

function findClosestPointOnSegment(from: Vector, to: Vector, point: Vector): Vector {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const fraction = clamp(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1), 0, 1);
  return { x: from.x + fraction * x, y: from.y + fraction * y };
}
