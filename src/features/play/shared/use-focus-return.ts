import { useRef, type DOMAttributes, type RefObject, type SyntheticEvent } from 'react';

const CLICKABLE_CONTROLS = 'button, a, summary, input[type="range"], input[type="checkbox"]';

function isTargetWithin({ target }: SyntheticEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null && !target.closest('dialog');
}

/**
 * Event handlers that return keyboard focus to `viewportRef` after a control is used with a pointer, or a
 * number field is committed or cancelled. A control that is operated by keyboard keeps the focus.
 */
export function useFocusReturn(viewportRef: RefObject<HTMLElement | null>): DOMAttributes<HTMLElement> {
  // A click that a label forwards to its input does not report its device in every browser.
  const isUsingPointer = useRef(false);
  const focusViewport = (): void => viewportRef.current?.focus({ preventScroll: true });
  return {
    onPointerDownCapture: () => (isUsingPointer.current = true),
    onKeyDownCapture: () => (isUsingPointer.current = false),
    onClickCapture(event) {
      const isForwarded = isUsingPointer.current && event.target instanceof HTMLInputElement;
      if ((event.detail > 0 || isForwarded) && isTargetWithin(event, CLICKABLE_CONTROLS)) focusViewport();
    },
    // A touch drag ends without a click.
    onPointerUp(event) {
      if (isTargetWithin(event, 'input[type="range"]')) focusViewport();
    },
    // By keyup, the field has rendered the result of its validation.
    onKeyUp(event) {
      const isEditFinished = event.key === 'Enter' || event.key === 'Escape';
      if (isEditFinished && isTargetWithin(event, '.slider-field input[aria-invalid="false"]'))
        focusViewport();
    },
  };
}
