import { clamp } from '@/math/vector';

export type ParameterValues = Readonly<Record<string, number>>;

export interface NumberRange {
  min: number;
  max: number;
  /** Rejects fractions. */
  isInteger?: boolean;
}

/** The definition of a parameter, which drives its slider, link key, validation and CSV heading. */
export interface ParameterDefinition extends NumberRange {
  key: string;
  unit: string;
  default: number;
  /** The slider's step. Text fields and links accept any decimal in range. */
  step: number;
  /** A narrower range for the slider, where the full range would be too sensitive. */
  sliderRange?: NumberRange;
  /** The slider's scale is logarithmic, for a range that spans powers of ten. */
  isLogarithmic?: boolean;
  /** Set for a parameter that aims a shot and changes no rule: the axis of the arrow keys that adjust it. */
  aimAxis?: 'x' | 'y';
  /** A chosen value applies only to the levels of a mode that have the same `levelGroup`, such as one world. */
  levelGroup?: string;
}

export function isInRange(range: NumberRange, value: number): boolean {
  return value >= range.min && value <= range.max && (!range.isInteger || Number.isInteger(value));
}

/** Rounds `value` to the nearest step in range, removing floating-point error such as 0.30000000000000004. */
export function snapToStep(parameter: ParameterDefinition, value: number): number {
  const rounded = Math.round(value / parameter.step) * parameter.step;
  return clamp(Number(rounded.toFixed(9)) + 0, parameter.min, parameter.max);
}

/** For each parameter, the first in-range value among `sources`, or else its default. */
export function resolveValues(
  parameters: readonly ParameterDefinition[],
  ...sources: readonly ParameterValues[]
): ParameterValues {
  return Object.fromEntries(
    parameters.map((parameter) => {
      const candidates = sources.map((source) => source[parameter.key] ?? NaN);
      return [parameter.key, candidates.find((value) => isInRange(parameter, value)) ?? parameter.default];
    }),
  );
}

export function getParameterValue(values: ParameterValues, key: string): number {
  const value = values[key];
  if (value === undefined) throw new RangeError(`Unknown parameter: key=${key}`);
  return value;
}

export function filterRuleParameters(parameters: readonly ParameterDefinition[]): ParameterDefinition[] {
  return parameters.filter((parameter) => !parameter.aimAxis);
}

export function filterAimParameters(parameters: readonly ParameterDefinition[]): ParameterDefinition[] {
  return parameters.filter((parameter) => parameter.aimAxis);
}

export function getNonDefaultValues(
  parameters: readonly ParameterDefinition[],
  values: ParameterValues,
): ParameterValues {
  const changed = parameters.filter(
    (parameter) => (values[parameter.key] ?? parameter.default) !== parameter.default,
  );
  return Object.fromEntries(changed.map(({ key }) => [key, getParameterValue(values, key)]));
}
