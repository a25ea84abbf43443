import { useState, type ReactElement } from 'react';
import { SelectField } from '@/components/select-field';
import { Switch } from '@/components/switch';
import type { ParameterDefinition } from '@/engine/parameters';
import { useTranslator } from '@/i18n/translator';
import { clamp } from '@/math/vector';
import { controlsMessages } from '../../messages/controls';
import { namesMessages } from '../../messages/names';
import { OBJECT_IDS, OBJECTS } from '../../model/objects';
import { roundToPrecision } from '../../model/units';
import {
  computeAltitude,
  computeAirDensity,
  findWorld,
  MAX_ALTITUDE,
  WORLD_IDS,
  WORLDS,
} from '../../model/worlds';
import { useExperimentContext } from '../experiment-context';
import { LaunchField, UnitField } from './fields';

const ALTITUDE_PARAMETER: ParameterDefinition = {
  key: 'altitude',
  unit: 'm',
  min: 0,
  max: MAX_ALTITUDE,
  default: 0,
  step: 100,
  sliderRange: { min: 0, max: 10_000 },
};

function WorldSelect(): ReactElement {
  const t = useTranslator(controlsMessages);
  const { config, updateConfig, isControlEnabled } = useExperimentContext();
  // Density is ignored without air, where it has no effect, and while locked, when this control sets only
  // gravity.
  const world = findWorld(config.air && isControlEnabled('density') ? config : { gravity: config.gravity });
  return (
    <SelectField
      label={t('worldSelect')}
      value={world ?? 'custom'}
      options={world ? WORLD_IDS : [...WORLD_IDS, 'custom' as const]}
      getLabel={t}
      onChange={(id) =>
        id !== 'custom' &&
        updateConfig(isControlEnabled('density') ? WORLDS[id] : { gravity: WORLDS[id].gravity })
      }
    />
  );
}

function DensityControls(): ReactElement {
  const t = useTranslator(controlsMessages);
  const { config, updateConfig } = useExperimentContext();
  const [isAltitudeRequested, setIsAltitudeRequested] = useState(false);
  const altitude = Number(computeAltitude(config.density).toFixed(3));
  const isAltitudeMode = isAltitudeRequested && altitude >= 0 && altitude <= MAX_ALTITUDE;
  const setAltitude = (nextAltitude: number): void =>
    updateConfig({ density: roundToPrecision(computeAirDensity(clamp(nextAltitude, 0, MAX_ALTITUDE)), 9) });
  return (
    <>
      <LaunchField parameterKey="density" />
      <Switch
        label={t('byAltitude')}
        checked={isAltitudeMode}
        onChange={(isChecked) => {
          setIsAltitudeRequested(isChecked);
          if (isChecked) setAltitude(altitude);
        }}
      />
      {isAltitudeMode && (
        <UnitField
          parameter={ALTITUDE_PARAMETER}
          name={t('altitude')}
          value={altitude}
          onChange={setAltitude}
        />
      )}
    </>
  );
}

export function WorldControls(): ReactElement {
  const names = useTranslator(namesMessages);
  const { config, updateConfig, isControlEnabled } = useExperimentContext();
  const hasAir = config.air === 1;
  return (
    <>
      {isControlEnabled('gravity') && <WorldSelect />}
      <LaunchField parameterKey="gravity" />
      {isControlEnabled('air') && (
        <Switch
          label={names('air')}
          checked={hasAir}
          onChange={(isChecked) => updateConfig({ air: Number(isChecked) })}
        />
      )}
      {isControlEnabled('object') && (
        <SelectField
          label={names('object')}
          value={config.object}
          options={OBJECT_IDS}
          getLabel={names}
          onChange={(object) => updateConfig({ ...OBJECTS[object], object })}
        />
      )}
      <LaunchField parameterKey="mass" />
      {hasAir && (
        <>
          <LaunchField parameterKey="diameter" />
          <LaunchField parameterKey="cd" />
          <LaunchField parameterKey="wind" />
          {isControlEnabled('density') && <DensityControls />}
        </>
      )}
    </>
  );
}
