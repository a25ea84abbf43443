import { useId, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Dialog } from '@/components/dialog';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { createId } from '@/storage/records';
import { isSameLesson } from '../model/lesson-record';
import type { Lesson } from '../model/lesson-schema';
import { lessons } from '../model/collections';
import { LessonErrorNotice, type LessonError } from '../components/lesson-error';
import { extractPackedLesson, unpackLesson } from '../codes/lesson-link';
import { BUILT_IN_LESSON_IDS } from '../built-in/built-in-lessons';
import { formatLessonTitle } from '../components/format';
import { addLesson, hasRevision, replaceLesson, saveRevision } from './lesson-revisions';
import { revisionMessages } from './messages/revision';
import { teacherMessages } from './messages/teacher';

/** Imports a lesson from its student link, for grading on another device or reusing a colleague's lesson. */
export function ImportLinkForm(): ReactElement {
  const [t, navigate, id] = [useTranslator(teacherMessages), useNavigate(), useId()];
  const [revisionT, language] = [useTranslator(revisionMessages), useLanguage()];
  const [conflict, setConflict] = useState<{ lessonId: string; title: string; lesson: Lesson }>();
  const [pastedText, setPastedText] = useState('');
  const [error, setError] = useState<LessonError>();

  function importLink(): void {
    const builtInId = BUILT_IN_LESSON_IDS.find((candidateId) => pastedText.includes(`/do/${candidateId}`));
    if (builtInId) return void navigate(`/lessons/${builtInId}/results`);
    if (!pastedText.includes('/lessons/do') && !extractPackedLesson(pastedText))
      return setError('notALessonLink');
    const lesson = unpackLesson(extractPackedLesson(pastedText) ?? '');
    if (typeof lesson === 'string') return setError(lesson);
    // The seed identifies a lesson through every edit; a copy gets a new one.
    const relatedRecords = [...lessons.records].filter(([, record]) => record.lesson.seed === lesson.seed);
    const [knownId] =
      relatedRecords.find(
        ([, record]) => isSameLesson(record.lesson, lesson) || hasRevision(record, lesson),
      ) ?? [];
    if (knownId === undefined && relatedRecords[0]) {
      const [lessonId, record] = relatedRecords[0];
      return setConflict({ lessonId, title: formatLessonTitle(record.lesson, language), lesson });
    }
    const lessonId = knownId ?? createId();
    if (knownId === undefined) addLesson(lessonId, lesson);
    return openResults(lessonId, lesson, saveRevision);
  }

  function openResults(
    lessonId: string,
    lesson: Lesson,
    saveLesson: (id: string, lesson: Lesson) => void,
  ): void {
    saveLesson(lessonId, lesson);
    void navigate(`/lessons/${lessonId}/results`);
  }

  return (
    <section className="card stack">
      <h2>
        <label htmlFor={id}>{t('importLink')}</label>
      </h2>
      <p id={`${id}-hint`}>{t('importLinkHint')}</p>
      <div className="lesson-inline">
        <input
          id={id}
          type="text"
          autoComplete="off"
          aria-describedby={`${id}-hint`}
          value={pastedText}
          onChange={(event) => {
            setPastedText(event.target.value);
            setError(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Otherwise the same key press activates the dialog's first button.
            event.preventDefault();
            importLink();
          }}
        />
        <button type="button" className="button" disabled={!pastedText.trim()} onClick={importLink}>
          {t('import')}
        </button>
      </div>
      {error && <LessonErrorNotice error={error} />}
      {conflict && (
        <Dialog
          title={revisionT('updateTitle', { title: conflict.title })}
          onClose={() => setConflict(undefined)}
        >
          <p>{revisionT('updateHint')}</p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              onClick={() => openResults(conflict.lessonId, conflict.lesson, replaceLesson)}
            >
              {revisionT('useLink')}
            </button>
            <button
              type="button"
              className="button"
              onClick={() => openResults(conflict.lessonId, conflict.lesson, saveRevision)}
            >
              {revisionT('keepLocal')}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
