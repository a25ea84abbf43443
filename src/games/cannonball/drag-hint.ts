// Decides when the drag gesture is explained. Hints are not part of a run, so they are kept outside its state.
import { getActiveGun, isAwaitingPlayer, type CannonballState } from './rules/state';

export type DragHint = 'dragHint' | 'pullBackHint';

/** Null suppresses every hint. Without an entry, only the tutorial shows one. */
const hintOverrides = new WeakMap<CannonballState, DragHint | null>();

/** True on the first level until the first shot. */
export function isTutorial(state: CannonballState): boolean {
  return state.mode === 'campaign' && state.level === 1 && getActiveGun(state).shotCount === 0;
}

export function setDragHint(state: CannonballState, hint: DragHint | null): void {
  hintOverrides.set(state, hint);
}

export function resetDragHint(state: CannonballState): void {
  hintOverrides.delete(state);
}

export function getDragHint(state: CannonballState): DragHint | null {
  if (!isAwaitingPlayer(state)) return null;
  return hintOverrides.has(state)
    ? (hintOverrides.get(state) ?? null)
    : isTutorial(state)
      ? 'dragHint'
      : null;
}
