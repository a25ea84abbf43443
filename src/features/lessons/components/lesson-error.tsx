import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '@/components/notice';
import { usePageTitle } from '@/hooks/use-page-title';
import { useIsEmbedded } from '@/hooks/use-query';
import { useTranslator } from '@/i18n/translator';
import { LESSON_LIMITS } from '../model/lesson-schema';
import type { LessonLinkError } from '../codes/lesson-link';
import { lessonMessages } from '../messages/lesson';

/** Why a lesson cannot be opened: an error code, or the 1-based number of an unsolvable step. */
export type LessonError = LessonLinkError | 'notFound' | 'notALessonLink' | number;

export function LessonErrorNotice({ error }: { error: LessonError }): ReactElement {
  const t = useTranslator(lessonMessages);
  return (
    <Notice>
      {typeof error === 'number' ? t('unsolvable', { number: error }) : t(error, LESSON_LIMITS)}
    </Notice>
  );
}

export function LessonErrorPage({ error }: { error: LessonError }): ReactElement {
  const t = useTranslator(lessonMessages);
  const isEmbedded = useIsEmbedded();
  usePageTitle(t('cannotOpen'));
  return (
    <div className="page lesson-narrow">
      <h1>{t('cannotOpen')}</h1>
      <LessonErrorNotice error={error} />
      {!isEmbedded && (
        <p>
          <Link className="button" to="/lessons">
            {t('allLessons')}
          </Link>
        </p>
      )}
    </div>
  );
}
