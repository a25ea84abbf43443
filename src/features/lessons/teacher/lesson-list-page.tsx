import './teacher.css';
import { BookOpen, Play, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from '@/hooks/use-page-title';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { lessonMessages } from '../messages/lesson';
import { BUILT_IN_LESSONS, BUILT_IN_LESSON_IDS, type BuiltInLessonId } from '../built-in/built-in-lessons';
import { LessonThumbnail } from '../built-in/lesson-thumbnail';
import { ImportLinkForm } from './import-link-form';
import { SavedLessonList } from './saved-lesson-list';
import { teacherMessages } from './messages/teacher';

function BuiltInLessonCard({ id }: { id: BuiltInLessonId }): ReactElement {
  const t = useTranslator(teacherMessages);
  const { messages, durationMinutes } = BUILT_IN_LESSONS[id];
  const builtInT = messages(useLanguage());
  return (
    <li className="lesson-tile card">
      <LessonThumbnail id={id} />
      <h3 id={id}>{builtInT('title')}</h3>
      <p>
        {builtInT('summary')} <span className="text-muted">{t('minutes', { minutes: durationMinutes })}</span>
      </p>
      <div className="row">
        <Link className="button primary" to={`/lessons/do/${id}`} aria-describedby={id}>
          <Play />
          {t('start')}
        </Link>
        <Link className="button" to={`/lessons/${id}/notes`} aria-describedby={id}>
          <BookOpen />
          {t('forTeachers')}
        </Link>
      </div>
    </li>
  );
}

export function LessonListPage(): ReactElement {
  const [t, lessonT] = [useTranslator(teacherMessages), useTranslator(lessonMessages)];
  const title = useTranslator(commonMessages)('lessons');
  usePageTitle(title);
  return (
    <div className="page">
      <header className="lesson-heading">
        <div>
          <h1>{title}</h1>
          <p className="text-muted">{t('tagline')}</p>
        </div>
        <Link className="button primary large" to="/lessons/new">
          <Plus />
          {t('newLesson')}
        </Link>
      </header>
      <ol className="lesson-instructions">
        <li>{t('howShare')}</li>
        <li>{t('howPredict')}</li>
        <li>{t('howGrade')}</li>
      </ol>
      <SavedLessonList />
      <h2>{t('builtInLessons')}</h2>
      <ul className="lesson-tiles">
        {BUILT_IN_LESSON_IDS.map((id) => (
          <BuiltInLessonCard key={id} id={id} />
        ))}
      </ul>
      <ImportLinkForm />
      <p className="lesson-hint">{lessonT('practiceNotice')}</p>
    </div>
  );
}
