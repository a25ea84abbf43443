import { memo, type ReactElement } from 'react';
import { SliderField, type SliderFieldProps } from '@/components/slider-field';
import { useStableCallback } from '@/hooks/use-stable-callback';
import { useTranslator } from '@/i18n/translator';
import { namesMessages } from '../../messages/names';
import {
  DEFAULT_EXPERIMENT_CONFIG,
  EXPERIMENT_PARAMETERS,
  withObject,
  type LaunchKey,
  type UnitSystem,
} from '../../model/config';
import { createDisplayField } from '../../model/units';
import { useExperimentContext } from '../experiment-context';

type ConvertingFieldProps = SliderFieldProps & { units: UnitSystem; defaultValue: number };

/** Memoized, so that input on one slider does not render the others. */
const ConvertingField = memo(function ConvertingField(props: ConvertingFieldProps): ReactElement {
  const { parameter, value, convertToSi } = createDisplayField(
    props.units,
    { ...props.parameter, default: props.defaultValue },
    props.value,
  );
  return (
    <SliderField
      parameter={parameter}
      name={props.name}
      value={value}
      onChange={(displayValue) => props.onChange(convertToSi(displayValue))}
    />
  );
});

/**
 * A slider whose `value` is in SI units and is displayed in the selected unit system. It resets to
 * `defaultValue`.
 */
export function UnitField({
  defaultValue,
  ...field
}: SliderFieldProps & { defaultValue?: number }): ReactElement {
  const { units } = useExperimentContext().config;
  const onChange = useStableCallback(field.onChange);
  return (
    <ConvertingField
      {...field}
      units={units}
      defaultValue={defaultValue ?? field.parameter.default}
      onChange={onChange}
    />
  );
}

/**
 * The slider of a launch parameter, or nothing if it is locked. Mass, diameter and cd reset to the object's
 * values.
 */
export function LaunchField({ parameterKey: key }: { parameterKey: LaunchKey }): ReactElement | null {
  const names = useTranslator(namesMessages);
  const { config, updateConfig, isControlEnabled } = useExperimentContext();
  if (!isControlEnabled(key)) return null;
  return (
    <UnitField
      parameter={EXPERIMENT_PARAMETERS[key]}
      defaultValue={withObject(DEFAULT_EXPERIMENT_CONFIG, config.object)[key]}
      name={names(key)}
      value={config[key]}
      onChange={(value) => updateConfig({ [key]: value })}
    />
  );
}
