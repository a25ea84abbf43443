import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { createId } from '@/storage/records';
import { formatLessonTitle } from '../components/format';
import { LessonErrorNotice } from '../components/lesson-error';
import { isSameLesson } from '../model/lesson-record';
import type { Lesson } from '../model/lesson-schema';
import { compileLesson } from '../tasks/flight-task';
import { findMismatches } from '../tasks/mismatches';
import { editLesson, saveRevision } from './lesson-revisions';
import { revisionMessages } from './messages/revision';
import { MismatchReview } from './mismatch-review';
import { PrintTab } from './print-tab';
import { ShareTab } from './share-tab';

export interface DistributionTabProps {
  id: string;
  tab: 'share' | 'print';
  lesson: Lesson;
}

/** Shows the link or the worksheets of `lesson`, and saves it as a revision. */
function DistributedVersion({ id, tab, lesson }: DistributionTabProps): ReactElement {
  const language = useLanguage();
  const assignment = useMemo(() => compileLesson(lesson), [lesson]);
  const isSolvable = typeof assignment === 'object';
  useEffect(() => {
    if (isSolvable) saveRevision(id, lesson);
  }, [id, isSolvable, lesson]);

  if (!isSolvable) return <LessonErrorNotice error={assignment} />;
  return tab === 'share' ? (
    <ShareTab id={id} title={formatLessonTitle(lesson, language)} savedLesson={lesson} />
  ) : (
    <PrintTab assignment={assignment} />
  );
}

/**
 * The share or print tab of a saved lesson. It shows `lesson` as it was on mounting, until the teacher asks for
 * the current one, so that edits in another browser tab create no revisions.
 */
export function DistributionTab({ id, tab, lesson }: DistributionTabProps): ReactElement {
  const t = useTranslator(revisionMessages);
  const [snapshot, setSnapshot] = useState(lesson);
  const [sessionId] = useState(createId);
  const containerRef = useRef<HTMLDivElement>(null);
  const isOutdated = !isSameLesson(snapshot, lesson);
  const hasMismatches = useMemo(
    () => snapshot.steps.some((step) => findMismatches(step).length > 0),
    [snapshot],
  );

  function showVersion(version: Lesson): void {
    // The clicked button is about to unmount.
    containerRef.current?.focus({ preventScroll: true });
    setSnapshot(version);
  }

  function saveCorrection(correctedLesson: Lesson): void {
    editLesson(id, correctedLesson, sessionId);
    showVersion(correctedLesson);
  }

  return (
    <div ref={containerRef} tabIndex={-1} className="lesson-distribution">
      {isOutdated && (
        <div className="lesson-no-print">
          <Notice>
            <div className="lesson-notice-actions">
              <span>{t('editedElsewhere')}</span>
              <button type="button" className="button" onClick={() => showVersion(lesson)}>
                {t('showCurrentVersion')}
              </button>
            </div>
          </Notice>
        </div>
      )}
      {hasMismatches && !isOutdated && <MismatchReview lesson={snapshot} onChange={saveCorrection} />}
      {!hasMismatches && <DistributedVersion id={id} tab={tab} lesson={snapshot} />}
    </div>
  );
}
