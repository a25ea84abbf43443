import type { InputState } from '@/engine/input-state';
import type { Size, Vector } from '@/math/vector';

export interface PointerOptions {
  getWorldSize(): Size;
  /** Whether the mouse position controls an object, and so must also be tracked outside the canvas. */
  isMouseTracked(): boolean;
}

/** Forwards pointer events on `canvas` to `input`, in world units. A drag continues outside the canvas. */
export function listenToPointer(
  canvas: HTMLElement,
  options: PointerOptions,
  input: InputState,
  signal: AbortSignal,
): void {
  const getWorldPosition = (event: PointerEvent): Vector => {
    const bounds = canvas.getBoundingClientRect();
    const scale = options.getWorldSize().width / bounds.width;
    return { x: (event.clientX - bounds.left) * scale, y: (event.clientY - bounds.top) * scale };
  };
  const handlePointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    input.handlePointerDown(event.pointerId, getWorldPosition(event), event.pointerType === 'touch');
  };
  const handlePointerMove = (event: PointerEvent): void => {
    if (event.target === canvas || (event.pointerType === 'mouse' && options.isMouseTracked()))
      input.handlePointerMove(event.pointerId, getWorldPosition(event));
  };
  const handlePointerUp = (event: PointerEvent): void => {
    input.handlePointerMove(event.pointerId, getWorldPosition(event));
    input.handlePointerUp(event.pointerId);
  };
  const handleContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    // A right click cancels a drag. A long press also fires `contextmenu`, but must not cancel it.
    if (event.button === 2) input.cancelPointers();
  };
  canvas.addEventListener('pointerdown', handlePointerDown, { signal });
  addEventListener('pointermove', handlePointerMove, { signal });
  canvas.addEventListener('pointerup', handlePointerUp, { signal });
  canvas.addEventListener('pointercancel', (event) => input.cancelPointers(event.pointerId), { signal });
  canvas.addEventListener('contextmenu', handleContextMenu, { signal });
}
