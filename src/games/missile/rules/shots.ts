import { TICK_SECONDS } from '@/engine/rules';
import { sweepCircleCircle } from '@/physics/swept-collision';
import { getDistance, type Vector } from '@/math/vector';
import { createBlast } from './blasts';
import { BARREL_LENGTH, RAIL_Y } from './field';
import { ENEMY_STATS } from './spawning';
import { createBody, integrateBody, setVelocityToward } from './motion';
import { getActiveItems, acquireItem, updatePool } from './pool';
import type { MissileEnemy, EmitMissileEvent, MissileShot, MissileState } from './state';
import { getShotBlastRadius, getShotSpeed } from './upgrades';

const SHOT_RADIUS = 5;
/** Just large enough to destroy the enemy that was hit. */
const CLASSIC_BLAST_RADIUS = 8;

/** Returns the time from firing to detonation at `target`. */
export function computeFlightSeconds(state: MissileState, target: Vector): number {
  return (
    Math.max(0, getDistance({ x: state.gun.x, y: RAIL_Y }, target) - BARREL_LENGTH) / getShotSpeed(state)
  );
}

export function spawnShot(state: MissileState, target: Vector, emit: EmitMissileEvent): void {
  const speed = getShotSpeed(state);
  const body = createBody({ x: state.gun.x, y: RAIL_Y });
  setVelocityToward(body, target, speed);
  const muzzle = {
    x: body.x + (body.vx / speed) * BARREL_LENGTH,
    y: body.y + (body.vy / speed) * BARREL_LENGTH,
  };
  const fuseSeconds = computeFlightSeconds(state, target);
  acquireItem(state.shots, {
    ...createBody(muzzle),
    vx: body.vx,
    vy: body.vy,
    targetX: target.x,
    targetY: target.y,
    fuseSeconds,
  });
  state.shotCount++;
  emit({ type: 'shotFired', ...muzzle });
}

/**
 * Returns the fraction of the last tick at which `shot` hit `target`, or Infinity. Sweeping prevents
 * tunneling.
 */
function computeHitFraction(shot: MissileShot, target: MissileEnemy): number {
  const shotCircle = { x: shot.previous.x, y: shot.previous.y, radius: SHOT_RADIUS };
  const relativeDisplacement = {
    x: shot.x - shot.previous.x - target.x + target.previous.x,
    y: shot.y - shot.previous.y - target.y + target.previous.y,
  };
  const obstacle = { x: target.previous.x, y: target.previous.y, radius: ENEMY_STATS[target.kind].radius };
  return sweepCircleCircle(shotCircle, relativeDisplacement, obstacle)?.fraction ?? Infinity;
}

/** Returns false once `shot` hits an enemy or leaves the field. */
function resolveClassicShot(state: MissileState, shot: MissileShot, emit: EmitMissileEvent): boolean {
  const target = getActiveItems(state.enemies).find((enemy) => computeHitFraction(shot, enemy) <= 1);
  if (target) {
    createBlast(state, target, CLASSIC_BLAST_RADIUS);
    state.bestCombo = Math.max(state.bestCombo, ++state.streak);
    return false;
  }
  if (shot.fuseSeconds > 0) return true;
  if (state.streak > 0) emit({ type: 'streakEnded' });
  state.streak = 0;
  return false;
}

export function updateShots(state: MissileState, emit: EmitMissileEvent): void {
  updatePool(state.shots, (shot) => {
    integrateBody(shot);
    shot.fuseSeconds -= TICK_SECONDS;
    if (state.isClassic) return resolveClassicShot(state, shot, emit);
    if (shot.fuseSeconds > 0) return true;
    const target = { x: shot.targetX, y: shot.targetY };
    createBlast(state, target, getShotBlastRadius(state));
    emit({ type: 'shotDetonated', ...target });
    return false;
  });
}
