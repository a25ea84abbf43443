// Derives each student's values. Printed answer keys must match students' screens for as long as a link is in
// use, so no result here may change without a new link version.
import { hashString } from '@/engine/random';

/** A prime, so that consecutive retries get different values. */
const RETRY_STRIDE = 100_003;
const DECIMAL_SCALE = 1e6;

export function getVariantIndex(studentNumber: number, retryIndex: number): number {
  return studentNumber + retryIndex * RETRY_STRIDE;
}

/**
 * Returns one of `valueCount` integers centered on 0; `valueCount` must be prime. Any `valueCount`
 * consecutive variant indices give distinct results, and adjacent ones give distant results.
 */
export function getVariantSteps(seed: number, key: string, variantIndex: number, valueCount: number): number {
  const stride = Math.round(0.38 * valueCount);
  return ((hashString(`${seed}/${key}`) + variantIndex * stride) % valueCount) - (valueCount - 1) / 2;
}

/** Returns the largest number of the form 1, 2 or 5 × 10ⁿ that does not exceed `size`, and at least 10⁻⁶. */
export function floorToNiceNumber(size: number): number {
  const millionths = Math.round(size * DECIMAL_SCALE);
  let power = 1;
  while (10 * power <= millionths) power *= 10;
  return (([5, 2].find((leadingDigit) => leadingDigit * power <= millionths) ?? 1) * power) / DECIMAL_SCALE;
}

/** Snaps `value` to a multiple of `stepSize`, adds `stepCount` steps and rounds to six decimals. */
export function shiftBySteps(value: number, stepSize: number, stepCount: number): number {
  return Math.round((Math.round(value / stepSize) + stepCount) * stepSize * DECIMAL_SCALE) / DECIMAL_SCALE;
}
