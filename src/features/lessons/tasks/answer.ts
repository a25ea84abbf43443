import { parseQuantity } from '@/i18n/quantity';
import { clamp } from '@/math/vector';

/** A student's answer. `decimals` is significant: "2.0" may be 2.04 rounded, but "2.00" may not. */
export interface NumericAnswer {
  value: number;
  decimals: number;
}

export const MAX_DECIMALS = 4;
const MAX_DIGITS = 9;
export const MAX_ANSWER: number = 10 ** MAX_DIGITS - 1;

/** Returns `value` with the precision of `inputText`, limited to the digits that a result code can hold. */
export function createAnswer(value: number, inputText: string, language = 'en', unit = ''): NumericAnswer {
  const quantity = parseQuantity(inputText, language, unit);
  const resolution = quantity.problem ? 0 : quantity.resolution;
  const typedDecimals = resolution > 0 ? Math.ceil(-Math.log10(resolution) - 1e-9) : 0;
  const requiredDecimals = value.toFixed(MAX_DECIMALS).replace(/0+$/, '').split('.')[1]?.length ?? 0;
  const availableDigits = MAX_DIGITS - Math.trunc(Math.abs(value)).toString().length;
  const decimals = clamp(
    Math.max(typedDecimals, requiredDecimals),
    0,
    Math.min(MAX_DECIMALS, availableDigits),
  );
  return { value: Number(value.toFixed(decimals)) + 0, decimals };
}

/** The maximum rounding error of an answer: half a unit in its last digit. */
export function getRoundingError({ value, decimals }: NumericAnswer): number {
  // One significant digit is treated as two, so that "2" does not match everything from 1.5 to 2.5.
  return Math.min(0.5 / 10 ** decimals, Math.abs(value) / 40);
}
