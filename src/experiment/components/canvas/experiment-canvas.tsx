import { Eraser, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useId, useMemo, type ReactElement, type RefObject } from 'react';
import { IconButton } from '@/components/icon-button';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { solveFlight } from '@/physics/projectile';
import { experimentMessages } from '../../messages/experiment';
import type { ExperimentCamera } from '../../rendering/experiment-camera';
import { ZOOM_STEP } from '../../rendering/gestures';
import type { SceneAnnotations, ExperimentScene } from '../../rendering/scene';
import { useExperimentContext } from '../experiment-context';
import { DragHandles } from './drag-handles';
import { useExperimentRenderer } from './use-experiment-renderer';
import { useMeasuringTools } from './use-measuring-tools';

interface ExperimentCanvasProps
  extends SceneAnnotations, Pick<ExperimentScene, 'throttledExperiment' | 'trails'> {
  canvasRef: RefObject<HTMLCanvasElement | null>;
  camera: ExperimentCamera;
  onClearTrails(this: void): void;
}

function useSceneDescription(): string {
  const t = useTranslator(experimentMessages);
  const { config, formatter } = useExperimentContext();
  const { speed, angle, height, target, wall } = config;
  const formatLength = (value: number): string => formatter.formatInput(value, 'm');
  return [
    t('scene', {
      height: formatLength(height),
      angle: formatter.formatInput(angle, '°'),
      speed: formatter.formatInput(speed, 'm/s'),
    }),
    target && t('sceneTarget', { x: formatLength(target.x), y: formatLength(target.y) }),
    wall && t('sceneWall', { x: formatLength(wall.x), y: formatLength(wall.height) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The canvas, with its drag handles and camera buttons. */
export function ExperimentCanvas({
  canvasRef,
  camera,
  trails,
  onClearTrails,
  ...sceneProps
}: ExperimentCanvasProps): ReactElement {
  const [t, language, helpId] = [useTranslator(experimentMessages), useLanguage(), useId()];
  const { config, displayedExperiment, display, formatter, isReadoutVisible, clock } = useExperimentContext();
  const tools = useMeasuringTools(camera, trails);
  const vacuumFlight = useMemo(
    () =>
      display.vacuumPath && displayedExperiment?.mainShot.flight.drag
        ? solveFlight({ ...displayedExperiment.config, air: 0 })
        : null,
    [display.vacuumPath, displayedExperiment],
  );
  const { tape, probe } = tools;
  const scene = {
    ...sceneProps,
    config,
    displayedExperiment,
    display,
    formatter,
    isReadoutVisible,
    language,
    trails,
    vacuumFlight,
    tape,
    probe,
  };
  useExperimentRenderer(canvasRef, scene, camera, clock);

  return (
    <div className="experiment-canvas">
      <canvas
        ref={canvasRef}
        role="img"
        tabIndex={0}
        aria-label={t('canvasLabel')}
        aria-describedby={helpId}
      />
      <p id={helpId} hidden>
        {useSceneDescription()} {t('canvasHelp')}
      </p>
      <DragHandles camera={camera} tools={tools} />
      <div className="experiment-camera-buttons">
        {trails.length > 0 && <IconButton label={t('clearTrails')} icon={Eraser} onClick={onClearTrails} />}
        <IconButton label={t('zoomOut')} icon={ZoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <IconButton label={t('zoomIn')} icon={ZoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <IconButton label={t('fit')} icon={Maximize} onClick={() => camera.refit()} />
      </div>
    </div>
  );
}
