import type { ReactElement } from 'react';
import { Switch } from '@/components/switch';
import { useTranslator } from '@/i18n/translator';
import { controlsMessages } from '../../messages/controls';
import { namesMessages } from '../../messages/names';
import {
  EXPERIMENT_PARAMETERS,
  type TargetOrWallKey,
  type TargetConfig,
  type WallConfig,
} from '../../model/config';
import { getDefaultTargetRadius } from '../../model/target';
import { useExperimentContext } from '../experiment-context';
import { UnitField } from './fields';
import { SolverControls } from './solver-controls';

const DEFAULT_TARGET: TargetConfig = {
  x: EXPERIMENT_PARAMETERS.targetx.default,
  y: EXPERIMENT_PARAMETERS.targety.default,
  falls: false,
};
const DEFAULT_WALL: WallConfig = {
  x: EXPERIMENT_PARAMETERS.wallx.default,
  height: EXPERIMENT_PARAMETERS.wallheight.default,
};

/** Resetting clears `target.radius`, so that the radius is derived from the distance again. */
function TargetRadiusField({ target }: { target: TargetConfig }): ReactElement {
  const names = useTranslator(namesMessages);
  const { config, updateConfig } = useExperimentContext();
  const defaultRadius = getDefaultTargetRadius(target, config.height);
  return (
    <UnitField
      parameter={EXPERIMENT_PARAMETERS.targetradius}
      name={names('targetradius')}
      defaultValue={defaultRadius}
      value={target.radius ?? defaultRadius}
      onChange={(radius) =>
        updateConfig({ target: { ...target, radius: radius === defaultRadius ? undefined : radius } })
      }
    />
  );
}

export function TargetWallControls(): ReactElement {
  const [t, names] = [useTranslator(controlsMessages), useTranslator(namesMessages)];
  const { config, updateConfig, isControlEnabled, isReadoutVisible } = useExperimentContext();
  const { target, wall } = config;
  const renderField = (
    key: TargetOrWallKey,
    value: number,
    onChange: (value: number) => void,
  ): ReactElement => (
    <UnitField parameter={EXPERIMENT_PARAMETERS[key]} name={names(key)} value={value} onChange={onChange} />
  );
  // A target at y = 0 cannot fall, so it is raised to 15 m.
  const withFalling = (current: TargetConfig, falls: boolean): TargetConfig => ({
    ...current,
    falls,
    y: current.y || (falls ? 15 : 0),
  });
  return (
    <>
      {isControlEnabled('target') && (
        <Switch
          label={names('target')}
          checked={Boolean(target)}
          onChange={(isChecked) => updateConfig({ target: isChecked ? DEFAULT_TARGET : null })}
        />
      )}
      {target && isControlEnabled('target') && (
        <>
          {renderField('targetx', target.x, (x) => updateConfig({ target: { ...target, x } }))}
          {renderField('targety', target.y, (y) => updateConfig({ target: { ...target, y } }))}
          <TargetRadiusField target={target} />
          <Switch
            label={t('falls')}
            checked={target.falls}
            onChange={(falls) => updateConfig({ target: withFalling(target, falls) })}
          />
        </>
      )}
      {target && isReadoutVisible('solver') && <SolverControls target={target} />}
      {isControlEnabled('wall') && (
        <Switch
          label={names('wall')}
          checked={Boolean(wall)}
          onChange={(isChecked) => updateConfig({ wall: isChecked ? DEFAULT_WALL : null })}
        />
      )}
      {wall && isControlEnabled('wall') && (
        <>
          {renderField('wallx', wall.x, (x) => updateConfig({ wall: { ...wall, x } }))}
          {renderField('wallheight', wall.height, (height) => updateConfig({ wall: { ...wall, height } }))}
        </>
      )}
    </>
  );
}
