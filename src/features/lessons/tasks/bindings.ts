// Relates the numbers in a question to the step's parameters, so that the text and the graded values agree.
import { normalizeQuantityText } from '@/i18n/number-expression';
import { parseQuantity } from '@/i18n/quantity';
import { findUnits } from '@/i18n/units';
import { AMBIGUOUS_NUMBER_WORD, ARTICLE, NUMBER_WORD } from './number-words';
import type { Given } from './task';

const PLACEHOLDER = /\{([^{}\n]*)\}/g;
/** A numeral in any script, with an optional sign and Korean rate prefix (`시속 90km`). */
const NUMERAL = /(?:[시분초]속 ?)?(?:(?<![\p{L}\p{N}}])[-−])?[\p{Nd}¼-¾⅐-⅞]+(?:[.,]\p{Nd}+)*/u;
const NUMBER = new RegExp(
  `(?<numeral>${NUMERAL.source})|(?<!\\p{L})(?:(?<word>${NUMBER_WORD})|${AMBIGUOUS_NUMBER_WORD}|(?<article>${ARTICLE}))`,
  'giu',
);
/** The text after a number that can hold its unit. */
const UNIT_TEXT = /^[-\s]?[\p{L}°%](?:[\p{L}°/²³⁻¹\s]|\^\d){0,30}/u;
/** The text before a number that makes it the gravity, even without a unit. */
const GRAVITY_PREFIX = /(?<![a-z])g ?[=≈] ?$/;
/** Allows for a value that was rounded after a unit conversion. */
const RELATIVE_TOLERANCE = 0.005;
/** Bounds the parsing time. A question with this many unbound numbers varies nothing. */
const MAX_UNBOUND_NUMBERS = 30;

/** A number in a question that is not a placeholder. */
export interface UnboundNumber {
  /** The number and its unit, as written. */
  text: string;
  index: number;
  /** The givens whose value it equals. */
  matches: Given[];
  /** The givens of its unit's dimension, whatever their value. */
  compatible: Given[];
}

function findGiven(givens: readonly Given[], placeholderName: string): Given | undefined {
  return givens.find(({ key }) => key === placeholderName.trim().toLowerCase());
}

/** Replaces each placeholder that names one of `givens`, and leaves unknown ones as written. */
export function replacePlaceholders(
  text: string,
  givens: readonly Given[],
  format: (given: Given, placeholder: string) => string,
): string {
  return text.replaceAll(PLACEHOLDER, (placeholder, name: string) => {
    const given = findGiven(givens, name);
    return given ? format(given, placeholder) : placeholder;
  });
}

export function findBoundGivens(text: string, givens: readonly Given[]): Given[] {
  const bound = new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => findGiven(givens, name)));
  return givens.filter((given) => bound.has(given));
}

export function findUnknownPlaceholders(text: string, givens: readonly Given[]): string[] {
  const unknown = [...text.matchAll(PLACEHOLDER)].filter(([, name = '']) => !findGiven(givens, name));
  return [...new Set(unknown.map(([placeholder]) => placeholder))];
}

/** Returns the longest prefix of `text` that names a unit, or ''. A Korean particle may follow directly. */
function readUnitPrefix(text: string): string {
  const candidate = UNIT_TEXT.exec(text)?.[0] ?? '';
  for (let length = candidate.length; length > 0; length--) {
    const prefix = text.slice(0, length);
    if (/\s$/.test(prefix) || /\p{Script=Latin}/u.test(text.charAt(length))) continue;
    if (findUnits(normalizeQuantityText(prefix).replace(/^-/, '')).length > 0) return prefix;
  }
  return '';
}

export function findUnboundNumbers(text: string, givens: readonly Given[]): UnboundNumber[] {
  const maskedText = replacePlaceholders(text, givens, (_, placeholder) => '}'.repeat(placeholder.length));
  const numbers: UnboundNumber[] = [];
  let endIndex = 0;
  for (const { 0: number, groups, index } of maskedText.matchAll(NUMBER)) {
    // The exponent in `m/s^2` belongs to the previous number's unit.
    if (index < endIndex) continue;
    const unit = readUnitPrefix(maskedText.slice(index + number.length));
    const { numeral, word, article } = groups ?? {};
    if (!numeral && !word && !unit) continue;
    const [matches, compatible]: [Given[], Given[]] = [[], []];
    for (const given of givens.filter(({ key }) => key !== 'falls')) {
      // A number word is not parsed: only its unit is compared.
      const quantity = parseQuantity((numeral ?? '1') + unit, 'en', given.unit);
      if (quantity.problem) continue;
      if (unit || (given.key === 'gravity' && GRAVITY_PREFIX.test(maskedText.slice(0, index))))
        compatible.push(given);
      if (numeral && Math.abs(quantity.value - given.value) <= RELATIVE_TOLERANCE * Math.abs(given.value))
        matches.push(given);
    }
    // "A second ball" has a unit, but not that of any given.
    if (article && compatible.length === 0) continue;
    endIndex = index + number.length + unit.length;
    numbers.push({ text: number + unit, index, matches, compatible });
    if (numbers.length === MAX_UNBOUND_NUMBERS) break;
  }
  return numbers;
}

/**
 * Returns the keys that may differ between students. With any unbound number in `question`, these are
 * the bound ones, less those that an unbound number may repeat: it has their value or their dimension, as in
 * `{speed} (about 55 mph)`.
 */
export function findRandomizableKeys(question: string, givens: readonly Given[]): Given['key'][] {
  const unbound = findUnboundNumbers(question, givens);
  if (unbound.length === MAX_UNBOUND_NUMBERS) return [];
  return (unbound.length > 0 ? findBoundGivens(question, givens) : givens)
    .filter(
      (given) =>
        !unbound.some(({ matches, compatible }) => matches.includes(given) || compatible.includes(given)),
    )
    .map(({ key }) => key);
}

export function bindNumber(question: string, { index, text }: UnboundNumber, { key }: Given): string {
  return `${question.slice(0, index)}{${key}}${question.slice(index + text.length)}`;
}
