import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import type { Vector } from '@/math/vector';
import { experimentMessages } from '../../messages/experiment';
import type { ExperimentCamera } from '../../rendering/experiment-camera';
import { UNITS_PER_EM } from '../../rendering/experiment-renderer';
import { ARROW_KEY_DIRECTIONS, getPointerPosition } from '../../rendering/gestures';

export interface DragHandleProps {
  name: string;
  /** The current value, for screen readers. */
  valueText: string;
  /** In view units, like the argument of `onDrag`. */
  position: Vector;
  camera: ExperimentCamera;
  onDrag(this: void, position: Vector): void;
  /** Called for an arrow key with one step, or ten with Shift. The y axis points up. */
  onNudge(this: void, steps: Vector): void;
}

/** A button over an object on the canvas, which moves it by pointer or keyboard. */
export function DragHandle({
  name,
  valueText,
  position,
  camera,
  onDrag,
  onNudge,
}: DragHandleProps): ReactElement {
  const t = useTranslator(experimentMessages);
  const dragOffsetRef = useRef<Vector | null>(null);
  const getEventPosition = (event: PointerEvent<HTMLElement>): Vector =>
    getPointerPosition(event, event.currentTarget.parentElement ?? event.currentTarget);

  function handlePointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    const { x, y } = getEventPosition(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    dragOffsetRef.current = { x: position.x - x, y: position.y - y };
    camera.setLocked(true);
  }

  function handlePointerMove(event: PointerEvent<HTMLElement>): void {
    if (!dragOffsetRef.current) return;
    const { x, y } = getEventPosition(event);
    onDrag({ x: x + dragOffsetRef.current.x, y: y + dragOffsetRef.current.y });
  }

  function handlePointerRelease(): void {
    dragOffsetRef.current = null;
    camera.setLocked(false);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_KEY_DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    const stepCount = event.shiftKey ? 10 : 1;
    event.preventDefault();
    onNudge({ x: direction.x * stepCount, y: -direction.y * stepCount });
  }

  return (
    <button
      type="button"
      className="experiment-handle"
      style={{ translate: `${position.x / UNITS_PER_EM}em ${position.y / UNITS_PER_EM}em` }}
      title={t('handleHelp')}
      onPointerDown={handlePointerDown}
      onPointerMove={handlePointerMove}
      onLostPointerCapture={handlePointerRelease}
      onKeyDown={handleKeyDown}
    >
      <span className="visually-hidden">
        {name}: {valueText}
      </span>
    </button>
  );
}
