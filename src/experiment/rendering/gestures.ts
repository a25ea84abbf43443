import { getDistance, type Vector } from '@/math/vector';
import type { ExperimentCamera } from './experiment-camera';
import { getPixelsPerViewUnit } from './experiment-renderer';

/** In view coordinates, with y down. */
export const ARROW_KEY_DIRECTIONS: Readonly<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const ZOOM_STEP = 1.5;
const ZOOM_KEY_FACTORS: Readonly<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};
const PAN_STEP = 40;

/** Returns the pointer's position in view units, relative to `element`, which must cover the canvas. */
export function getPointerPosition(event: { clientX: number; clientY: number }, element: Element): Vector {
  const [box, scale] = [element.getBoundingClientRect(), getPixelsPerViewUnit(element)];
  return { x: (event.clientX - box.left) / scale, y: (event.clientY - box.top) / scale };
}

/** Inside an iframe, the parent page is assumed to be scrollable. */
function isPageScrollable(): boolean {
  return window !== top || document.documentElement.scrollHeight > innerHeight;
}

/**
 * Pans on drag and arrow keys. Zooms on pinch, plus, minus and the wheel, which needs Ctrl on a scrollable
 * page.
 */
export function addGestureListeners(
  canvas: HTMLElement,
  camera: ExperimentCamera,
  signal: AbortSignal,
): void {
  const pointerPositions = new Map<number, Vector>();
  const handlePointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointerPositions.set(event.pointerId, getPointerPosition(event, canvas));
  };
  const handlePointerMove = (event: PointerEvent): void => {
    const from = pointerPositions.get(event.pointerId);
    if (!from) return;
    const to = getPointerPosition(event, canvas);
    const otherPointer = [...pointerPositions.values()].find((position) => position !== from);
    pointerPositions.set(event.pointerId, to);
    if (otherPointer)
      camera.zoomBy(
        (getDistance(to, otherPointer) + 1) / (getDistance(from, otherPointer) + 1),
        otherPointer,
      );
    else camera.pan({ x: to.x - from.x, y: to.y - from.y });
  };
  const handleWheel = (event: WheelEvent): void => {
    if (isPageScrollable() && !event.ctrlKey) return;
    event.preventDefault();
    camera.zoomBy(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), getPointerPosition(event, canvas));
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    const [direction, zoomFactor] = [ARROW_KEY_DIRECTIONS[event.key], ZOOM_KEY_FACTORS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(direction ?? zoomFactor)) return;
    event.preventDefault();
    if (direction) camera.pan({ x: -direction.x * PAN_STEP, y: -direction.y * PAN_STEP });
    if (zoomFactor) camera.zoomBy(zoomFactor);
  };
  canvas.addEventListener('pointerdown', handlePointerDown, { signal });
  canvas.addEventListener('pointermove', handlePointerMove, { signal });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointerPositions.delete(pointerId), {
    signal,
  });
  canvas.addEventListener('wheel', handleWheel, { signal, passive: false });
  canvas.addEventListener('keydown', handleKeyDown, { signal });
}
