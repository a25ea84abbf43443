import { isTapped, type PointerState, type PlayerInput } from '@/engine/input';
import type { ParameterValues } from '@/engine/parameters';
import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { atan2Deg } from '@/math/trigonometry';
import { getDistance } from '@/math/vector';
import { isTutorial, resetDragHint, setDragHint } from './drag-hint';
import { projectPoint } from './rendering/view';
import { WORLDS } from './levels/worlds';
import { usesVelocityComponents, getValuesFromAim } from './rules/parameters';
import { canLoadShell } from './rules/rules';
import { getActiveGun, isAwaitingPlayer, getPlayerGun, type CannonballState } from './rules/state';
import { FIRE, createLoadCommand, createFireCommand } from './rules/commands';

/**
 * In view units. A shorter drag is a click, and a drag that ends within `CANCEL_RADIUS` of the pivot is
 * canceled.
 */
const MIN_DRAG_DISTANCE = 10;
const CANCEL_RADIUS = 36;
/**
 * In view units. A longer drag backward and downward is a pull-back wherever it ends, and a shorter one
 * corrects the aim. The tutorial's limit is lower, because a new player is less likely to be correcting.
 */
const MAX_CORRECTION_DISTANCE = 120;
const TUTORIAL_MAX_CORRECTION_DISTANCE = 30;
/** A pointer up to this many degrees from the gun's facing direction still aims, at the steepest angle. */
const MAX_AIM_DEGREES = 115;

/**
 * A drag to `minDistance` view units from the pivot sets `minSpeed`. Each further `distancePerSpeed` adds 1
 * m/s.
 */
function getDragScale(state: CannonballState): {
  minDistance: number;
  distancePerSpeed: number;
  minSpeed: number;
} {
  const { min, max } = WORLDS[state.world].speedRange;
  if (usesVelocityComponents(state)) return { minDistance: 0, distancePerSpeed: 7, minSpeed: 0 };
  return {
    minDistance: state.barrelLength ? 200 : 60,
    distancePerSpeed: (state.barrelLength ? 500 : 340) / (max - min),
    minSpeed: min,
  };
}

/** Returns the distance from the pivot, in view units, at which a drag sets `speed`. */
export function getDragDistance(state: CannonballState, speed: number): number {
  const { minDistance, distancePerSpeed, minSpeed } = getDragScale(state);
  return minDistance + (speed - minSpeed) * distancePerSpeed;
}

/** True if `pointer` is drawn back like a slingshot, where aiming at it would fire an unintended shot. */
function isPullBack(state: CannonballState, pointer: PointerState): boolean {
  const gun = getActiveGun(state);
  const pivot = projectPoint(state, gun);
  const dragDistance = getDistance(pointer, pointer.start);
  if (!isAwaitingPlayer(state) || dragDistance < MIN_DRAG_DISTANCE) return false;
  const pointerDegrees = atan2Deg(pivot.y - pointer.y, (pointer.x - pivot.x) * gun.facing);
  if (pointerDegrees > MAX_AIM_DEGREES || pointerDegrees < -60) return true;
  const [backward, downward] = [(pointer.start.x - pointer.x) * gun.facing, pointer.y - pointer.start.y];
  // A quadrant, widened by about 11° on each side.
  if (Math.min(backward, downward) < -0.2 * dragDistance) return false;
  const maxDistance = isTutorial(state) ? TUTORIAL_MAX_CORRECTION_DISTANCE : MAX_CORRECTION_DISTANCE;
  return dragDistance > maxDistance || (pointerDegrees < 0 && dragDistance > CANCEL_RADIUS);
}

/** The direction from the pivot to `pointer` sets the angle, and its distance sets the speed. */
export function getAimFromDrag(state: CannonballState, pointer: PointerState): ParameterValues | null {
  const gun = getActiveGun(state);
  const pivot = projectPoint(state, gun);
  const pivotDistance = getDistance(pointer, pivot);
  if (
    !isAwaitingPlayer(state) ||
    getDistance(pointer, pointer.start) < MIN_DRAG_DISTANCE ||
    pivotDistance < CANCEL_RADIUS ||
    isPullBack(state, pointer)
  )
    return null;
  const { minDistance, distancePerSpeed, minSpeed } = getDragScale(state);
  const angle = atan2Deg(Math.max(0, pivot.y - pointer.y), (pointer.x - pivot.x) * gun.facing);
  return getValuesFromAim(state, {
    speed: minSpeed + Math.max(0, pivotDistance - minDistance) / distancePerSpeed,
    angle,
  });
}

function getLoadNextShellCommands(state: CannonballState): readonly Command[] {
  const gun = getPlayerGun(state);
  const loadedIndex = state.shellKinds.indexOf(gun.loadedShell);
  const nextShell = [
    ...state.shellKinds.slice(loadedIndex + 1),
    ...state.shellKinds.slice(0, loadedIndex),
  ].find((shell) => canLoadShell(state, gun, shell));
  return nextShell ? [createLoadCommand(nextShell)] : NO_COMMANDS;
}

function updateDragHint(state: CannonballState, { activePointers: [pointer], oneSwitch }: PlayerInput): void {
  if (oneSwitch) setDragHint(state, null);
  else if (pointer && isPullBack(state, pointer)) setDragHint(state, 'pullBackHint');
  else if (!isAwaitingPlayer(state) || (pointer && getAimFromDrag(state, pointer))) resetDragHint(state);
}

export function mapInputToCommands(state: CannonballState, input: PlayerInput): readonly Command[] {
  updateDragHint(state, input);
  const { pad, activePointers, aim, oneSwitch } = input;
  if (pad.pressed.has('alt')) return getLoadNextShellCommands(state);
  if (isAwaitingPlayer(state)) {
    const isDragReleased = activePointers.some(
      (pointer) => pointer.justReleased && getAimFromDrag(state, pointer),
    );
    return pad.pressed.has('fire') || isDragReleased ? [createFireCommand(FIRE, state, aim)] : NO_COMMANDS;
  }
  // In one-switch mode the switch is unused during a flight, so a tap loads the next shell.
  return oneSwitch && isTapped(input) ? getLoadNextShellCommands(state) : NO_COMMANDS;
}
