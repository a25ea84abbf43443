import { isTapped, type PointerState, type PlayerInput } from '@/engine/input';
import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { atan2Deg } from '@/math/trigonometry';
import { clamp, getDistance, getMagnitude } from '@/math/vector';
import { FORK_POSITION } from './rendering/sling';
import { createShotCommand, FIRE, USE_ABILITY } from './rules/commands';
import { ANGLE, getAim, SPEED, type SlingshotAim } from './rules/parameters';
import { findProjectileWithAbility } from './rules/flight';
import type { SlingshotState } from './rules/state';

/** A drag that starts within this distance of the fork is anchored there; any other, at its own start. */
const GRAB_RADIUS = 110;
/** In view units. A drag away from the slingshot has more space, so it uses a finer scale. */
const FULL_SPEED_DRAG_DISTANCE = { grabbed: 110, free: 180 };
const MIN_DRAG_DISTANCE = 8;
/** A drag beyond this angle aims backwards and is ignored. */
const MAX_DRAG_ANGLE_DEGREES = 105;

/**
 * Returns an aim whose speed is proportional to the drag distance, up to `SPEED.max`, or null if the drag is
 * too short or aims backwards.
 */
export function getAimFromDrag(state: SlingshotState, pointer: PointerState): SlingshotAim | null {
  if (state.phase !== 'aiming' || getDistance(pointer, pointer.start) < MIN_DRAG_DISTANCE) return null;
  const isGrabbed = getDistance(pointer.start, FORK_POSITION) < GRAB_RADIUS;
  const anchor = isGrabbed ? FORK_POSITION : pointer.start;
  const [pullX, pullY] = [anchor.x - pointer.x, pointer.y - anchor.y];
  const speed =
    (SPEED.max * getMagnitude(pullX, pullY)) /
    (isGrabbed ? FULL_SPEED_DRAG_DISTANCE.grabbed : FULL_SPEED_DRAG_DISTANCE.free);
  const angle = atan2Deg(pullY, pullX);
  if (speed < SPEED.min || Math.abs(angle) > MAX_DRAG_ANGLE_DEGREES) return null;
  return { speed: Math.min(speed, SPEED.max), angle: clamp(angle, ANGLE.min, ANGLE.max) };
}

export function mapInputToCommands(state: SlingshotState, input: PlayerInput): readonly Command[] {
  const { pad, activePointers, aim } = input;
  const isFirePressed = pad.pressed.has('fire');
  if (findProjectileWithAbility(state)) return isTapped(input) ? [[USE_ABILITY]] : NO_COMMANDS;
  const isDragReleased = activePointers.some(
    (pointer) => pointer.justReleased && getAimFromDrag(state, pointer),
  );
  return state.phase === 'aiming' && (isFirePressed || isDragReleased)
    ? [createShotCommand(FIRE, getAim(aim))]
    : NO_COMMANDS;
}
