import { memo, useState, type ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { countCorrectFirstAnswers, type ClassResults, type GradedOutcome } from '../codes/class-results';
import { MAX_ATTEMPT_COUNT } from '../codes/result-code';
import { lessonMessages } from '../messages/lesson';
import { GradeLabel } from '../components/grade-label';
import { formatAnswer, formatSolution } from '../components/format';
import { resultsMessages } from './messages/results';
import { ScrollableTable } from './scrollable-table';

/** Enough for several classes. Laying out thousands of rows would delay every keystroke. */
const INITIAL_ROW_COUNT = 100;

function OutcomeCell({ outcome, unit }: { outcome: GradedOutcome | null; unit: string }): ReactElement {
  const [t, lessonT, language] = [
    useTranslator(resultsMessages),
    useTranslator(lessonMessages),
    useLanguage(),
  ];
  if (!outcome) return <td className="text-muted">{lessonT('noAnswer')}</td>;
  const { firstAnswer, gradeResult, expected, attemptCount, isSolved } = outcome;
  const isCorrect = gradeResult === 'correct';
  return (
    <td data-correct={isCorrect}>
      {formatAnswer(firstAnswer, unit, language)} <GradeLabel gradeResult={gradeResult} />
      {!isCorrect && (
        <p className="lesson-hint">
          {t('expectedIs', { answer: formatSolution(expected, unit, language) })}{' '}
          {attemptCount > 1 &&
            t(isSolved ? 'solvedLater' : 'unsolved', {
              attemptCount: attemptCount === MAX_ATTEMPT_COUNT ? `${attemptCount}+` : attemptCount,
            })}
        </p>
      )}
    </td>
  );
}

export const ResultsTable = memo(function ResultsTable({
  results,
  label: tableLabel,
}: {
  results: ClassResults;
  label: string;
}): ReactElement {
  const [t, lessonT] = [useTranslator(resultsMessages), useTranslator(lessonMessages)];
  const [showsAllRows, setShowsAllRows] = useState(false);
  const { rows, predictions, stepNumbers } = results;
  const visibleRows = showsAllRows ? rows : rows.slice(0, INITIAL_ROW_COUNT);
  const hasLabels = rows.some(({ label }) => label);
  return (
    <>
      <ScrollableTable label={tableLabel}>
        <thead>
          <tr>
            <th scope="col">{lessonT('classNumber')}</th>
            {hasLabels && <th scope="col">{t('label')}</th>}
            <th scope="col">{t('score')}</th>
            {predictions.map(({ questionType }, index) => (
              <th key={index} scope="col">
                {stepNumbers[index]}. {lessonT(questionType)}
                <p className="lesson-hint">
                  {t('correctCount', {
                    correctCount: countCorrectFirstAnswers(rows.map(({ outcomes }) => outcomes[index])),
                    total: rows.length,
                  })}
                </p>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {visibleRows.map(({ studentNumber, label, outcomes, hasDuplicateNumber }, rowIndex) => (
            <tr key={rowIndex}>
              <th scope="row">
                {studentNumber} {hasDuplicateNumber && <span className="tag">{t('duplicateNumber')}</span>}
              </th>
              {hasLabels && <td>{label}</td>}
              <td>
                {countCorrectFirstAnswers(outcomes)}/{outcomes.length}
              </td>
              {outcomes.map((outcome, index) => (
                <OutcomeCell key={index} outcome={outcome} unit={getRequiredItem(predictions, index).unit} />
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollableTable>
      {rows.some(({ hasDuplicateNumber }) => hasDuplicateNumber) && (
        <p className="lesson-hint">{t('duplicateNumberHint')}</p>
      )}
      {visibleRows.length < rows.length && (
        <button type="button" className="button" onClick={() => setShowsAllRows(true)}>
          {t('showAll', { count: rows.length })}
        </button>
      )}
    </>
  );
});
