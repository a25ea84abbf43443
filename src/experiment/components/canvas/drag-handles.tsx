import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { atan2Deg, fromPolar } from '@/math/trigonometry';
import { clamp, type Vector } from '@/math/vector';
import { BARREL_LENGTH } from '@/rendering/cannon';
import { getGridStep, worldToViewCoordinates, viewToWorldCoordinates } from '@/rendering/measurements';
import { experimentMessages } from '../../messages/experiment';
import { namesMessages } from '../../messages/names';
import { EXPERIMENT_PARAMETERS } from '../../model/config';
import { convertFromDisplayUnit, roundToPrecision, convertToDisplayUnit } from '../../model/units';
import { getCannonScale } from '../../rendering/draw-structures';
import { formatProbeLines, formatTapeLines } from '../../rendering/draw-tools';
import type { ExperimentCamera } from '../../rendering/experiment-camera';
import { useExperimentContext } from '../experiment-context';
import { DragHandle, type DragHandleProps } from './drag-handle';
import type { MeasuringTools } from './use-measuring-tools';

/** Positions snap to the smallest round distance that spans at least this many view units. */
const MIN_STEP_VIEW_UNITS = 2;

type HandleDefinition = Omit<DragHandleProps, 'camera'>;

/** The drag handles of the barrel, target, wall, tape measure and probe. */
export function DragHandles({
  camera,
  tools,
}: {
  camera: ExperimentCamera;
  tools: MeasuringTools;
}): ReactElement {
  const [t, names] = [useTranslator(experimentMessages), useTranslator(namesMessages)];
  const { config, updateConfig, isControlEnabled, formatter } = useExperimentContext();
  // Idle handles are invisible, so they use the final projection and do not render during a camera
  // transition.
  const projection = useSyncExternalStore(camera.changed.subscribe, () => camera.finalProjection);
  const cannonScale = useSyncExternalStore(camera.changed.subscribe, () => getCannonScale(camera.viewSize));
  const [nudgedName, setNudgedName] = useState('');
  const { target, wall, units } = config;
  const { tape, probe } = tools;
  const stepMeters = convertFromDisplayUnit(
    getGridStep(convertToDisplayUnit(MIN_STEP_VIEW_UNITS / projection.zoom, 'm', units)),
    'm',
    units,
  );

  function createPointHandle(
    name: string,
    point: Vector,
    onMove: (position: Vector) => void,
    valueText?: string,
  ): HandleDefinition {
    const snapToStep = (value: number, { min, max }: typeof EXPERIMENT_PARAMETERS.targetx): number =>
      clamp(roundToPrecision(Math.round(value / stepMeters) * stepMeters, 12), min, max);
    const moveToPoint = ({ x, y }: Vector): void =>
      onMove({
        x: snapToStep(x, EXPERIMENT_PARAMETERS.targetx),
        y: snapToStep(y, EXPERIMENT_PARAMETERS.targety),
      });
    return {
      name,
      valueText:
        valueText ?? `x ${formatter.formatInput(point.x, 'm')}, y ${formatter.formatInput(point.y, 'm')}`,
      position: worldToViewCoordinates(projection, point),
      onDrag: (position) => moveToPoint(viewToWorldCoordinates(projection, position)),
      onNudge: (steps) =>
        moveToPoint({ x: point.x + steps.x * stepMeters, y: point.y + steps.y * stepMeters }),
    };
  }

  function createBarrelHandle(): HandleDefinition {
    const pivot = worldToViewCoordinates(projection, { x: 0, y: config.height });
    const barrel = fromPolar(0.75 * BARREL_LENGTH * cannonScale, config.angle);
    const setAngle = (angle: number): void => updateConfig({ angle: clamp(Math.round(angle), -90, 90) + 0 });
    return {
      name: t('barrel'),
      valueText: formatter.formatInput(config.angle, '°'),
      position: { x: pivot.x + barrel.x, y: pivot.y - barrel.y },
      onDrag: (position) => setAngle(atan2Deg(pivot.y - position.y, position.x - pivot.x)),
      onNudge: (steps) => setAngle(config.angle + steps.y - steps.x),
    };
  }

  const handles = isControlEnabled('angle') ? [createBarrelHandle()] : [];
  if (target && isControlEnabled('target')) {
    handles.push(
      createPointHandle(names('target'), target, (position) =>
        updateConfig({ target: { ...target, ...position } }),
      ),
    );
  }
  if (wall && isControlEnabled('wall')) {
    const top = { x: wall.x, y: wall.height };
    handles.push(
      createPointHandle(names('wall'), top, ({ x, y }) => updateConfig({ wall: { x, height: y } })),
    );
  }
  if (tape) {
    const valueText = formatTapeLines(tape, formatter).join(', ');
    handles.push(
      createPointHandle(t('tapeStart'), tape.start, (start) => tools.moveTape({ ...tape, start }), valueText),
      createPointHandle(t('tapeEnd'), tape.end, (end) => tools.moveTape({ ...tape, end }), valueText),
    );
  }
  if (probe) {
    handles.push({
      name: names('probe'),
      valueText: formatProbeLines(probe, formatter).join(', '),
      position: worldToViewCoordinates(projection, probe),
      onDrag: (position) => tools.dragProbe(viewToWorldCoordinates(projection, position)),
      onNudge: tools.nudgeProbe,
    });
  }

  return (
    <div className="experiment-handles" onBlur={() => setNudgedName('')}>
      {handles.map((handle) => (
        <DragHandle
          key={handle.name}
          {...handle}
          camera={camera}
          onNudge={(steps) => {
            setNudgedName(handle.name);
            handle.onNudge(steps);
          }}
        />
      ))}
      <output className="visually-hidden">
        {handles.find(({ name }) => name === nudgedName)?.valueText}
      </output>
    </div>
  );
}
