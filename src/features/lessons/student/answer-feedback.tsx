import type { ReactElement, ReactNode } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import type { PredictionVariant, PredictionTask } from '../tasks/task';
import { GradeLabel } from '../components/grade-label';
import { adviceMessages } from '../messages/advice';
import { formatAnswer, fillPlaceholders, formatSolutions } from '../components/format';
import type { GradedAttempt } from '../components/question-view-props';
import { focusOnMount } from './focus-on-mount';
import { studentMessages } from './messages/student';

export interface AnswerFeedbackProps {
  task: PredictionTask;
  variant: PredictionVariant;
  attempt: GradedAttempt;
  /** The grade is hidden until the shot has landed, so that students watch it. */
  hasLanded: boolean;
  /** The retry and next buttons. */
  children: ReactNode;
}

/** On a phone, or under a long question, the grade is rendered outside the viewport. */
function scrollIntoViewOnMount(element: HTMLElement | null): void {
  if (document.hasFocus()) element?.scrollIntoView({ block: 'nearest' });
}

export function AnswerFeedback({
  task,
  variant,
  attempt,
  hasLanded,
  children,
}: AnswerFeedbackProps): ReactElement {
  const [t, getAdvice, language] = [
    useTranslator(studentMessages),
    useTranslator(adviceMessages),
    useLanguage(),
  ];
  const { gradeResult, misconception } = attempt;
  const answer = formatAnswer(attempt.answer, task.unit, language);
  const solution = formatSolutions(variant.problem.answers, task.unit, language);
  return (
    <>
      <div
        ref={focusOnMount}
        tabIndex={-1}
        role="status"
        className="lesson-feedback"
        data-correct={hasLanded ? gradeResult === 'correct' : undefined}
      >
        {hasLanded ? (
          <>
            {misconception && <p className="lesson-hint">{t('likelyMisconception')}</p>}
            <h3>
              <GradeLabel gradeResult={gradeResult} />
            </h3>
            <p ref={scrollIntoViewOnMount} className="lesson-comparison">
              {t('comparison', { answer, solution })}
            </p>
            {gradeResult !== 'correct' && <p>{getAdvice(gradeResult)}</p>}
          </>
        ) : (
          <p>{t('inFlight', { answer })}</p>
        )}
      </div>
      {hasLanded && task.explanation.trim() && (
        <details open={gradeResult === 'correct'}>
          <summary>{t('explanation')}</summary>
          <p className="lesson-prose">{fillPlaceholders(task.explanation, variant.givens, language)}</p>
        </details>
      )}
      {hasLanded && <div className="lesson-actions row">{children}</div>}
    </>
  );
}
