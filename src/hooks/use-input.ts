import { useLayoutEffect, type RefObject } from 'react';
import { createController } from '@/engine/controller';
import type { Controller } from '@/engine/input';
import type { Session } from '@/engine/session';
import { listenToGamepads } from '@/input/gamepad';
import { listenToKeyboard } from '@/input/keyboard';
import { restrictToFocusedViewport } from '@/input/gamepad-navigation';
import { listenToPointer, type PointerOptions } from '@/input/pointer';
import { useSetting } from '@/stores/settings';
import { useClock } from './use-clock';
import { useFireGuard } from './use-fire-guard';

/**
 * Connects the keyboard, pointer and gamepads to `session`, and pauses it when the page loses focus or is
 * hidden.
 */
export function useInput<State, Event>(
  session: Session<State, Event>,
  canvasRef: RefObject<HTMLCanvasElement | null>,
): void {
  const keyBindings = useSetting('keys');
  const clock = useClock();
  const prepareToFire = useFireGuard(session);
  // A layout effect, so that input works from the first drawn frame.
  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    const sessionController = createController(session);
    const controller: Controller = {
      ...sessionController,
      press(source, control, playerIndex) {
        if (control === 'fire' && session.snapshot.phase === 'playing' && !prepareToFire()) return;
        sessionController.press(source, control, playerIndex);
      },
    };
    listenToKeyboard(keyBindings, controller, signal);
    listenToGamepads(clock, restrictToFocusedViewport(controller), signal);
    const pointerOptions: PointerOptions = {
      getWorldSize: () => session.game.getWorldSize(session.simulation.config),
      isMouseTracked: () => session.snapshot.phase === 'playing' && !session.game.aimHandler,
    };
    listenToPointer(canvas, pointerOptions, session.player.input, signal);
    // An automated session continues, so that a presenter can use another window during a demo.
    addEventListener('blur', () => !session.isAutomated && session.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && session.pause(), { signal });
    return () => abortController.abort();
  }, [session, canvasRef, keyBindings, clock, prepareToFire]);
}
