import { TICK_SECONDS } from '@/engine/rules';
import { moveTowards, clamp, getDistance, lerp, type Vector } from '@/math/vector';
import { clampToAimArea, decodeDirection, NEUTRAL_DIRECTION_CODE } from './commands';
import { FIELD_SIZE, GUN_MARGIN } from './field';
import type { EmitMissileEvent, MissileCrosshair, MissileState } from './state';
import { findFiringSolution } from './targeting';

/** In m/s. The speed ramps from `MIN_SPEED` to `MAX_SPEED`, so a tap is precise and a held key is fast. */
const MIN_SPEED = 240;
const MAX_SPEED = 640;
const ACCELERATION_SECONDS = 0.3;
const RETARGET_INTERVAL_TICKS = 6;
const AUTO_AIM_SPEED = 700;
const LOCK_DISTANCE = 14;
const PATROL_CROSSING_SECONDS = 3.5;

export function createCrosshair(): MissileCrosshair {
  const [x, y] = [FIELD_SIZE.width / 2, 260];
  return {
    x,
    y,
    previous: { x, y },
    vx: 0,
    vy: 0,
    controlMode: 'keys',
    directionCode: NEUTRAL_DIRECTION_CODE,
    steeringSeconds: 0,
    secondsSincePointerUpdate: 1,
    isLocked: false,
  };
}

export function setCrosshairPosition(crosshair: MissileCrosshair, { x, y }: Vector): void {
  crosshair.x = x;
  crosshair.y = y;
  crosshair.controlMode = 'pointer';
  crosshair.secondsSincePointerUpdate = 0;
}

function updateSteeringVelocity(crosshair: MissileCrosshair): void {
  crosshair.steeringSeconds =
    crosshair.directionCode === NEUTRAL_DIRECTION_CODE ? 0 : crosshair.steeringSeconds + TICK_SECONDS;
  const speed = lerp(MIN_SPEED, MAX_SPEED, Math.min(1, crosshair.steeringSeconds / ACCELERATION_SECONDS));
  const direction = decodeDirection(crosshair.directionCode);
  crosshair.vx = direction.x * speed;
  crosshair.vy = direction.y * speed;
}

/** One-switch defense mode: moves the crosshair to the best aim point. The player only times the shot. */
function updateAutoAim(state: MissileState, emit: EmitMissileEvent): void {
  const { crosshair } = state;
  if (state.phaseTicks % RETARGET_INTERVAL_TICKS !== 0) return;
  const solution = findFiringSolution(state);
  const aimPoint = solution ? clampToAimArea(solution.aimPoint) : crosshair;
  const isLocked = solution !== null && getDistance(crosshair, aimPoint) < LOCK_DISTANCE;
  if (isLocked && !crosshair.isLocked) emit({ type: 'targetLocked' });
  crosshair.isLocked = isLocked;
  crosshair.vx = moveTowards(
    0,
    (aimPoint.x - crosshair.x) / (RETARGET_INTERVAL_TICKS * TICK_SECONDS),
    AUTO_AIM_SPEED,
  );
  crosshair.vy = moveTowards(
    0,
    (aimPoint.y - crosshair.y) / (RETARGET_INTERVAL_TICKS * TICK_SECONDS),
    AUTO_AIM_SPEED,
  );
}

/** One-switch classic mode: moves the gun back and forth. The player only times the shot. */
function updatePatrolVelocity(crosshair: MissileCrosshair): void {
  const isMovingLeft =
    crosshair.x >= FIELD_SIZE.width - GUN_MARGIN || (crosshair.vx < 0 && crosshair.x > GUN_MARGIN);
  crosshair.vx = ((isMovingLeft ? -1 : 1) * FIELD_SIZE.width) / PATROL_CROSSING_SECONDS;
}

export function updateCrosshair(state: MissileState, emit: EmitMissileEvent): void {
  const { crosshair } = state;
  if (crosshair.controlMode !== 'auto') updateSteeringVelocity(crosshair);
  else if (state.isClassic) updatePatrolVelocity(crosshair);
  else updateAutoAim(state, emit);
  const margin = state.isClassic ? GUN_MARGIN : 0;
  const { x, y } = clampToAimArea({
    x: crosshair.x + crosshair.vx * TICK_SECONDS,
    y: crosshair.y + crosshair.vy * TICK_SECONDS,
  });
  crosshair.x = clamp(x, margin, FIELD_SIZE.width - margin);
  crosshair.y = y;
  crosshair.secondsSincePointerUpdate += TICK_SECONDS;
}
