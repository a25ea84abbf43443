// The quantity parser for fields, answers and links. The hub bundle must not import it.
import {
  normalizeQuantityText,
  parseNumberExpression,
  roundComputedValue,
  type AmbiguousNumber,
  type ParsedNumber,
} from './number-expression';
import { findUnits, type Dimension } from './units';

type QuantityResult =
  | (ParsedNumber & { problem?: never })
  | AmbiguousNumber
  | { problem: 'wrongDimension'; dimension: Dimension }
  | { problem: 'unknownUnit'; unitName: string }
  | { problem: 'notANumber' };

const MAX_TEXT_LENGTH = 100;
/** Korean puts the time unit of a speed or a rate first: `시속 90km`. */
const RATE_PREFIX = /^(시속|분속|초속|초당) ?(.+)/;
const RATE_SUFFIXES: Readonly<Record<string, string>> = { 시속: '/h', 분속: '/min', 초속: '/s', 초당: '/s' };
/** Two terms of decreasing unit, such as `5 ft 6 in` or `35°30'`. */
const TWO_TERMS = /^(-?)(\d+) ?([\p{L}°']+) ?([\d.,]+ ?[\p{L}'"]+)$/u;

function convertUnit(number: ParsedNumber, unitName: string, targetName: string): QuantityResult | undefined {
  if (unitName === '' || unitName === targetName) return number;
  const [units, [target]] = [findUnits(unitName), findUnits(targetName)];
  const unit = units.find(({ dimension }) => dimension === target?.dimension);
  if (!unit || !target) return units[0] && { problem: 'wrongDimension', dimension: units[0].dimension };
  const scale = unit.factor / target.factor;
  if (scale === 1) return number;
  return {
    value: roundComputedValue(number.value * scale),
    resolution: roundComputedValue(number.resolution * scale),
  };
}

function parseTerm(text: string, language: string, targetName: string): QuantityResult {
  let unknownName: string | undefined;
  // The longest number that leaves a valid unit wins: `4 1/s` is 4, and `41/s` is 41.
  for (let index = text.length; index > 0; index--) {
    const number = parseNumberExpression(text.slice(0, index).trim(), language);
    if (!number) continue;
    if (number.problem) return number;
    const unitName = text
      .slice(index)
      .trim()
      .replace(/^-(?=\p{L})/u, '');
    const result = convertUnit(number, unitName, targetName);
    if (result) return result;
    if (/^\p{L}[\p{L}/ ]+$/u.test(unitName)) unknownName ??= unitName;
  }
  return unknownName ? { problem: 'unknownUnit', unitName: unknownName } : { problem: 'notANumber' };
}

function parseTwoTerms(text: string, language: string, targetName: string): QuantityResult | undefined {
  const [match, sign, count, majorUnit, minorText = ''] = TWO_TERMS.exec(text) ?? [];
  if (!match) return undefined;
  const major = parseTerm(`${count} ${majorUnit}`, language, targetName);
  const minor = parseTerm(minorText, language, targetName);
  if (major.problem || minor.problem || minor.value >= major.resolution) return undefined;
  const value = roundComputedValue((sign ? -1 : 1) * (major.value + minor.value));
  return { value, resolution: minor.resolution };
}

/** Parses a number with an optional unit, and converts its value and resolution to `unit`. */
export function parseQuantity(inputText: string, language: string, unit = ''): QuantityResult {
  const text = normalizeQuantityText(inputText).replace(RATE_PREFIX, (_, prefix: string, rest: string) =>
    rest.includes('/') ? rest : rest + RATE_SUFFIXES[prefix],
  );
  if (text.length > MAX_TEXT_LENGTH) return { problem: 'notANumber' };
  const targetName = normalizeQuantityText(unit);
  return parseTwoTerms(text, language, targetName) ?? parseTerm(text, language, targetName);
}

type QuantityProblem = NonNullable<QuantityResult['problem']>;

/** Returns the value of `parseQuantity` in `unit`, or its problem code. */
export function parseNumber(inputText: string, language: string, unit = ''): number | QuantityProblem {
  const result = parseQuantity(inputText, language, unit);
  return result.problem ?? result.value;
}
