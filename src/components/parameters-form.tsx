import type { ReactElement } from 'react';
import type { ParameterDefinition, ParameterValues } from '@/engine/parameters';
import { SliderField } from './slider-field';

interface ParametersFormProps {
  legend: string;
  parameters: readonly ParameterDefinition[];
  values: ParameterValues;
  getLabel(this: void, key: string): string;
  onChange(this: void, key: string, value: number): void;
  disabled?: boolean;
}

/** One slider per parameter. Not a <form>, which a sandboxed frame may refuse to submit. */
export function ParametersForm({
  legend,
  parameters,
  values,
  getLabel,
  onChange,
  disabled,
}: ParametersFormProps): ReactElement | null {
  if (parameters.length === 0) return null;
  return (
    <fieldset className="parameters-form" disabled={disabled}>
      <legend>{legend}</legend>
      {parameters.map((parameter) => (
        <SliderField
          key={parameter.key}
          parameter={parameter}
          name={getLabel(parameter.key)}
          value={values[parameter.key] ?? parameter.default}
          onChange={(value) => onChange(parameter.key, value)}
        />
      ))}
    </fieldset>
  );
}
