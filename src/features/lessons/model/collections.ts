import * as v from 'valibot';
import { Collection, type ResolveId } from '@/storage/collection';
import { keepBoth } from '@/storage/merge';
import { renameFields } from '@/storage/record-format';
import type { RecordEntry } from '@/storage/records';
import { timestampSchema } from '@/stores/schemas';
import { lessonRecordCodec } from './lesson-codec';
import {
  includesEdits,
  lessonRecordSchema,
  mergeLessonRecords,
  migrateLessonRecord,
  type LessonRecord,
} from './lesson-record';
import { mergeSubmissions } from './merge-submissions';

const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** For each import, identified by its `resolveId`: the local `submissionsId` of each incoming one. */
const submissionsIdsByImport = new WeakMap<ResolveId, Map<string, string>>();

/**
 * Gives an incoming record the ids of its local counterpart. Ids differ between devices for conflicting copies,
 * which are matched by history, and for lessons added from a link, which are matched by seed.
 */
function remapLessonRecord(
  { id, value }: RecordEntry<LessonRecord>,
  resolveId: ResolveId,
): RecordEntry<LessonRecord> {
  const entries = [...lessons.records];
  const copies = entries.filter(([, local]) => local.submissionsId === value.submissionsId);
  const candidates =
    copies.length > 0 ? copies : entries.filter(([, local]) => local.lesson.seed === value.lesson.seed);
  const related = candidates.filter(
    ([, local]) => includesEdits(local, value) || includesEdits(value, local),
  );
  const matches = related.length > 0 ? related : candidates;
  const match = matches.find(([localId]) => localId === id) ?? matches[0];
  if (!match) return { id, value };

  const [localId, { submissionsId }] = match;
  const submissionsIds = submissionsIdsByImport.get(resolveId) ?? new Map<string, string>();
  submissionsIdsByImport.set(resolveId, submissionsIds.set(value.submissionsId, submissionsId));
  return { id: localId, value: { ...value, submissionsId } };
}

/** The lessons that a teacher has made, by an id that sorts by age. */
export const lessons: Collection<LessonRecord> = new Collection<LessonRecord>({
  name: 'lessons',
  schema: lessonRecordSchema,
  codec: lessonRecordCodec,
  backend: 'indexedDB',
  isUserAuthored: true,
  migrations: [({ id, value }) => ({ id, value: migrateLessonRecord(id, value) })],
  merge: (local, incoming) =>
    mergeLessonRecords(local, incoming) ?? keepBoth({ ...incoming, isConflictCopy: true }),
  remapIncoming: remapLessonRecord,
});

const answerSchema = v.object({
  value: v.pipe(v.number(), v.gtValue(-1e9), v.ltValue(1e9)),
  decimals: v.pipe(countSchema, v.maxValue(4)),
});

const answerStateSchema = v.object({
  /** The unsubmitted text of the answer field. */
  draft: v.string(),
  attemptCount: countSchema,
  isSolved: v.boolean(),
  firstAnswer: v.nullable(answerSchema),
  /** The answer whose feedback is shown. Null while the student is entering one. */
  latestAnswer: v.nullable(answerSchema),
  /** Absent in version 1. */
  updatedAt: v.optional(timestampSchema),
});

export type AnswerState = v.InferOutput<typeof answerStateSchema>;

function mergeAnswerStates(local: AnswerState, incoming: AnswerState): AnswerState {
  const comparison =
    incoming.attemptCount - local.attemptCount || (incoming.updatedAt ?? 0) - (local.updatedAt ?? 0);
  return comparison > 0 ? incoming : local;
}

/** Two students with one number share an id in version 1, and differ in their first attempts. */
function findAnswerStateId(id: string, { firstAnswer }: AnswerState): string {
  const localFirstAnswer = studentAnswers.records.get(id)?.firstAnswer;
  return firstAnswer && localFirstAnswer && firstAnswer.value !== localFirstAnswer.value
    ? `${id}/imported`
    : id;
}

/**
 * Students' answers on this device, by `lesson tag/student number/prediction index/workbook id`. Version 1
 * had no workbook id.
 */
export const studentAnswers: Collection<AnswerState> = new Collection<AnswerState>({
  name: 'lessonWork',
  schema: answerStateSchema,
  codec: renameFields({
    attemptCount: 'tries',
    isSolved: 'solved',
    firstAnswer: 'first',
    latestAnswer: 'latest',
  }),
  backend: 'indexedDB',
  migrations: [(record) => record],
  merge: mergeAnswerStates,
  remapIncoming: ({ id, value }) => ({ id: findAnswerStateId(id, value), value }),
});

/** The text that a teacher has pasted to be graded, by `submissionsId` or a built-in lesson's id. */
export const submissions = new Collection<string>({
  name: 'handIns',
  schema: v.string(),
  backend: 'indexedDB',
  isUserAuthored: true,
  merge: mergeSubmissions,
  remapIncoming: ({ id, value }, resolveId) => ({
    id: submissionsIdsByImport.get(resolveId)?.get(id) ?? id,
    value,
  }),
});
