import type { ReactElement } from 'react';
import type { ParameterDefinition } from '@/engine/parameters';
import { useTranslator } from '@/i18n/translator';
import { atan2Deg, fromPolar } from '@/math/trigonometry';
import { getMagnitude, type Vector } from '@/math/vector';
import { controlsMessages } from '../../messages/controls';
import { EXPERIMENT_PARAMETERS } from '../../model/config';
import { roundToPrecision } from '../../model/units';
import { useExperimentContext } from '../experiment-context';
import { LaunchField, UnitField } from './fields';

const MAX_SPEED = EXPERIMENT_PARAMETERS.speed.max;

/** Defines a velocity component whose range keeps the speed within `MAX_SPEED`. */
function createComponentParameter(otherComponent: number, isSigned: boolean): ParameterDefinition {
  const max = Math.floor(Math.sqrt(Math.max(0, MAX_SPEED * MAX_SPEED - otherComponent * otherComponent)));
  const slider = { min: isSigned ? -50 : 0, max: isSigned ? 50 : 100 };
  return { ...EXPERIMENT_PARAMETERS.speed, min: isSigned ? -max : 0, max, default: 0, sliderRange: slider };
}

/** Fields for speed and angle, or for the horizontal and vertical velocity. */
export function AimControls({ isComponentMode }: { isComponentMode: boolean }): ReactElement {
  const t = useTranslator(controlsMessages);
  const { config, updateConfig } = useExperimentContext();
  if (!isComponentMode) {
    return (
      <>
        <LaunchField parameterKey="speed" />
        <LaunchField parameterKey="angle" />
      </>
    );
  }
  const launchVelocity = fromPolar(config.speed, config.angle);
  const [x, y] = [roundToPrecision(launchVelocity.x, 7), roundToPrecision(launchVelocity.y, 7)];
  const setVelocity = (velocity: Vector): void =>
    updateConfig({
      speed: roundToPrecision(getMagnitude(velocity.x, velocity.y), 12),
      angle: roundToPrecision(atan2Deg(velocity.y, velocity.x), 12),
    });
  return (
    <>
      <UnitField
        parameter={createComponentParameter(y, false)}
        name={t('vx')}
        value={x}
        onChange={(vx) => setVelocity({ x: vx, y })}
      />
      <UnitField
        parameter={createComponentParameter(x, true)}
        name={t('vy')}
        value={y}
        onChange={(vy) => setVelocity({ x, y: vy })}
      />
    </>
  );
}
