// A result code has the form `PA<student number>-XXXX-XXXX-…`. The lessons reference documents its symbols.
import { MAX_DECIMALS, type NumericAnswer } from '../tasks/answer';

/** A student's result for one prediction. */
export interface PredictionOutcome {
  firstAnswer: NumericAnswer;
  attemptCount: number;
  isSolved: boolean;
}

export interface StudentResult {
  /** Identifies the lesson: see `computeLessonTag`. */
  tag: number;
  studentNumber: number;
  /** One per prediction. Null if it was not answered. */
  outcomes: readonly (PredictionOutcome | null)[];
}

export const CODE_PREFIX = 'PA';
export const MAX_STUDENT_NUMBER = 99_999;
/** Higher counts are encoded as this value. */
export const MAX_ATTEMPT_COUNT = 7;

/** Crockford's base 32, which omits the easily misread I, L, O and U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = ALPHABET.length;
const FIELD_WIDTHS = { length: 2, tag: 4, checksum: 3 };
const OVERHEAD_LENGTH = FIELD_WIDTHS.length + FIELD_WIDTHS.tag + FIELD_WIDTHS.checksum;
/** The largest prime that fits the checksum field. It detects any single substitution or transposition. */
const CHECKSUM_MODULUS = 32_749;
const [SOLVED_FLAG, NEGATIVE_FLAG] = [8, 16];

function encodeInteger(value: number, width: number): string {
  const digits = value.toString(BASE).padStart(width, '0');
  return digits.replaceAll(/./g, (digit) => ALPHABET.charAt(parseInt(digit, BASE)));
}

function decodeInteger(symbols: string): number {
  let value = 0;
  for (const symbol of symbols) value = value * BASE + ALPHABET.indexOf(symbol);
  return value;
}

function computeChecksum(studentNumber: number, symbols: string): string {
  let sum = studentNumber + 1;
  for (const symbol of `${symbols}000`) sum = (sum * BASE + ALPHABET.indexOf(symbol)) % CHECKSUM_MODULUS;
  return encodeInteger(sum, FIELD_WIDTHS.checksum);
}

function encodeOutcome(outcome: PredictionOutcome | null): string {
  if (!outcome) return encodeInteger(0, 1);
  const { firstAnswer, attemptCount, isSolved } = outcome;
  const flags =
    Math.min(attemptCount, MAX_ATTEMPT_COUNT) +
    (isSolved ? SOLVED_FLAG : 0) +
    (firstAnswer.value < 0 ? NEGATIVE_FLAG : 0);
  const digits = encodeInteger(Math.round(Math.abs(firstAnswer.value) * 10 ** firstAnswer.decimals), 1);
  return (
    encodeInteger(flags, 1) +
    encodeInteger((digits.length - 1) * (MAX_DECIMALS + 1) + firstAnswer.decimals, 1) +
    digits
  );
}

function decodeOutcomes(symbols: string): (PredictionOutcome | null)[] {
  const outcomes: (PredictionOutcome | null)[] = [];
  let offset = 0;
  const readInteger = (width: number): number => decodeInteger(symbols.slice(offset, (offset += width)));
  while (offset < symbols.length) {
    const flags = readInteger(1);
    if (flags === 0) {
      outcomes.push(null);
      continue;
    }
    const numberFormat = readInteger(1);
    const decimals = numberFormat % (MAX_DECIMALS + 1);
    const magnitude = readInteger(Math.floor(numberFormat / (MAX_DECIMALS + 1)) + 1) / 10 ** decimals;
    const firstAnswer = { value: flags & NEGATIVE_FLAG ? -magnitude : magnitude, decimals };
    outcomes.push({
      firstAnswer,
      attemptCount: flags & MAX_ATTEMPT_COUNT,
      isSolved: Boolean(flags & SOLVED_FLAG),
    });
  }
  return outcomes;
}

export function encodeResult({ tag, studentNumber, outcomes }: StudentResult): string {
  const body = outcomes.map(encodeOutcome).join('');
  const symbols =
    encodeInteger(body.length, FIELD_WIDTHS.length) + encodeInteger(tag, FIELD_WIDTHS.tag) + body;
  return (
    CODE_PREFIX +
    studentNumber +
    (symbols + computeChecksum(studentNumber, symbols)).replaceAll(/.{1,4}/g, '-$&')
  );
}

/**
 * Decodes the code at the start of `characters`, which has no prefix or separators. Returns the result and
 * the number of characters consumed. A code contains its own length, so trailing characters are ignored.
 */
export function decodeResult(characters: string): { result: StudentResult; length: number } | undefined {
  const text = characters.toUpperCase().replaceAll('O', '0').replaceAll(/[IL]/g, '1');
  const leadingDigitCount = /^\d{0,5}/.exec(text)?.[0].length ?? 0;
  for (let start = 1; start <= leadingDigitCount; start++) {
    const studentNumber = Number(text.slice(0, start));
    const length = start + OVERHEAD_LENGTH + decodeInteger(text.slice(start, start + FIELD_WIDTHS.length));
    const symbols = text.slice(start, length - FIELD_WIDTHS.checksum);
    if (
      length > text.length ||
      !text.startsWith(computeChecksum(studentNumber, symbols), start + symbols.length)
    )
      continue;
    const tag = decodeInteger(symbols.slice(FIELD_WIDTHS.length, FIELD_WIDTHS.length + FIELD_WIDTHS.tag));
    const outcomes = decodeOutcomes(symbols.slice(FIELD_WIDTHS.length + FIELD_WIDTHS.tag));
    return { result: { tag, studentNumber, outcomes }, length };
  }
  return undefined;
}
