import type { CsvCell } from '@/codecs/csv';
import { getRequiredItem } from '@/math/required-item';
import { countCorrectFirstAnswers, type ClassResults, type GradedOutcome } from '../codes/class-results';
import { lessonMessages } from '../messages/lesson';
import { gradeMessages } from '../messages/grade';
import { resultsMessages } from './messages/results';
import { revisionMessages } from './messages/revision';

/**
 * Returns a header row and one row per student, with five columns per prediction and the duplicate number
 * flag.
 */
export function createCsvRows(
  { rows, predictions, stepNumbers }: ClassResults,
  language: string,
  warning?: string,
): CsvCell[][] {
  const [t, lessonT, getGradeName] = [
    resultsMessages(language),
    lessonMessages(language),
    gradeMessages(language),
  ];
  const headings = predictions.flatMap(({ unit }, index) =>
    [
      `${lessonT('firstAttempt')} (${unit})`,
      `${t('expected')} (${unit})`,
      t('gradeResult'),
      t('attemptCount'),
      t('solved'),
    ].map((name) => `${lessonT('step', { number: getRequiredItem(stepNumbers, index) })}: ${name}`),
  );
  const createOutcomeCells = (outcome: GradedOutcome | null): CsvCell[] =>
    outcome
      ? [
          outcome.firstAnswer.value,
          Number(outcome.expected.toPrecision(6)),
          getGradeName(outcome.gradeResult),
          outcome.attemptCount,
          Number(outcome.isSolved),
        ]
      : [null, null, lessonT('noAnswer'), 0, 0];
  return [
    [
      lessonT('classNumber'),
      t('label'),
      t('score'),
      ...headings,
      t('duplicateNumberColumn'),
      ...(warning ? [revisionMessages(language)('warning')] : []),
    ],
    ...rows.map(({ studentNumber, label, outcomes, hasDuplicateNumber }) => [
      studentNumber,
      label,
      countCorrectFirstAnswers(outcomes),
      ...outcomes.flatMap(createOutcomeCells),
      Number(hasDuplicateNumber),
      ...(warning ? [warning] : []),
    ]),
  ];
}
