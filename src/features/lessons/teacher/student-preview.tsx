import './step-summary.css';
import { useId, useState, type ReactElement } from 'react';
import { NumberField } from '@/components/number-field';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { MAX_STUDENT_NUMBER } from '../codes/result-code';
import { GivenList } from '../components/given-list';
import type { PredictionTask } from '../tasks/task';
import { formatQuestion, formatSolutions } from '../components/format';
import { bindingMessages } from './messages/binding';

/** Shows the question, givens and answer of one student's variant. */
export function StudentPreview({ task }: { task: PredictionTask }): ReactElement {
  const [t, language, id] = [useTranslator(bindingMessages), useLanguage(), useId()];
  const [studentNumber, setStudentNumber] = useState(1);
  const { givens, problem } = task.getVariant(studentNumber);
  return (
    <div className="lesson-student-preview" role="group" aria-label={t('preview')}>
      <div className="row">
        <label htmlFor={id}>{t('previewAs')}</label>
        <NumberField
          id={id}
          field={{ name: t('previewAs'), min: 1, max: MAX_STUDENT_NUMBER, isInteger: true }}
          value={studentNumber}
          onChange={setStudentNumber}
        />
      </div>
      <p className="lesson-prose">{formatQuestion(task, givens, language)}</p>
      <GivenList givens={givens} />
      <p className="lesson-hint">
        {t('studentAnswer', { answer: formatSolutions(problem.answers, task.unit, language) })}
      </p>
    </div>
  );
}
