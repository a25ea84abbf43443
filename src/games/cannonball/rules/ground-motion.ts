// Motion of the roller and the digger after they land.
import type { EmitEvent } from '@/engine/rules';
import { moveTowards, getMagnitude, type Vector } from '@/math/vector';
import { launchShell } from './trajectory';
import { detonateShell } from './explosions';
import { findFirstCollision } from './collisions';
import type { CannonballEvent, Shell, CannonballState } from './state';
import { MIN_GROUND_HEIGHT, getGroundHeight, getGroundNormal } from './terrain';

const ROLLING_FRICTION = 0.1;
/** Cosine of the steepest slope that a roller can climb. */
const MIN_SLOPE_COSINE = 0.55;
/** In real time, independent of the world's `timeScale`. */
const ROLLER_FUSE_SECONDS = 6;
const MAX_DIG_DISTANCE = 26;
const DIG_METERS_PER_TICK = 0.22;
const DIG_EXIT_SPEED_FACTOR = 0.85;

/** Moves a rolling or digging `shell` by `displacement`. On a collision, detonates it and returns false. */
function tryMoveShell(
  state: CannonballState,
  shell: Shell,
  displacement: Vector,
  emit: EmitEvent<CannonballEvent>,
): boolean {
  const collision = findFirstCollision(state, shell, displacement);
  shell.x += displacement.x * (collision?.fraction ?? 1);
  shell.y += displacement.y * (collision?.fraction ?? 1);
  if (collision) detonateShell(state, shell, emit, collision.target ?? 'block');
  return !collision;
}

/**
 * `shell.velocity.x` holds the speed along the slope. Detonates the roller when it stops or its fuse
 * expires.
 */
export function stepRoller(
  state: CannonballState,
  shell: Shell,
  elapsedSeconds: number,
  timeScale: number,
  emit: EmitEvent<CannonballEvent>,
): void {
  const { ground, conditions, shellRadius } = state;
  const normal = getGroundNormal(ground, shell.x);
  const gravityDeltaV = conditions.gravity * elapsedSeconds;
  const speed = moveTowards(
    shell.velocity.x + normal.x * gravityDeltaV,
    0,
    ROLLING_FRICTION * normal.y * gravityDeltaV,
  );
  const isTooSteep = normal.y < MIN_SLOPE_COSINE && normal.x * speed < 0;
  const isOutOfBounds = shell.x < 0 || shell.x > 125;
  shell.velocity.x = speed;
  shell.fuseProgress += elapsedSeconds / timeScale;
  if (speed === 0 || isTooSteep || isOutOfBounds || shell.fuseProgress > ROLLER_FUSE_SECONDS)
    return detonateShell(state, shell, emit);
  const deltaX = speed * normal.y * elapsedSeconds;
  tryMoveShell(
    state,
    shell,
    { x: deltaX, y: getGroundHeight(ground, shell.x + deltaX) + shellRadius - shell.y },
    emit,
  );
}

/** Moves the digger in a straight line, and resumes ballistic flight if it leaves the ground. */
export function stepDigger(state: CannonballState, shell: Shell, emit: EmitEvent<CannonballEvent>): void {
  const { x, y } = shell.velocity;
  const stepSeconds = DIG_METERS_PER_TICK / (getMagnitude(x, y) || 1);
  if (!tryMoveShell(state, shell, { x: x * stepSeconds, y: y * stepSeconds }, emit)) return;
  shell.fuseProgress += DIG_METERS_PER_TICK;
  if (shell.fuseProgress > MAX_DIG_DISTANCE || shell.y < MIN_GROUND_HEIGHT) detonateShell(state, shell, emit);
  else if (shell.y - state.shellRadius > getGroundHeight(state.ground, shell.x)) {
    launchShell(state, shell, { x: x * DIG_EXIT_SPEED_FACTOR, y: y * DIG_EXIT_SPEED_FACTOR });
  }
}
