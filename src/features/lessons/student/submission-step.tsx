import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { CopyButton } from '@/components/copy-button';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import type { AnswerState } from '../model/collections';
import { lessonMessages } from '../messages/lesson';
import { gradeAnswer } from '../tasks/grading';
import { isPrediction, type Assignment } from '../tasks/task';
import { GradeLabel } from '../components/grade-label';
import { formatAnswer } from '../components/format';
import { focusOnMount } from './focus-on-mount';
import { studentMessages } from './messages/student';
import { createResultCode } from './workbook';
import { workbookMessages } from './messages/workbook';

export interface SubmissionStepProps {
  assignment: Assignment;
  studentNumber: number;
  answerStates: readonly AnswerState[];
}

export function SubmissionStep({
  assignment,
  studentNumber,
  answerStates,
}: SubmissionStepProps): ReactElement {
  const [t, lessonT, language] = [
    useTranslator(studentMessages),
    useTranslator(lessonMessages),
    useLanguage(),
  ];
  const workbookT = useTranslator(workbookMessages);
  const code = createResultCode(assignment, studentNumber, answerStates);
  const rows = assignment.tasks.flatMap((task, stepIndex) =>
    isPrediction(task) ? [{ task, stepIndex, ...getRequiredItem(answerStates, stepIndex) }] : [],
  );
  const unansweredCount = rows.filter(({ firstAnswer }) => !firstAnswer).length;
  return (
    <div className="page lesson-narrow">
      <section className="card stack">
        <h2 ref={focusOnMount} tabIndex={-1}>
          {t('yourCode')}
        </h2>
        <p>{t('submissionHint')}</p>
        <p className="lesson-code" translate="no">
          {code}
        </p>
        <div className="row">
          <CopyButton
            label={t('copyCode')}
            icon={<Copy />}
            className="button primary large"
            getText={() => code}
          />
        </div>
        <p className="lesson-hint">{workbookT('keepCode')}</p>
        {unansweredCount > 0 && (
          <p className="error-message">{t('unanswered', { count: unansweredCount })}</p>
        )}
      </section>
      {rows.length > 0 && (
        <section className="card">
          <table>
            <thead>
              <tr>
                <th scope="col">{lessonT('steps')}</th>
                <th scope="col">{lessonT('firstAttempt')}</th>
                <th scope="col">{t('attemptCount')}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ task, stepIndex, firstAnswer, attemptCount, isSolved }) => (
                <tr key={stepIndex}>
                  <th scope="row">
                    {stepIndex + 1}. {lessonT(task.questionType)}
                  </th>
                  <td>
                    {firstAnswer ? formatAnswer(firstAnswer, task.unit, language) : lessonT('noAnswer')}{' '}
                    {firstAnswer && (
                      <GradeLabel
                        gradeResult={
                          gradeAnswer(task.getVariant(studentNumber).problem, firstAnswer).gradeResult
                        }
                      />
                    )}
                  </td>
                  <td>
                    {isSolved && attemptCount > 1 ? t('solvedOnAttempt', { attemptCount }) : attemptCount}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <p className="lesson-hint">{lessonT('practiceNotice')}</p>
    </div>
  );
}
