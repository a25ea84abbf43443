import { RotateCcw } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { snapToStep, type ParameterDefinition } from '@/engine/parameters';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatPlain } from '@/i18n/numbers';
import { appendUnit } from '@/i18n/field-value';
import { useTranslator } from '@/i18n/translator';
import { NumberField } from './number-field';
import { useScrollGuard } from './use-scroll-guard';

const LOG_STEP_COUNT = 100;

export interface SliderFieldProps {
  parameter: ParameterDefinition;
  name: string;
  value: number;
  onChange(this: void, value: number): void;
  disabled?: boolean;
}

function getRangeAttributes(
  parameter: ParameterDefinition,
  value: number,
): Record<'min' | 'max' | 'step' | 'value', number> {
  const { min, max } = parameter.sliderRange ?? parameter;
  if (!parameter.isLogarithmic) return { min, max, step: parameter.step, value };
  return {
    min: 0,
    max: LOG_STEP_COUNT,
    step: 1,
    value: (LOG_STEP_COUNT * Math.log(value / min)) / Math.log(max / min),
  };
}

function convertPositionToValue(
  parameter: ParameterDefinition,
  position: number,
  previousValue: number,
): number {
  if (!parameter.isLogarithmic) return position;
  const { min, max } = parameter.sliderRange ?? parameter;
  const exact = min * (max / min) ** (position / LOG_STEP_COUNT);
  const rounded = snapToStep(parameter, Number(exact.toPrecision(2)));
  // Near the minimum one slider step is less than `parameter.step`, but an arrow key must change the value.
  return rounded === previousValue
    ? snapToStep(parameter, previousValue + Math.sign(exact - previousValue) * parameter.step)
    : rounded;
}

/** The controls for one parameter: label, number input with unit, slider and reset button. */
export function SliderField({ parameter, name, value, onChange, disabled }: SliderFieldProps): ReactElement {
  const t = useTranslator(commonMessages);
  const language = useLanguage();
  const id = useId();
  const sliderHandlers = useScrollGuard((position) =>
    onChange(convertPositionToValue(parameter, position, value)),
  );
  return (
    <div className="slider-field">
      <label htmlFor={id}>{name}</label>
      <NumberField
        id={id}
        field={{ ...parameter, name }}
        value={value}
        onChange={onChange}
        disabled={disabled}
      />
      <input
        type="range"
        aria-label={name}
        aria-valuetext={appendUnit(formatPlain(value, language), parameter.unit)}
        {...getRangeAttributes(parameter, value)}
        disabled={disabled}
        {...sliderHandlers}
      />
      <button
        type="button"
        className="button ghost icon"
        aria-label={t('reset', { name })}
        title={t('reset', { name })}
        disabled={disabled}
        data-changed={value !== parameter.default}
        onClick={() => onChange(parameter.default)}
      >
        <RotateCcw />
      </button>
    </div>
  );
}
