import { useEffect, useEffectEvent, useRef, type DOMAttributes } from 'react';
import type { Session } from '@/engine/session';
import { useSubscription } from '@/hooks/use-session';
import type { ResultAnimation } from './use-result-animation';

/**
 * Skips `animation` on a new key press or tap, and calls `onContinue` on a later press of fire. After a loss,
 * the first press of fire continues. Returns the event handlers of the card.
 */
export function useResultInput(
  session: Session,
  { stage, acceptsInput, skip }: ResultAnimation,
  onContinue: () => void,
): DOMAttributes<HTMLElement> {
  // The session reports a press of fire on the frame after its DOM event, when the animation is complete.
  const hasLastPressSkipped = useRef(false);
  // A touch that reveals the card ends with a click on the button that has appeared under it.
  const isClickSuppressed = useRef(false);

  const handlePress = useEffectEvent((event: KeyboardEvent | PointerEvent) => {
    if ('repeat' in event && event.repeat) return;
    isClickSuppressed.current = event.type === 'pointerdown' && (stage === 'settling' || !acceptsInput);
    hasLastPressSkipped.current = stage !== 'complete';
    if (acceptsInput) skip();
  });
  useEffect(() => {
    const abortController = new AbortController();
    for (const type of ['keydown', 'pointerdown'] as const)
      addEventListener(type, (event) => handlePress(event), {
        capture: true,
        signal: abortController.signal,
      });
    return () => abortController.abort();
  }, []);

  useSubscription(session.continueRequested, () => {
    const isSkipRequest = stage !== 'complete' || hasLastPressSkipped.current;
    hasLastPressSkipped.current = false;
    if (isSkipRequest && session.snapshot.phase === 'won') skip();
    else onContinue();
  });

  return {
    onPointerDown: () => (isClickSuppressed.current = false),
    onClickCapture(event) {
      if (!isClickSuppressed.current || event.detail === 0) return;
      isClickSuppressed.current = false;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
