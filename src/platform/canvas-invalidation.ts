const CANVAS_FONT = '800 1em Nunito';

/** Calls `redraw` when the pixels of `element`, or of any canvas inside it, are no longer valid. */
export function watchCanvasInvalidation(element: Element, redraw: () => void, signal: AbortSignal): void {
  // WebKit never fires `loadingdone`. If the font fails to load, the fallback font stays.
  if (!document.fonts.check(CANVAS_FONT)) {
    document.fonts.load(CANVAS_FONT).then(
      () => !signal.aborted && redraw(),
      () => {},
    );
  }
  // A phone under memory pressure clears the canvases of a background tab. The event does not bubble.
  element.addEventListener('contextrestored', redraw, { signal, capture: true });
}
