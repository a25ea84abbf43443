import type { ParameterDefinition } from '@/engine/parameters';
import { appendUnit } from '@/i18n/field-value';
import { getNumberFormatter } from '@/i18n/numbers';
import { clamp } from '@/math/vector';
import type { UnitSystem } from './config';

const METERS_PER_FOOT = 0.3048;
const FOOT_UNITS: Readonly<Record<string, string>> = { m: 'ft', 'm/s': 'ft/s', 'm/s²': 'ft/s²' };
/** Smaller magnitudes are below the model's accuracy, and are formatted as zero. */
const EPSILON = 1e-10;

/** Feet apply to lengths, speeds and accelerations. Mass, force and energy stay in SI units. */
export function getDisplayUnit(siUnit: string, units: UnitSystem): string {
  return (units === 'ft' && FOOT_UNITS[siUnit]) || siUnit;
}

export function convertToDisplayUnit(value: number, siUnit: string, units: UnitSystem): number {
  return getDisplayUnit(siUnit, units) === siUnit ? value : value / METERS_PER_FOOT;
}

export function convertFromDisplayUnit(value: number, siUnit: string, units: UnitSystem): number {
  return getDisplayUnit(siUnit, units) === siUnit ? value : roundToPrecision(value * METERS_PER_FOOT, 12);
}

export function roundToPrecision(value: number, significantDigits: number): number {
  return Number(value.toPrecision(significantDigits));
}

interface DisplayField {
  parameter: ParameterDefinition;
  value: number;
  convertToSi(this: void, displayValue: number): number;
}

/** Converts a parameter definition and its SI `value` to `units`. */
export function createDisplayField(
  units: UnitSystem,
  parameter: ParameterDefinition,
  value: number,
): DisplayField {
  const unit = getDisplayUnit(parameter.unit, units);
  if (unit === parameter.unit) return { parameter, value, convertToSi: (displayValue) => displayValue };
  const convertToFeet = (meters: number): number => roundToPrecision(meters / METERS_PER_FOOT, 7);
  const { min, max } = parameter.sliderRange ?? parameter;
  const limits = {
    min: convertToFeet(parameter.min),
    max: convertToFeet(parameter.max),
    default: convertToFeet(parameter.default),
  };
  return {
    parameter: { ...parameter, ...limits, unit, sliderRange: { min: min * 3, max: max * 3 } },
    value: convertToFeet(value),
    convertToSi: (displayValue) =>
      displayValue === limits.default
        ? parameter.default
        : clamp(convertFromDisplayUnit(displayValue, parameter.unit, units), parameter.min, parameter.max),
  };
}

export interface UnitFormatter {
  units: UnitSystem;
  /**
   * Formats a computed value in the display unit, with at least two decimals and three significant digits.
   */
  formatNumber(this: void, value: number, siUnit?: string): string;
  /** Like `formatNumber`, followed by the unit. */
  formatResult(this: void, value: number, siUnit: string): string;
  /** Formats an input value and its unit, without trailing zeros. */
  formatInput(this: void, value: number, siUnit?: string): string;
  /** Formats a column or axis heading, such as "x (ft)". */
  formatHeading(this: void, name: string, siUnit: string): string;
}

export function createUnitFormatter(units: UnitSystem, language: string): UnitFormatter {
  const fixedOptions = { useGrouping: false, minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const fixedFormat = getNumberFormatter(language, fixedOptions);
  const significantFormat = getNumberFormatter(language, {
    minimumSignificantDigits: 3,
    maximumSignificantDigits: 3,
  });
  const inputFormat = getNumberFormatter(language, { useGrouping: false, maximumSignificantDigits: 6 });
  const scientificInputFormat = getNumberFormatter(language, {
    maximumSignificantDigits: 6,
    notation: 'scientific',
  });
  const scientificFormat = getNumberFormatter(language, { ...fixedOptions, notation: 'scientific' });

  function formatNumber(siValue: number, siUnit = ''): string {
    const value = convertToDisplayUnit(siValue, siUnit, units);
    const magnitude = Math.abs(value);
    if (magnitude < EPSILON) return fixedFormat.format(0);
    if (magnitude < 1e-4 || magnitude >= 1e6) return scientificFormat.format(value);
    return (magnitude < 1 ? significantFormat : fixedFormat).format(value);
  }

  return {
    units,
    formatNumber,
    formatResult: (value, siUnit) => appendUnit(formatNumber(value, siUnit), getDisplayUnit(siUnit, units)),
    formatInput(siValue, siUnit = '') {
      const value = convertToDisplayUnit(siValue, siUnit, units);
      const isExtreme = value !== 0 && Math.abs(Math.log10(Math.abs(value))) > 6;
      return appendUnit(
        (isExtreme ? scientificInputFormat : inputFormat).format(value),
        getDisplayUnit(siUnit, units),
      );
    },
    formatHeading: (name, siUnit) => (siUnit ? `${name} (${getDisplayUnit(siUnit, units)})` : name),
  };
}
