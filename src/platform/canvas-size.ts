import type { Size } from '@/math/vector';

/**
 * Calls `onResize` with the size of `element` in device pixels: now, and after a resize or pixel ratio
 * change.
 */
export function observePixelSize(
  element: Element,
  onResize: (pixelSize: Size, cssWidth: number) => void,
  signal: AbortSignal,
): void {
  const reportSize = (): void => {
    const { width, height } = element.getBoundingClientRect();
    const toPixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
    onResize({ width: toPixels(width), height: toPixels(height) }, width);
  };
  const watchPixelRatio = (): void => {
    reportSize();
    const mediaQuery = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    mediaQuery.addEventListener('change', watchPixelRatio, { once: true, signal });
  };
  const observer = new ResizeObserver(reportSize);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  watchPixelRatio();
}
