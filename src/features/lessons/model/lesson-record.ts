import * as v from 'valibot';
import { hashValue, toCanonicalJson } from '@/storage/records';
import { timestampSchema } from '@/stores/schemas';
import { lessonCodec, lessonRecordCodec } from './lesson-codec';
import { lessonSchema, type Lesson } from './lesson-schema';

const revisionSchema = v.object({
  id: v.string(),
  /** Null for a lesson from release 1, which did not record when it was shared. */
  createdAt: v.nullable(timestampSchema),
  lesson: lessonSchema,
});

export const lessonRecordSchema = v.object({
  lesson: lessonSchema,
  /** A version vector: the number of edits made in each editing session. It needs no synchronized clocks. */
  editCounts: v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  /** The versions that students may have been given, oldest first. */
  revisions: v.array(revisionSchema),
  /** The key in `submissions`. Conflicting copies of one lesson share it. */
  submissionsId: v.string(),
  /** Set on the copy that an import adds when neither version descends from the other. */
  isConflictCopy: v.optional(v.boolean()),
});

export type LessonRecord = v.InferOutput<typeof lessonRecordSchema>;

export function isSameLesson(first: Lesson, second: Lesson): boolean {
  return toCanonicalJson(first) === toCanonicalJson(second);
}

/** Hashes the stored form, because the hash is stored and must not depend on field names in code. */
function hashLesson(lesson: Lesson): string {
  return hashValue(lessonCodec.encode(lesson));
}

/** The history starts at a content hash, so equal release 1 lessons on two devices have a common ancestor. */
export function createLessonRecord(id: string, lesson: Lesson): LessonRecord {
  return { lesson, editCounts: { [hashLesson(lesson)]: 1 }, revisions: [], submissionsId: id };
}

/** Version 1 stored the bare lesson, which may have been shared. Takes and returns stored forms. */
export function migrateLessonRecord(id: string, value: unknown): unknown {
  const lesson = v.parse(lessonSchema, lessonCodec.decode(value));
  return lessonRecordCodec.encode({
    ...createLessonRecord(id, lesson),
    revisions: [{ id: hashLesson(lesson), createdAt: null, lesson }],
  });
}

/**
 * Whether `record` contains every edit of `other`. The history of a lesson added from a link starts at its
 * content hash, which any record that has that version contains.
 */
export function includesEdits(record: LessonRecord, other: LessonRecord): boolean {
  const hasVersion = (hash: string): boolean =>
    [record, ...record.revisions].some(({ lesson }) => hashLesson(lesson) === hash);
  return Object.entries(other.editCounts).every(
    ([session, count]) => (record.editCounts[session] ?? 0) >= count || hasVersion(session),
  );
}

/** Merges two records of one lesson. Returns undefined if they differ and neither descends from the other. */
export function mergeLessonRecords(local: LessonRecord, incoming: LessonRecord): LessonRecord | undefined {
  const isLocalCurrent = includesEdits(local, incoming);
  const isIncomingCurrent = includesEdits(incoming, local);
  if (isLocalCurrent === isIncomingCurrent && !isSameLesson(local.lesson, incoming.lesson)) return undefined;

  const [newer, older] = isIncomingCurrent && !isLocalCurrent ? [incoming, local] : [local, incoming];
  const editCounts = { ...local.editCounts };
  for (const [session, count] of Object.entries(incoming.editCounts)) {
    editCounts[session] = Math.max(count, editCounts[session] ?? 0);
  }
  const missingRevisions = older.revisions.filter(
    ({ lesson }) => !newer.revisions.some((known) => isSameLesson(known.lesson, lesson)),
  );
  const revisions = [...newer.revisions, ...missingRevisions].sort(
    (a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0),
  );
  return { ...local, lesson: newer.lesson, editCounts, revisions };
}
