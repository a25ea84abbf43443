import type { Control, Controller } from '@/engine/input';
import type { Vector } from '@/math/vector';
import type { Clock } from '@/platform/clock';
import { moveFocus, getTopDialog, type FocusDirection } from './spatial-focus';
import { getActivePhase, getActiveViewport } from '@/platform/active-game';

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 110;
const STICK_THRESHOLD = 0.5;
/** The maximum number of presses that move a slider across its range. */
const MAX_SLIDER_STEPS = 100;

/** A press within this time of the last press in a run is treated as game input. */
const POST_PLAY_DELAY_MS = 700;

/** Whether the focus is on the game viewport or one of its ancestors, with no dialog open. */
function isViewportFocused(): boolean {
  const [viewport, focused] = [getActiveViewport(), document.activeElement];
  return viewport !== null && !getTopDialog() && focused?.contains(viewport) === true;
}

/** Forwards input to `gameController` only while the viewport has focus. Start and Back focus it first. */
export function restrictToFocusedViewport(gameController: Controller): Controller {
  return {
    ...gameController,
    press(source, control, player) {
      if (control === 'pause' || control === 'restart') getActiveViewport()?.focus({ preventScroll: true });
      if (isViewportFocused()) gameController.press(source, control, player);
    },
    setStickAxes: (player, stick) =>
      gameController.setStickAxes(player, isViewportFocused() ? stick : { x: 0, y: 0 }),
  };
}

function stepSlider(slider: HTMLInputElement, delta: number): void {
  const stepCount = (Number(slider.max) - Number(slider.min)) / Number(slider.step || 1);
  // React detects this change, unlike an assignment to `value`.
  slider.stepUp(delta * Math.ceil(stepCount / MAX_SLIDER_STEPS));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function stepSelect(select: HTMLSelectElement, delta: number): void {
  select.selectedIndex = (select.selectedIndex + delta + select.length) % select.length;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

function handleDirection(direction: FocusDirection): void {
  const focused = document.activeElement;
  const delta = { left: -1, right: 1, up: 0, down: 0 }[direction];
  if (delta !== 0 && focused instanceof HTMLSelectElement) stepSelect(focused, delta);
  else if (delta !== 0 && focused instanceof HTMLInputElement && focused.type === 'range')
    stepSlider(focused, delta);
  else moveFocus(direction);
}

function activateFocusedElement(): void {
  const focused = document.activeElement;
  // A <select> opens only on a trusted event, so A cycles through its options.
  if (focused instanceof HTMLSelectElement) stepSelect(focused, 1);
  // Left and right adjust a slider, so A moves the focus to its reset button.
  else if (focused?.matches('[type="range"]')) moveFocus('right');
  else if (focused instanceof HTMLElement && !isViewportFocused()) focused.click();
}

function getStickDirection({ x, y }: Vector): FocusDirection | null {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Creates the page navigation controller: D-pad and stick move focus or adjust, A activates, B goes back. */
export function createNavigationController(
  clock: Clock,
  navigateUp: () => void,
  signal: AbortSignal,
): Controller {
  /** By input source, the function that cancels the auto-repeat of its direction. */
  const repeatCancelers = new Map<string, () => void>();
  const stickDirections = new Map<string, FocusDirection | null>();
  let lastGameInputTime = -Infinity;
  const release = (source: string): void => repeatCancelers.get(source)?.();
  signal.addEventListener('abort', () => repeatCancelers.forEach((cancelRepeat) => cancelRepeat()));

  function isGameInput(): boolean {
    if (isViewportFocused() && getActivePhase() === 'playing') lastGameInputTime = performance.now();
    return isViewportFocused() && performance.now() - lastGameInputTime < POST_PLAY_DELAY_MS;
  }

  function repeatDirection(source: string, direction: FocusDirection, delayMs: number): void {
    if (isGameInput()) return;
    handleDirection(direction);
    // Waits for one more poll, so that a stall does not turn a tap into an auto-repeat.
    const scheduleRepeat = (): void =>
      void repeatCancelers.set(
        source,
        clock.requestFrame(() => repeatDirection(source, direction, REPEAT_INTERVAL_MS)),
      );
    const timer = setTimeout(scheduleRepeat, delayMs);
    repeatCancelers.set(source, () => clearTimeout(timer));
  }

  function handleBack(): void {
    const dialog = getTopDialog();
    if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else if (getActivePhase() === 'playing') getActiveViewport()?.focus();
    else navigateUp();
  }

  function press(source: string, control: Control): void {
    if (control === 'pause') lastGameInputTime = -Infinity;
    else if (isGameInput() || control === 'fast' || control === 'restart') return;
    // Deferred past this frame, so that a game started by the press does not also receive it as `fire`.
    else if (control === 'fire') setTimeout(activateFocusedElement);
    else if (control === 'alt') handleBack();
    else repeatDirection(source, control, REPEAT_DELAY_MS);
  }

  function setStickAxes(player: number, stick: Vector): void {
    const [source, direction] = [`stick ${player}`, getStickDirection(stick)];
    if (direction === stickDirections.get(source)) return;
    stickDirections.set(source, direction);
    release(source);
    if (direction) repeatDirection(source, direction, REPEAT_DELAY_MS);
  }

  return { press, release, setStickAxes, handleEscape: handleBack };
}
