import { useRef, type DOMAttributes } from 'react';

/** Horizontal travel after which a touch is a drag. */
const DRAG_THRESHOLD_PX = 8;

interface TouchGesture {
  kind: 'undecided' | 'drag' | 'scroll';
  startX: number;
  startY: number;
  deferredValue?: number;
}

/**
 * Event handlers for a range input. Browsers move the thumb on touchstart, so `onChange` is deferred
 * until the touch is a tap or a horizontal drag, and is never called for a scroll.
 */
export function useScrollGuard(onChange: (value: number) => void): DOMAttributes<HTMLInputElement> {
  const gestureRef = useRef<TouchGesture>(null);

  function confirmGesture(): void {
    const gesture = gestureRef.current;
    if (gesture?.kind !== 'undecided') return;
    gesture.kind = 'drag';
    if (gesture.deferredValue !== undefined) onChange(gesture.deferredValue);
  }

  function clearGesture(): void {
    gestureRef.current = null;
  }

  return {
    onPointerDown({ pointerType, clientX, clientY }) {
      gestureRef.current =
        pointerType === 'touch' ? { kind: 'undecided', startX: clientX, startY: clientY } : null;
    },
    onPointerMove({ clientX, clientY }) {
      if (!gestureRef.current) return;
      const { startX, startY } = gestureRef.current;
      if (Math.abs(clientX - startX) > Math.max(DRAG_THRESHOLD_PX, Math.abs(clientY - startY)))
        confirmGesture();
    },
    onPointerUp: confirmGesture,
    onPointerCancel() {
      if (gestureRef.current?.kind === 'undecided') gestureRef.current.kind = 'scroll';
    },
    onTouchEnd: clearGesture,
    onTouchCancel: clearGesture,
    onChange({ currentTarget: { valueAsNumber } }) {
      const gesture = gestureRef.current;
      if (!gesture || gesture.kind === 'drag') onChange(valueAsNumber);
      else gesture.deferredValue = valueAsNumber;
    },
  };
}
