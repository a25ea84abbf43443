// A linked lesson is packed JSON. Arrays instead of objects keep it short enough for a QR code.
import * as v from 'valibot';
import { packJson, unpackJson } from '@/codecs/packed-json';
import type { PackingProblem } from '@/codecs/packing';
import { parseConfigQuery } from '@/experiment/model/config-query';
import { LESSON_LIMITS, lessonSchema, type Lesson, type LessonStep } from '../model/lesson-schema';

export const LINK_KEY = 'l';
/** Sufficient for the longest lesson that the editor allows, in any script. */
export const MAX_UNPACKED_BYTES = 1_500_000;
/** Version 2 appends optional step fields, so one decoder reads both versions. */
const LINK_VERSION = 2;
/** The index of each field in a linked step. The order is part of the link format. */
const STEP_FIELDS = [
  'questionType',
  'configQuery',
  'tolerance',
  'isRandomized',
  'unlockedControls',
  'hiddenReadouts',
  'question',
  'explanation',
  'variantOffset',
  'variesLaunchHeight',
  'unrelatedNumbers',
] as const satisfies readonly (keyof LessonStep)[];

export type LessonLinkError = PackingProblem | 'newer';

const envelopeSchema = v.tuple([
  v.picklist([1, LINK_VERSION]),
  v.unknown(),
  v.unknown(),
  v.array(v.array(v.unknown())),
]);

export function packLesson({ seed, title, steps }: Lesson): string {
  const rows = steps.map((step) => STEP_FIELDS.map((field) => step[field] ?? null));
  return packJson([LINK_VERSION, seed, title, rows]);
}

export function unpackLesson(packedLesson: string): Lesson | LessonLinkError {
  const { json: content, problem } = unpackJson(packedLesson, MAX_UNPACKED_BYTES);
  if (problem) return problem;
  if (Array.isArray(content) && typeof content[0] === 'number' && content[0] > LINK_VERSION) return 'newer';
  if (!v.is(envelopeSchema, content)) return 'damaged';

  const [, seed, title, rows] = content;
  if (rows.length > LESSON_LIMITS.steps) return 'tooLarge';
  const steps = rows.map((row) =>
    Object.fromEntries(
      STEP_FIELDS.flatMap((field, index) => ((row[index] ?? null) === null ? [] : [[field, row[index]]])),
    ),
  );
  const parsed = v.safeParse(lessonSchema, { seed, title, steps }, { abortEarly: true });
  if (!parsed.success) return parsed.issues[0].type === 'max_length' ? 'tooLarge' : 'damaged';
  const hasValidConfig = (step: LessonStep): boolean =>
    parseConfigQuery(new URLSearchParams(step.configQuery), 'en').problems.length === 0;
  return parsed.output.steps.every(hasValidConfig) ? parsed.output : 'damaged';
}

/** Returns the packed lesson in `pastedText`, which is a link or an embed code. */
export function extractPackedLesson(pastedText: string): string | undefined {
  return new RegExp(`[?&;]${LINK_KEY}=([^&"]*)`).exec(pastedText)?.[1];
}
