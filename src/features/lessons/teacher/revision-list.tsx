import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { isSameLesson, type LessonRecord } from '../model/lesson-record';
import { formatLessonTitle } from '../components/format';
import { formatVersionName } from './format';
import { replaceLesson } from './lesson-revisions';
import { revisionMessages } from './messages/revision';
import { teacherMessages } from './messages/teacher';

/** Lists the revisions that differ from the current lesson, each with a button that restores it. */
export function RevisionList({ id, record }: { id: string; record: LessonRecord }): ReactElement | null {
  const [t, teacherT, language] = [
    useTranslator(revisionMessages),
    useTranslator(teacherMessages),
    useLanguage(),
  ];
  const revisions = record.revisions.filter(({ lesson }) => !isSameLesson(lesson, record.lesson)).reverse();
  if (revisions.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t('otherVersions')}</h2>
      <p className="lesson-hint">{t('otherVersionsHint')}</p>
      <ul className="lesson-saved-list card">
        {revisions.map(({ id: revisionId, createdAt, lesson }) => (
          <li key={revisionId}>
            <div id={`revision-${revisionId}`}>
              <h3>{formatVersionName(createdAt, language)}</h3>
              <p className="lesson-hint">
                {formatLessonTitle(lesson, language)} ·{' '}
                {teacherT('stepCount', { count: lesson.steps.length })}
              </p>
            </div>
            <button
              type="button"
              className="button"
              aria-describedby={`revision-${revisionId}`}
              onClick={() => replaceLesson(id, lesson)}
            >
              <History />
              {t('restore')}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
