import type { PointerEvent, ReactElement, ReactNode } from 'react';
import type { Action, PlayerIndex } from '@/engine/input';
import { useFireGuard } from '@/hooks/use-fire-guard';
import type { SessionProps } from './manifest';

interface ActionButtonProps<State, Event> extends SessionProps<State, Event> {
  action: Action;
  playerIndex?: PlayerIndex;
  /** The accessible name, if `children` is only an icon. */
  label?: string;
  className?: string;
  children: ReactNode;
}

/** An on-screen key: presses `action` on pointer down and releases it on pointer up. */
export function ActionButton<State, Event>(props: ActionButtonProps<State, Event>): ReactElement {
  const { session, action, playerIndex = 0, label, className = 'button', children } = props;
  const { input } = session.player;
  const prepareToFire = useFireGuard(session);
  const prepareAction = (): boolean => action !== 'fire' || prepareToFire();
  const sourceId = `button ${action} ${playerIndex}`;
  const releaseAction = (): void => input.release(sourceId);

  function handlePointerDown(event: PointerEvent<HTMLButtonElement>): void {
    if (event.button !== 0 || !prepareAction()) return;
    // A number field commits on blur, which for a touch would come after the action.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    session.play();
    input.press(sourceId, action, playerIndex);
  }

  function handleClick(clickCount: number): void {
    // Also runs after a rejected pointer press, whose click has taken the focus from the invalid field.
    if (!prepareAction()) return;
    // A `clickCount` of 0 means a keyboard or screen reader. Pointers are handled on pointer down.
    if (clickCount > 0) return;
    session.play();
    input.tap(action, playerIndex);
  }

  return (
    <button
      type="button"
      className={`${className} action-button`}
      aria-label={label}
      title={label}
      onPointerDown={handlePointerDown}
      onPointerUp={releaseAction}
      onPointerCancel={releaseAction}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => handleClick(event.detail)}
    >
      {children}
    </button>
  );
}
