import { createId, type Records } from '@/storage/records';
import { createLessonRecord, isSameLesson, type LessonRecord } from '../model/lesson-record';
import type { Lesson } from '../model/lesson-schema';
import { submissions, lessons } from '../model/collections';
import { computeLessonTag } from '../tasks/flight-task';

export function hasRevision({ revisions }: LessonRecord, lesson: Lesson): boolean {
  return revisions.some((revision) => isSameLesson(revision.lesson, lesson));
}

function addRevision(record: LessonRecord, lesson: Lesson): LessonRecord {
  if (hasRevision(record, lesson)) return record;
  return { ...record, revisions: [...record.revisions, { id: createId(), createdAt: Date.now(), lesson }] };
}

function applyEdit(record: LessonRecord, lesson: Lesson, sessionId: string): LessonRecord {
  const editCounts = { ...record.editCounts, [sessionId]: (record.editCounts[sessionId] ?? 0) + 1 };
  return { ...record, lesson, editCounts };
}

function updateRecord(id: string, update: (record: LessonRecord) => LessonRecord): void {
  const record = lessons.records.get(id);
  const updated = record && update(record);
  if (updated && updated !== record) lessons.put(id, updated);
}

export function addLesson(id: string, lesson: Lesson): void {
  lessons.put(id, createLessonRecord(id, lesson));
}

/** Whether the current lesson has a shared tag, and tolerances that the tag's newest revision lacks. */
function hasUnrecordedTolerances({ lesson, revisions }: LessonRecord): boolean {
  const getTolerances = ({ steps }: Lesson): string =>
    steps.flatMap(({ questionType, tolerance }) => (questionType === 'explore' ? [] : [tolerance])).join();
  const tag = computeLessonTag(lesson);
  const sharedRevision = revisions.findLast((revision) => computeLessonTag(revision.lesson) === tag);
  return sharedRevision !== undefined && getTolerances(sharedRevision.lesson) !== getTolerances(lesson);
}

/** An edit that changes the tag first records the tolerances in force, so that no grade changes with it. */
export function editLesson(id: string, lesson: Lesson, sessionId: string): void {
  updateRecord(id, (record) => {
    const needsRevision =
      computeLessonTag(lesson) !== computeLessonTag(record.lesson) && hasUnrecordedTolerances(record);
    return applyEdit(needsRevision ? addRevision(record, record.lesson) : record, lesson, sessionId);
  });
}

/** Records that students may have been given `lesson`. Atomic, so that it cannot revert another tab's edit. */
export function saveRevision(id: string, lesson: Lesson): void {
  void lessons.transact((records) => {
    const record = records.get(id);
    return record && !hasRevision(record, lesson) ? [[id, addRevision(record, lesson)]] : [];
  });
}

/** Makes `lesson` the current version, and keeps the replaced one as a revision. */
export function replaceLesson(id: string, lesson: Lesson): void {
  updateRecord(id, (record) =>
    applyEdit(addRevision(addRevision(record, record.lesson), lesson), lesson, createId()),
  );
}

export function deleteLesson(id: string): void {
  const submissionsId = lessons.records.get(id)?.submissionsId ?? id;
  lessons.remove([id]);
  const isReferenced = [...lessons.records.values()].some((record) => record.submissionsId === submissionsId);
  if (!isReferenced) submissions.remove([submissionsId]);
}

export interface LessonVersion {
  lesson: Lesson;
  createdAt: number | null;
}

/** The versions that can grade `record`'s codes: the current one, its revisions from newest to oldest, then its conflict copies'. */
export function listVersions(record: LessonRecord, records: Records<LessonRecord>): LessonVersion[] {
  const copies = [...records.values()].filter(
    (other) => other !== record && other.submissionsId === record.submissionsId,
  );
  return [record, ...copies].flatMap(({ lesson, revisions }) => [
    { lesson, createdAt: null },
    ...revisions.toReversed(),
  ]);
}
