import { Copy, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BackupReminder } from '@/components/backup-reminder';
import { Dialog } from '@/components/dialog';
import { SaveFailureNotice } from '@/components/save-failure-notice';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { useRecords, useSaveStatus } from '@/storage/hooks';
import { lessons } from '../model/collections';
import { formatLessonTitle } from '../components/format';
import { deleteLesson } from './lesson-revisions';
import { revisionMessages } from './messages/revision';
import { saveLessonCopy } from './lesson-factory';
import { TabLink } from './tab-link';
import { teacherMessages } from './messages/teacher';

export function SavedLessonList(): ReactElement | null {
  const [t, commonT, language] = [
    useTranslator(teacherMessages),
    useTranslator(commonMessages),
    useLanguage(),
  ];
  const revisionT = useTranslator(revisionMessages);
  const saveStatus = useSaveStatus(lessons);
  const sortedRecords = [...useRecords(lessons)].sort(([a], [b]) => (a < b ? 1 : -1));
  const [pendingDeletion, setPendingDeletion] = useState<{ id: string; title: string }>();
  if (sortedRecords.length === 0) return null;

  function confirmDeletion(id: string): void {
    deleteLesson(id);
    setPendingDeletion(undefined);
  }

  return (
    <section className="stack">
      <h2>{t('yourLessons')}</h2>
      {saveStatus === 'failed' ? <SaveFailureNotice /> : <BackupReminder />}
      <ul className="lesson-saved-list card">
        {sortedRecords.map(([id, { lesson, isConflictCopy }]) => (
          <li key={id}>
            <div>
              <h3 id={id}>{formatLessonTitle(lesson, language)}</h3>
              <p className="lesson-hint">
                {t('stepCount', { count: lesson.steps.length })}
                {isConflictCopy && ` · ${revisionT('conflictCopy')}`}
              </p>
            </div>
            <div className="row" role="group" aria-labelledby={id}>
              <TabLink id={id} tab="edit" />
              <TabLink id={id} tab="share" />
              <TabLink id={id} tab="results" />
              <button type="button" className="button ghost" onClick={() => saveLessonCopy(lesson, language)}>
                <Copy />
                {t('makeCopy')}
              </button>
              <button
                type="button"
                className="button ghost"
                onClick={() => setPendingDeletion({ id, title: formatLessonTitle(lesson, language) })}
              >
                <Trash2 />
                {t('delete')}
              </button>
            </div>
          </li>
        ))}
      </ul>
      {pendingDeletion && (
        <Dialog
          title={t('deleteTitle', { title: pendingDeletion.title })}
          onClose={() => setPendingDeletion(undefined)}
        >
          <p>{t('deleteWarning')}</p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              onClick={() => confirmDeletion(pendingDeletion.id)}
            >
              {t('delete')}
            </button>
            <button type="button" className="button" onClick={() => setPendingDeletion(undefined)}>
              {commonT('cancel')}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
