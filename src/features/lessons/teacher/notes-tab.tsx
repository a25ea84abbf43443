import type { ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { GivenList } from '../components/given-list';
import { BUILT_IN_LESSONS, type BuiltInLessonId } from '../built-in/built-in-lessons';
import { LessonThumbnail } from '../built-in/lesson-thumbnail';
import { isPrediction, type Assignment, type LessonTask } from '../tasks/task';
import { formatQuestion, formatSolutions } from '../components/format';
import { teacherMessages } from './messages/teacher';

const SECTIONS = ['prerequisites', 'procedure', 'pitfalls', 'discussion'] as const;

function StepSolution({ task }: { task: LessonTask }): ReactElement {
  const [t, language] = [useTranslator(teacherMessages), useLanguage()];
  const { givens } = isPrediction(task) ? task.getVariant(0) : task.variant;
  return (
    <li>
      <p>{formatQuestion(task, givens, language)}</p>
      {givens.length > 0 && <GivenList givens={givens} />}
      <p className="text-muted">
        {isPrediction(task) && (
          <strong>
            {t('answer', {
              answer: formatSolutions(task.getVariant(0).problem.answers, task.unit, language),
            })}{' '}
          </strong>
        )}
        {task.explanation}
      </p>
    </li>
  );
}

/** The teaching notes and solutions of a built-in lesson. */
export function NotesTab({ id, assignment }: { id: BuiltInLessonId; assignment: Assignment }): ReactElement {
  const t = useTranslator(teacherMessages);
  const { messages, durationMinutes } = BUILT_IN_LESSONS[id];
  const builtInT = messages(useLanguage());
  return (
    <div className="lesson-columns lesson-notes">
      <div className="card stack">
        <p>
          {builtInT('summary')}{' '}
          <span className="text-muted">{t('minutes', { minutes: durationMinutes })}</span>
        </p>
        {SECTIONS.map((section) => (
          <section key={section}>
            <h2>{t(section)}</h2>
            <p>{builtInT(section)}</p>
          </section>
        ))}
        <LessonThumbnail id={id} />
      </div>
      <section className="card stack">
        <h2>{t('solutions')}</h2>
        <p className="lesson-hint">{t('solutionsHint')}</p>
        <ol>
          {assignment.tasks.map((task, index) => (
            <StepSolution key={index} task={task} />
          ))}
        </ol>
      </section>
    </div>
  );
}
