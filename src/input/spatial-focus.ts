import { getActiveViewport } from '@/platform/active-game';

export type FocusDirection = 'left' | 'right' | 'up' | 'down';

/** Excludes text inputs, because a gamepad cannot type. */
const CONTROL_SELECTOR = 'a[href], button, input:not([type="text"]), select, summary, [tabindex]';
/** The weight of the cross-axis gap relative to the main-axis gap. */
const CROSS_AXIS_WEIGHT = 3;
/** The fraction of the viewport height to scroll by when there is no control in the direction. */
const SCROLL_FRACTION = 0.6;

/** Returns the topmost open dialog. Everything outside it is inert. */
export function getTopDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function getFocusableControls(): HTMLElement[] {
  return [...(getTopDialog() ?? document).querySelectorAll<HTMLElement>(CONTROL_SELECTOR)].filter(
    (control) =>
      control !== getActiveViewport() &&
      control.tabIndex >= 0 &&
      !control.matches(
        ':disabled, [inert], [inert] *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *',
      ) &&
      getComputedStyle(control).visibility === 'visible' &&
      // Excludes controls that are hidden until focused, such as a skip link.
      control.getBoundingClientRect().bottom + scrollY > 0 &&
      control.getBoundingClientRect().width > 1,
  );
}

/** Returns the extent of `rect` on the main axis (`direction`) and the cross axis. */
function projectRect(
  rect: DOMRect,
  direction: FocusDirection,
): Record<'mainStart' | 'mainEnd' | 'crossStart' | 'crossEnd', number> {
  const { left, right, top, bottom } = rect;
  if (direction === 'right') return { mainStart: left, mainEnd: right, crossStart: top, crossEnd: bottom };
  if (direction === 'left') return { mainStart: -right, mainEnd: -left, crossStart: top, crossEnd: bottom };
  if (direction === 'down') return { mainStart: top, mainEnd: bottom, crossStart: left, crossEnd: right };
  return { mainStart: -bottom, mainEnd: -top, crossStart: left, crossEnd: right };
}

/** Returns the weighted distance between `from` and `to`, or Infinity if `to` is not in `direction`. */
function computeFocusDistance(from: DOMRect, to: DOMRect, direction: FocusDirection): number {
  const [source, target] = [projectRect(from, direction), projectRect(to, direction)];
  if (target.mainStart <= (source.mainStart + source.mainEnd) / 2 || target.mainEnd <= source.mainEnd)
    return Infinity;
  const crossAxisGap = Math.max(0, target.crossStart - source.crossEnd, source.crossStart - target.crossEnd);
  // The last term breaks ties in favor of an aligned control, so that the focus stays in its column.
  return (
    Math.max(0, target.mainStart - source.mainEnd) +
    CROSS_AXIS_WEIGHT * crossAxisGap +
    Math.abs(target.crossStart - source.crossStart) / 100
  );
}

function findNearestControl(
  from: Element,
  controls: HTMLElement[],
  direction: FocusDirection,
): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  return controls
    .map((control) => ({
      control,
      distance: computeFocusDistance(origin, control.getBoundingClientRect(), direction),
    }))
    .filter(({ distance }) => distance < Infinity)
    .toSorted((first, second) => first.distance - second.distance)[0]?.control;
}

/** Returns the first control in or after the container `from`. Skips those in a focused game viewport. */
function findFirstControlAfter(from: Element, controls: HTMLElement[]): HTMLElement | undefined {
  const isFollowing = (control: Element): boolean =>
    (from.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0 &&
    !(from === getActiveViewport() && from.contains(control));
  return controls.find(isFollowing) ?? controls[0];
}

/** Moves the focus to the nearest control in `direction`. */
export function moveFocus(direction: FocusDirection): void {
  const from = document.activeElement ?? document.body;
  const controls = getFocusableControls();
  const isControlFocused = controls.some((control) => control === from);
  const nextControl = isControlFocused
    ? findNearestControl(from, controls, direction)
    : findFirstControlAfter(from, controls);
  if (nextControl) {
    nextControl.focus({ preventScroll: true, focusVisible: true });
    nextControl.scrollIntoView({ block: 'nearest' });
  } else if (direction === 'up' || direction === 'down') {
    // Scrolls, so that text beyond the last control can be read.
    (getTopDialog() ?? window).scrollBy(
      0,
      (direction === 'up' ? -SCROLL_FRACTION : SCROLL_FRACTION) * innerHeight,
    );
  }
}
