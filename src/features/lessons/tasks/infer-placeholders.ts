// Turns values in a question, such as "25 m/s", into placeholders, so that each student reads their own
// value.
import type { Given } from './task';

const UNIT_PATTERNS: Readonly<Record<string, string>> = {
  '°': '°|º|degrees?|grad|도',
  'm/s': 'm/s|m s⁻¹|met(?:re|er)[sn]? (?:per second|pro sekunde)',
  m: 'm|met(?:re|er)[sn]?',
  ft: 'ft|feet',
};
/** Text that makes the preceding length a speed. */
const RATE_SUFFIX = ' p(?:er|ro) | (?:an?|each|every|je|in der) se[ck]| / ?s|[ ·]s(?:⁻¹|\\^?[-−]1)';
const RANDOMIZABLE_KEYS: readonly Given['key'][] = ['speed', 'angle', 'height', 'targetx', 'targety'];

/** Returns a pattern for `value` and `unit` that accepts either decimal mark and trailing zeros. */
function createValuePattern({ value, unit }: Given): RegExp {
  const [integerPart, fractionPart] = String(Number(value.toPrecision(6)))
    .replace('-', '[-−–]')
    .split('.');
  const numberPattern = integerPart + (fractionPart ? `[.,]${fractionPart}0*` : '(?:[.,]0+)?');
  const ratePrefix = unit === 'm' || unit === 'ft' ? '|(?:[시분초]속|초당|매초) ?' : '';
  return new RegExp(
    `(?<!\\d[.,]?${ratePrefix})${numberPattern}\\s?(?:${UNIT_PATTERNS[unit] ?? unit})(?![a-z/²]|${RATE_SUFFIX})`,
    'gi',
  );
}

/** Returns the givens that occur in `text` and have the same value and unit as another given. */
function findAmbiguousGivens(text: string, givens: readonly Given[]): Given[] {
  const hasDuplicateValue = (given: Given): boolean =>
    givens.some((other) => other !== given && other.value === given.value && other.unit === given.unit);
  return givens.filter(
    (given) =>
      given.value !== 0 &&
      RANDOMIZABLE_KEYS.includes(given.key) &&
      hasDuplicateValue(given) &&
      createValuePattern(given).test(text),
  );
}

/** Returns `text` with a placeholder, such as `{speed}`, for each unambiguous value of `givens`. */
export function inferPlaceholders(text: string, givens: readonly Given[]): string {
  const ambiguous = findAmbiguousGivens(text, givens);
  return givens
    .filter(
      (given) => given.value !== 0 && RANDOMIZABLE_KEYS.includes(given.key) && !ambiguous.includes(given),
    )
    .reduce((result, given) => result.replaceAll(createValuePattern(given), `{${given.key}}`), text);
}
