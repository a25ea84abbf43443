import { getQueryValue } from '@/platform/url';
import { MAX_QUOTED_LENGTH, parseFieldValue, type NumberFieldDefinition } from './field-value';
import { queryMessages } from './messages/query';

/** Keys that are valid on every route, and tracking keys that other sites append. */
const GLOBAL_KEY = /^(?:lang|embed|utm_\w+|\w*clid|mc_[ce]id|igshid|authuser|usp)?$/;
const MAX_KEY_PROBLEMS = 5;

/** Reads `key` as a quantity in link notation. An invalid value appends its message to `problems`. */
export function readQueryField(
  query: URLSearchParams,
  key: string,
  field: NumberFieldDefinition,
  language: string,
  problems: string[],
): number | undefined {
  const inputText = getQueryValue(query, key);
  if (inputText === undefined) return undefined;
  const { value, problem } = parseFieldValue(inputText, field, language, 'en');
  if (problem) problems.push(problem);
  return value;
}

/** Returns a message for each key of `query` that is not in `knownKeys` or has conflicting values. */
export function findQueryKeyProblems(
  query: URLSearchParams,
  knownKeys: readonly string[],
  language: string,
): string[] {
  const t = queryMessages(language);
  const known = new Set(knownKeys.map((key) => key.toLowerCase()));
  const problems = [...query].flatMap(([name, value]) => {
    const key = name.trim().toLowerCase();
    if (GLOBAL_KEY.test(key)) return [];
    if (!known.has(key)) return [t('unknownKey', { key: name.slice(0, MAX_QUOTED_LENGTH) })];
    return value.trim() === getQueryValue(query, key) ? [] : [t('repeatedKey', { key })];
  });
  return [...new Set(problems)].slice(0, MAX_KEY_PROBLEMS);
}
