import { useState, type ReactElement } from 'react';
import { SaveFailureNotice } from '@/components/save-failure-notice';
import { useSaveStatus } from '@/storage/hooks';
import { createId } from '@/storage/records';
import type { LessonRecord } from '../model/lesson-record';
import { lessons } from '../model/collections';
import { LessonEditor } from './lesson-editor';
import { editLesson } from './lesson-revisions';
import { RevisionList } from './revision-list';

export function EditTab({ id, record }: { id: string; record: LessonRecord }): ReactElement {
  const [sessionId] = useState(createId);
  const saveStatus = useSaveStatus(lessons, id);
  return (
    <>
      {saveStatus === 'failed' && <SaveFailureNotice />}
      <LessonEditor
        lessonId={id}
        lesson={record.lesson}
        saveStatus={saveStatus}
        onChange={(lesson) => editLesson(id, lesson, sessionId)}
      />
      <RevisionList id={id} record={record} />
    </>
  );
}
