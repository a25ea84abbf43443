import { TICK_SECONDS } from '@/engine/rules';
import { moveTowards, clamp, type Vector } from '@/math/vector';
import { FIELD_SIZE, GUN_MARGIN } from './field';
import { spawnShot } from './shots';
import type { MissileGun, EmitMissileEvent, MissileState } from './state';

export const LOW_AMMO_THRESHOLD = 5;
/** An empty gun gains one shot after this delay, so the player can always fire again. */
export const AMMO_REGENERATION_SECONDS = 2.5;
/** Fraction of the distance to the crosshair's x that the gun covers per tick, limited by `MAX_SPEED`. */
const FOLLOW_FRACTION = 0.22;
const MAX_SPEED = { classic: 2400, defense: 260 };
/** In classic mode, a queued shot waits until the gun is within this many meters of the tapped x. */
const ARRIVAL_TOLERANCE = 4;
/** A shot requested at most this long before the reload ends is queued. */
const INPUT_BUFFER_SECONDS = 0.3;

export function createGun(): MissileGun {
  const x = FIELD_SIZE.width / 2;
  return { x, previous: { x }, secondsSinceShot: 1, queuedShot: null, ammo: 0, ammoRegenerationSeconds: 0 };
}

/** The `TICK / 100` term absorbs the rounding error accumulated in `secondsSinceShot`. */
export function getRemainingReloadSeconds({ gun, fireRate }: MissileState): number {
  return Math.max(0, 1 / fireRate - gun.secondsSinceShot - TICK_SECONDS / 100);
}

export function queueShot(state: MissileState, { x, y }: Vector, emit: EmitMissileEvent): void {
  if (!state.isClassic && state.gun.ammo === 0) emit({ type: 'outOfAmmo' });
  else if (getRemainingReloadSeconds(state) <= INPUT_BUFFER_SECONDS) state.gun.queuedShot = { x, y };
}

function fireGun(state: MissileState, target: Vector, emit: EmitMissileEvent): void {
  const { gun, isClassic } = state;
  gun.queuedShot = null;
  gun.secondsSinceShot = 0;
  state.crosshair.isLocked = false;
  spawnShot(state, isClassic ? { x: gun.x, y: 0 } : target, emit);
  if (!isClassic && --gun.ammo === LOW_AMMO_THRESHOLD) emit({ type: 'lowAmmo' });
}

function regenerateAmmo(gun: MissileGun, emit: EmitMissileEvent): void {
  gun.ammoRegenerationSeconds = gun.ammo === 0 ? gun.ammoRegenerationSeconds + TICK_SECONDS : 0;
  if (gun.ammoRegenerationSeconds < AMMO_REGENERATION_SECONDS) return;
  gun.ammo++;
  emit({ type: 'ammoRegenerated' });
}

export function updateGun(state: MissileState, emit: EmitMissileEvent): void {
  const { gun, crosshair, isClassic } = state;
  const offsetX = clamp(crosshair.x, GUN_MARGIN, FIELD_SIZE.width - GUN_MARGIN) - gun.x;
  gun.x += moveTowards(
    0,
    offsetX * FOLLOW_FRACTION,
    MAX_SPEED[isClassic ? 'classic' : 'defense'] * TICK_SECONDS,
  );
  gun.secondsSinceShot += TICK_SECONDS;
  const isApproaching =
    isClassic && crosshair.controlMode === 'pointer' && Math.abs(offsetX) > ARRIVAL_TOLERANCE;
  if (
    gun.queuedShot &&
    getRemainingReloadSeconds(state) === 0 &&
    !(isApproaching && gun.queuedShot.x === crosshair.x)
  )
    fireGun(state, gun.queuedShot, emit);
  if (!isClassic) regenerateAmmo(gun, emit);
}
