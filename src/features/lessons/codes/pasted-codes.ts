import { getRequiredItem } from '@/math/required-item';
import { findLabels, MAX_LABEL_LENGTH, type CodeLabel } from './code-labels';
import { CODE_PREFIX, decodeResult, type StudentResult } from './result-code';

export const MAX_CODES = 5000;
export const MAX_PASTE_LENGTH = 1_000_000;
/** Exceeds the length of the longest code, including separators. */
const MAX_SCAN_LENGTH = 1000;

export interface FoundCode extends CodeLabel {
  /** 1-based. */
  lineNumber: number;
  /** The code as it was pasted. */
  text: string;
  /** Undefined if the code is damaged. */
  result?: StudentResult;
}

interface CodeSpan {
  start: number;
  end: number;
  result?: StudentResult;
}

const CODE_START = new RegExp(`${CODE_PREFIX}(?=[^\\p{L}\\p{N}\\n]{0,3}[\\dIL])`, 'giu');
/** Any punctuation or white space may separate symbols, since the checksum decides what is a code. */
const CODE_CHARACTERS = /^(?:[\da-zA-Z]|[^\p{L}\p{N}])*/u;
const SEPARATORS = /[^\da-z]/gi;
/**
 * Matches the start of a code, or groups of four symbols without a start. Excludes phone numbers and dates.
 */
const DAMAGED_CODE = new RegExp(
  `(?<![\\da-z-])(?:${CODE_PREFIX}[-._/]?\\d{1,5}(?:-|[._/][\\da-z])` +
    `|${CODE_PREFIX}[-._/ ]?\\d{1,5}(?:[\\da-z]{9}|(?:[^\\da-z\\n]{1,3}[\\da-z]{4}(?![\\da-z])){2,})` +
    `|(?=[\\d-]{0,20}[a-z])(?=[a-z-]{0,20}\\d)(?:[\\da-z]{0,7}-)?(?:[\\da-z]{4}-){3})` +
    `(?:[\\da-z-]|[._/](?=[\\da-z]))*`,
  'gi',
);

/**
 * Reverts changes made by keyboards and autocorrection: full-width letters, dashes and invisible characters.
 */
function normalizeInput(pastedText: string): string {
  return pastedText
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/\r\n?/g, '\n');
}

function readSpan(text: string, start: number): CodeSpan | undefined {
  const bodyStart = start + CODE_PREFIX.length;
  const candidate = CODE_CHARACTERS.exec(text.slice(bodyStart, bodyStart + MAX_SCAN_LENGTH))?.[0] ?? '';
  const code = decodeResult(candidate.replaceAll(SEPARATORS, ''));
  if (!code) return undefined;
  let consumedLength = 0;
  for (let remainingSymbolCount = code.length; remainingSymbolCount > 0; consumedLength++)
    if (/[\da-z]/i.test(candidate.charAt(consumedLength))) remainingSymbolCount--;
  return { start, end: bodyStart + consumedLength, result: code.result };
}

/**
 * Returns the valid and damaged codes in `text` in order, or undefined if there are more than `MAX_CODES`.
 */
function findSpans(text: string): CodeSpan[] | undefined {
  const startIndices = Array.from(text.matchAll(CODE_START), ({ index }) => index);
  // Names such as Paisley also match `CODE_START`, so the exact limit is applied only after decoding.
  if (startIndices.length > 4 * MAX_CODES) return undefined;
  const spans: CodeSpan[] = [];
  let maskedText = '';
  for (const start of startIndices) {
    const span = start < maskedText.length ? undefined : readSpan(text, start);
    if (!span) continue;
    spans.push(span);
    maskedText += text.slice(maskedText.length, start).padEnd(span.end - maskedText.length, '#');
  }
  maskedText += text.slice(maskedText.length);
  for (const { index, 0: damagedCode } of maskedText.matchAll(DAMAGED_CODE))
    spans.push({ start: index, end: index + damagedCode.length });
  return spans.length > MAX_CODES ? undefined : spans.sort((a, b) => a.start - b.start);
}

/** Returns every result code in `pastedText`, which may come from a chat, an email or a spreadsheet. */
export function findCodes(pastedText: string): FoundCode[] | 'tooLong' | 'tooMany' {
  if (pastedText.length > MAX_PASTE_LENGTH) return 'tooLong';
  const text = normalizeInput(pastedText);
  const spans = findSpans(text);
  if (!spans) return 'tooMany';

  const labels = findLabels(text, spans);
  let lineNumber = 1;
  return spans.map(({ start, end, result }, index) => {
    lineNumber += text.slice(spans[index - 1]?.start ?? 0, start).split('\n').length - 1;
    return {
      lineNumber,
      ...getRequiredItem(labels, index),
      text: text.slice(start, Math.min(end, start + MAX_LABEL_LENGTH)),
      result,
    };
  });
}
