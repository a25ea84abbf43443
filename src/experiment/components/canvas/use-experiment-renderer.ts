import { useCallback, type RefObject } from 'react';
import { combineSubscriptions } from '@/engine/event-emitter';
import { useCanvasLoop, type CanvasHost } from '@/hooks/use-canvas-loop';
import { useRenderSettings } from '@/hooks/use-render-settings';
import type { FlightClock } from '../../model/flight-clock';
import type { ExperimentCamera } from '../../rendering/experiment-camera';
import { ExperimentRenderer, type ExperimentRendererProps } from '../../rendering/experiment-renderer';
import { addGestureListeners } from '../../rendering/gestures';
import type { ExperimentScene } from '../../rendering/scene';

/** Draws `scene` on the canvas of `canvasRef`, requesting frames only while something moves. */
export function useExperimentRenderer(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  scene: ExperimentScene,
  camera: ExperimentCamera,
  clock: FlightClock,
): void {
  const settings = useRenderSettings();
  const createRenderer = useCallback(
    ({ surface, signal, requestFrame }: CanvasHost, props: ExperimentRendererProps) => {
      const renderer = new ExperimentRenderer(surface, camera, clock, props);
      addGestureListeners(surface.context.canvas, camera, signal);
      const unsubscribe = combineSubscriptions(
        camera.changed.subscribe(requestFrame),
        clock.changed.subscribe(requestFrame),
        clock.timeChanged.subscribe(renderer.playHeightTone),
        clock.launched.subscribe(renderer.handleLaunch),
        clock.advanced.subscribe(renderer.handleAdvance),
      );
      signal.addEventListener('abort', unsubscribe);
      return renderer;
    },
    [camera, clock],
  );
  useCanvasLoop(canvasRef, createRenderer, { scene, settings });
}
