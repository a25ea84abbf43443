import { useMemo, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useQuery } from '@/hooks/use-query';
import { useLanguage } from '@/i18n/language';
import { getQueryValue } from '@/platform/url';
import { LessonErrorPage } from '../components/lesson-error';
import { LINK_KEY, unpackLesson } from '../codes/lesson-link';
import {
  isBuiltInLessonId,
  BUILT_IN_LESSON_IDS,
  createBuiltInAssignment,
} from '../built-in/built-in-lessons';
import { compileLesson } from '../tasks/flight-task';
import { LessonPlayer } from './lesson-player';

/** Fifty numeric searches with high drag would take seconds, so the rest run when their steps are opened. */
const MAX_SEARCHES_ON_OPEN = 1;

/** Opens the lesson that is packed in the URL. */
export function LinkedLessonPage(): ReactElement {
  const packedLesson = getQueryValue(useQuery(), LINK_KEY) ?? '';
  const assignment = useMemo(() => {
    const lesson = unpackLesson(packedLesson);
    return typeof lesson === 'string' ? lesson : compileLesson(lesson, MAX_SEARCHES_ON_OPEN);
  }, [packedLesson]);
  return typeof assignment === 'object' ? (
    <LessonPlayer key={packedLesson} assignment={assignment} />
  ) : (
    <LessonErrorPage error={assignment} />
  );
}

export function BuiltInLessonPage(): ReactElement {
  const language = useLanguage();
  const id = useParams().id?.toLowerCase() ?? '';
  const assignment = useMemo(
    () => (isBuiltInLessonId(id) ? createBuiltInAssignment(id, language) : undefined),
    [id, language],
  );
  if (isBuiltInLessonId(id) && typeof assignment === 'object')
    return <LessonPlayer key={id} assignment={assignment} thumbnailId={id} />;
  return (
    <LessonErrorPage
      error={BUILT_IN_LESSON_IDS.some((knownId) => knownId.startsWith(id)) ? 'truncated' : 'damaged'}
    />
  );
}
