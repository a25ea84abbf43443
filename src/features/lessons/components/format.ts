// Formats a task's values and sentences for the screen, the worksheet and the answer key.
import { formatPlain, getNumberFormatter } from '@/i18n/numbers';
import { appendUnit } from '@/i18n/field-value';
import type { MessageKey } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { namesMessages } from '@/experiment/messages/names';
import { EXPERIMENT_PARAMETERS } from '@/experiment/model/config';
import { collisionMessages } from '../messages/collision';
import { defaultQuestionMessages } from '../messages/default-question';
import { lessonMessages } from '../messages/lesson';
import type { NumericAnswer } from '../tasks/answer';
import { replacePlaceholders } from '../tasks/bindings';
import type { Given, PredictionTask, LessonTask } from '../tasks/task';

export function formatLessonTitle({ title }: { title: string }, language: string): string {
  return title.trim() || lessonMessages(language)('untitled');
}

export function formatGivenName({ key }: Given, language: string): string {
  if (key === 'falls') return lessonMessages(language)('target');
  return key in EXPERIMENT_PARAMETERS
    ? namesMessages(language)(key as MessageKey<typeof namesMessages>)
    : collisionMessages(language)(key as MessageKey<typeof collisionMessages>);
}

/** Uses a non-breaking space. */
function joinNumberAndUnit(number: string, unit: string): string {
  return appendUnit(number, unit).replace(' ', '\u00a0');
}

export function formatGivenValue({ key, value, unit }: Given, language: string): string {
  if (key === 'falls') return lessonMessages(language)('fallsAtLaunch');
  return joinNumberAndUnit(formatPlain(Number(value.toPrecision(6)), language), unit);
}

/** Replaces each placeholder in `text`, such as `{speed}`, with its formatted value in `givens`. */
export function fillPlaceholders(text: string, givens: readonly Given[], language: string): string {
  return replacePlaceholders(text, givens, (given) => formatGivenValue(given, language));
}

export function formatQuestion(task: LessonTask, givens: readonly Given[], language: string): string {
  const customQuestion = fillPlaceholders(task.question.trim(), givens, language);
  if (customQuestion) return customQuestion;
  const t = defaultQuestionMessages(language);
  const question = t(task.questionType as MessageKey<typeof defaultQuestionMessages>);
  return givens.some(({ key }) => key === 'falls') ? `${t('targetFalls')} ${question}` : question;
}

/** Formats `value` to four significant digits, or from 1000 as an integer. */
export function formatSolution(value: number, unit: string, language: string): string {
  const digitOptions =
    Math.abs(value) < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 };
  return joinNumberAndUnit(
    getNumberFormatter(language, { useGrouping: false, ...digitOptions }).format(Number(value.toFixed(7))),
    unit,
  );
}

export function formatSolutions(answers: readonly number[], unit: string, language: string): string {
  const texts = answers.map((answer) => formatSolution(answer, unit, language));
  const [first, second] = [getRequiredItem(texts, 0), texts[1]];
  return second ? lessonMessages(language)('twoSolutions', { first, second }) : first;
}

/** Formats a student's answer with the number of decimals that they typed. */
export function formatAnswer({ value, decimals }: NumericAnswer, unit: string, language: string): string {
  const digitOptions = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return joinNumberAndUnit(
    getNumberFormatter(language, { useGrouping: false, ...digitOptions }).format(value),
    unit,
  );
}

export function formatTolerance({ questionType, tolerance }: PredictionTask, language: string): string {
  const key = questionType === 'angle' ? 'withinDegrees' : 'withinPercent';
  return lessonMessages(language)(key, { tolerance: formatPlain(tolerance, language) });
}

export function formatDateTime(timestamp: number, language: string): string {
  return new Date(timestamp).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
