import { ArrowLeft, Copy } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router-dom';
import { usePageTitle } from '@/hooks/use-page-title';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { useRecord } from '@/storage/hooks';
import type { LessonRecord } from '../model/lesson-record';
import { lessons } from '../model/collections';
import { LessonErrorPage, LessonErrorNotice } from '../components/lesson-error';
import { lessonMessages } from '../messages/lesson';
import {
  isBuiltInLessonId,
  BUILT_IN_LESSONS,
  createBuiltInAssignment,
  createBuiltInLesson,
} from '../built-in/built-in-lessons';
import { LessonPlayer } from '../student/lesson-player';
import { compileLesson } from '../tasks/flight-task';
import { formatLessonTitle } from '../components/format';
import { DistributionTab } from './distribution-tab';
import { EditTab } from './edit-tab';
import { NotesTab } from './notes-tab';
import { PrintTab } from './print-tab';
import { ResultsTab } from './results-tab';
import { saveLessonCopy } from './lesson-factory';
import { ShareTab } from './share-tab';
import { TabLink, type TeacherTab } from './tab-link';
import { teacherMessages } from './messages/teacher';

interface TabProps {
  id: string;
  tab: TeacherTab;
  /** Undefined for a built-in lesson. */
  record?: LessonRecord;
}

function getTabs(id: string): TeacherTab[] {
  return [isBuiltInLessonId(id) ? 'notes' : 'edit', 'preview', 'share', 'results', 'print'];
}

function LessonHeader({ id, tab, record }: TabProps): ReactElement {
  const [t, lessonT, language, navigate] = [
    useTranslator(teacherMessages),
    useTranslator(lessonMessages),
    useLanguage(),
    useNavigate(),
  ];
  const title = isBuiltInLessonId(id)
    ? BUILT_IN_LESSONS[id].messages(language)('title')
    : formatLessonTitle(record?.lesson ?? { title: '' }, language);
  const builtInLesson = isBuiltInLessonId(id) ? createBuiltInLesson(id, language) : undefined;
  usePageTitle(`${t(tab)} · ${title}`);
  return (
    <header className="lesson-heading" data-tab={tab}>
      <div className="lesson-inline">
        <Link
          className="button ghost icon lesson-no-print"
          to="/lessons"
          aria-label={lessonT('allLessons')}
          title={lessonT('allLessons')}
        >
          <ArrowLeft />
        </Link>
        <h1>{title}</h1>
      </div>
      <nav className="row lesson-no-print" aria-label={t('thisLesson')}>
        {getTabs(id).map((name) => (
          <TabLink key={name} id={id} tab={name} isCurrent={name === tab} />
        ))}
        {builtInLesson && (
          <button
            type="button"
            className="button ghost"
            onClick={() => void navigate(`/lessons/${saveLessonCopy(builtInLesson, language)}/edit`)}
          >
            <Copy />
            {t('editCopy')}
          </button>
        )}
      </nav>
    </header>
  );
}

/** The preview, share, notes and print tabs require every step to be solvable. */
function LessonTab({ id, tab, record }: TabProps): ReactElement {
  const savedLesson = record?.lesson;
  const t = useTranslator(teacherMessages);
  const language = useLanguage();
  const isAssignmentUsed = tab === 'preview' || tab === 'results';
  const assignment = useMemo(() => {
    if (isBuiltInLessonId(id)) return createBuiltInAssignment(id, language);
    return savedLesson && isAssignmentUsed ? compileLesson(savedLesson) : 'notFound';
  }, [isAssignmentUsed, id, language, savedLesson]);

  if (tab === 'preview' && typeof assignment === 'object') {
    const banner = (
      <p className="lesson-banner">
        {t('previewing')} <Link to={`/lessons/${id}/${getTabs(id)[0]}`}>{t('leavePreview')}</Link>
        <Link to={`/lessons/${id}/share`}>{t('share')}</Link>
      </p>
    );
    return (
      <LessonPlayer
        assignment={assignment}
        thumbnailId={isBuiltInLessonId(id) ? id : 'custom'}
        previewBanner={banner}
      />
    );
  }

  function renderTabContent(): ReactElement {
    if (record && tab === 'edit') return <EditTab id={id} record={record} />;
    if (record && (tab === 'share' || tab === 'print'))
      return <DistributionTab key={tab} id={id} tab={tab} lesson={record.lesson} />;
    if (tab === 'results') return <ResultsTab id={id} record={record} assignment={assignment} />;
    if (typeof assignment !== 'object') return <LessonErrorNotice error={assignment} />;
    if (tab === 'share') return <ShareTab id={id} title={formatLessonTitle(assignment, language)} />;
    return tab === 'notes' && isBuiltInLessonId(id) ? (
      <NotesTab id={id} assignment={assignment} />
    ) : (
      <PrintTab assignment={assignment} />
    );
  }

  return (
    <div className="page">
      <LessonHeader id={id} tab={tab} record={record} />
      {renderTabContent()}
    </div>
  );
}

export function TeacherPage(): ReactElement {
  const { id = '', tab: requestedTab } = useParams();
  const record = useRecord(lessons, id);
  if (!record && !isBuiltInLessonId(id)) return <LessonErrorPage error="notFound" />;
  const tab = getTabs(id).find((name) => name === requestedTab);
  return tab ? (
    <LessonTab key={id} id={id} tab={tab} record={record} />
  ) : (
    <Navigate replace to={`/lessons/${id}/${getTabs(id)[0]}`} />
  );
}
