import { formatPlain } from './numbers';

export interface ParsedNumber {
  value: number;
  /** The place value of the last typed digit: 0.01 for `2.50`. It is 0 for a fraction or a product. */
  resolution: number;
}

export interface AmbiguousNumber {
  problem: 'ambiguous';
  /** The literal, such as `1,500`, whose separator may be a group separator or a decimal mark. */
  literal: string;
}

type NumberResult = (ParsedNumber & { problem?: never }) | AmbiguousNumber | undefined;

const GROUP_OR_DECIMAL = /^[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d+))?$/;
const GROUPED = /^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const SCIENTIFIC = /^([\d.,]+)\*10\^([+-]?\d+)$/;
const POWER = /^([^^]+)\^([+-]?\d+)$/;
const MIXED_FRACTION = /^(\d+) (\d+)\/(\d+)$/;

/** Folds typographic and full-width forms to ASCII. NFKC alone would turn `10²` into `102` and `12½` into `121/2`. */
export function normalizeQuantityText(text: string): string {
  return text
    // A lone exponent of zero stands for a degree sign, except in scientific notation.
    .replaceAll(/(?<=\d ?)(?<![×x*·⋅] ?10)(?:⁰|\^[0o])(?![\d.,⁰¹²³⁴-⁹⁄/])/g, '°')
    .replaceAll(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, ' $&')
    .replaceAll(/[⁺⁻]?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*[⁄/][₀-₉])/g, '^$&')
    .replaceAll(/[˚º∘ᵒ]/g, '°')
    // Other subscripts and enclosed digits are not digits of a number.
    .replaceAll(/(?<![⁄/₀-₉])[₀-₉]|[①-⒛]/g, '?')
    .normalize('NFKC')
    .replaceAll(/[−–]/g, '-')
    .replaceAll(/[⁄∕÷]/g, '/')
    .replaceAll(/[’′]/g, "'")
    .replaceAll('”', '"')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Removes floating-point error from a computed value. */
export function roundComputedValue(value: number): number {
  return Number(value.toPrecision(12)) + 0;
}

function parseLiteral(literal: string, language: string): NumberResult {
  const separator = GROUP_OR_DECIMAL.exec(literal)?.[1];
  if (separator && !formatPlain(0.5, language).includes(separator)) return { problem: 'ambiguous', literal };
  const [, groups, , groupedFraction = ''] = GROUPED.exec(literal) ?? [];
  const ungrouped = groups && !separator ? `${groups.replaceAll(/\D/g, '')}.${groupedFraction}` : literal;
  const [match, integer, fraction = '', exponent = '0'] = DECIMAL.exec(ungrouped) ?? [];
  if (!match) return undefined;
  return {
    value: Number(`${integer}.${fraction}e${exponent}`),
    resolution: Number(`1e${Number(exponent) - fraction.length}`),
  };
}

function parseUnsigned(text: string, language: string): NumberResult {
  const combine = (left: string, right: string, apply: (a: number, b: number) => number): NumberResult => {
    const [a, b] = [parseUnsigned(left, language), parseUnsigned(right, language)];
    if (!a || a.problem) return a;
    if (!b || b.problem) return b;
    return { value: roundComputedValue(apply(a.value, b.value)), resolution: 0 };
  };

  const [, mantissa, decimalExponent] = SCIENTIFIC.exec(text) ?? [];
  if (mantissa) {
    const result = parseLiteral(mantissa, language);
    return !result || result.problem ? result : parseLiteral(`${mantissa}e${decimalExponent}`, language);
  }
  const [, integer, numerator, denominator] = MIXED_FRACTION.exec(text) ?? [];
  if (integer) {
    if (Number(numerator) >= Number(denominator)) return undefined;
    return combine(integer, `${numerator}/${denominator}`, (a, b) => a + b);
  }
  // The divisor is one factor, because `1/2*10^3` has two readings.
  const [, dividend, divisor] = /^([^/]+)\/([^/*]+)$/.exec(text) ?? [];
  if (dividend && divisor) return combine(dividend, divisor, (a, b) => a / b);
  const [, multiplier, multiplicand] = /^([^/*]+)\*([^/]+)$/.exec(text) ?? [];
  if (multiplier && multiplicand) return combine(multiplier, multiplicand, (a, b) => a * b);
  const [, base, exponent] = POWER.exec(text) ?? [];
  if (base) return combine(base, '1', (value) => value ** Number(exponent));
  return parseLiteral(text, language);
}

/** Evaluates normalized `text`: a decimal, scientific notation, a power, a product or a fraction. */
export function parseNumberExpression(text: string, language: string): NumberResult {
  if (/^[+-]?0x/.test(text)) return undefined;
  const unsigned = text
    .replace(/^[+-] ?/, '')
    .replaceAll('**', '^')
    .replaceAll(/[×x·⋅]/g, '*')
    .replaceAll(/ ?([*/^]) ?/g, '$1')
    .replaceAll(/\^\(([+-]?\d+)\)/g, '^$1');
  const result = parseUnsigned(unsigned, language);
  if (!result || result.problem) return result;
  if (!Number.isFinite(result.value)) return undefined;
  return text.startsWith('-') ? { ...result, value: 0 - result.value } : result;
}
