import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { releaseCanvas } from '@/rendering/canvas-memory';
import { CanvasSurface } from '@/rendering/canvas-surface';
import { useLanguage } from '@/i18n/language';
import type { Size } from '@/math/vector';
import { observePixelSize } from '@/platform/canvas-size';
import { createFrameLoop } from '@/platform/clock';
import { watchCanvasInvalidation } from '@/platform/canvas-invalidation';
import { useClock } from './use-clock';

export interface CanvasHost {
  surface: CanvasSurface;
  /** Aborts when the renderer is replaced or unmounted. */
  signal: AbortSignal;
  requestFrame(this: void): void;
  /** Stops the loop and passes `error` to the nearest error boundary. */
  reportError(this: void, error: unknown): void;
}

export interface CanvasRenderer<Props> {
  setProps(props: Props): void;
  /** `pixelSize` is in device pixels. */
  resize(pixelSize: Size, cssWidth: number): void;
  /** Advances by `elapsedSeconds` and draws. Returns true if another animation frame is required. */
  renderFrame(elapsedSeconds: number): boolean;
}

/**
 * Hosts a renderer on the canvas of `canvasRef`: sizing, the frame loop, context loss, font loading and
 * bitmap memory. A new `createRenderer` replaces the renderer, and new `props` request a frame.
 */
export function useCanvasLoop<Props>(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  createRenderer: (host: CanvasHost, props: Props) => CanvasRenderer<Props>,
  props: Props,
): void {
  const clock = useClock();
  const language = useLanguage();
  const mounted = useRef<{ host: CanvasHost; renderer: CanvasRenderer<Props> }>(null);
  const getProps = useEffectEvent(() => props);
  // Error boundaries catch only what is thrown during rendering.
  const [error, setError] = useState<unknown>(null);
  if (error) throw error;

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    const surface = new CanvasSurface(canvas);
    const { wake: requestFrame, stop } = createFrameLoop(clock, (elapsedSeconds) => {
      try {
        return renderer.renderFrame(elapsedSeconds);
      } catch (thrown) {
        reportError(thrown);
        return false;
      }
    });
    function reportError(thrown: unknown): void {
      stop();
      setError(thrown);
    }
    function handleResize(pixelSize: Size, cssWidth: number): void {
      renderer.resize(pixelSize, cssWidth);
      requestFrame();
    }
    function redraw(): void {
      surface.clearCache();
      requestFrame();
    }
    const host = { surface, signal, requestFrame, reportError };
    const renderer = createRenderer(host, getProps());
    mounted.current = { host, renderer };
    observePixelSize(canvas, handleResize, signal);
    watchCanvasInvalidation(canvas, redraw, signal);
    return () => {
      stop();
      abortController.abort();
      surface.clearCache();
      // React removes the element after this cleanup. One that stays keeps its pixels for the next renderer.
      queueMicrotask(() => !canvas.isConnected && releaseCanvas(canvas));
    };
  }, [canvasRef, createRenderer, clock]);

  // Cached bitmaps contain text.
  useLayoutEffect(() => {
    mounted.current?.host.surface.clearCache();
    mounted.current?.host.requestFrame();
  }, [language]);

  useLayoutEffect(() => {
    mounted.current?.renderer.setProps(props);
    mounted.current?.host.requestFrame();
  }, [props]);
}
