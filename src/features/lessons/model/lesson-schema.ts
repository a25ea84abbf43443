import * as v from 'valibot';

export const LESSON_LIMITS = { steps: 50, title: 200, text: 2000, configQuery: 2000, keys: 40 } as const;
export const TOLERANCE_RANGE = { min: 0.1, max: 50 } as const;
/** The quantity that a step asks for. An `explore` step asks for none. */
export const STEP_QUESTION_TYPES = ['range', 'time', 'height', 'speed', 'angle', 'explore'] as const;

const createTextSchema = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));
const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const keyListSchema = v.pipe(v.array(createTextSchema(LESSON_LIMITS.keys)), v.maxLength(LESSON_LIMITS.keys));

const stepSchema = v.object({
  question: createTextSchema(LESSON_LIMITS.text),
  /** Shown once the student has answered. */
  explanation: createTextSchema(LESSON_LIMITS.text),
  /** The experiment config, as the query string of a lab link. */
  configQuery: createTextSchema(LESSON_LIMITS.configQuery),
  questionType: v.picklist(STEP_QUESTION_TYPES),
  /** In degrees for an angle, otherwise in percent. */
  tolerance: v.pipe(v.number(), v.minValue(TOLERANCE_RANGE.min), v.maxValue(TOLERANCE_RANGE.max)),
  /** Each student gets a different variant. */
  isRandomized: v.boolean(),
  /** An allowlist, so that a control added in a later release is locked. */
  unlockedControls: keyListSchema,
  hiddenReadouts: keyListSchema,
  /** Steps with different offsets get different variants of one config. The default is 0. */
  variantOffset: v.optional(v.pipe(countSchema, v.maxValue(LESSON_LIMITS.steps))),
  /** Whether a max height step varies the launch height. Other steps always do. The default is false. */
  variesLaunchHeight: v.optional(v.boolean()),
  /** The numbers in `question`, as written, that the teacher has confirmed to be no value of the config. */
  unrelatedNumbers: v.optional(keyListSchema),
});

export const lessonSchema = v.object({
  title: createTextSchema(LESSON_LIMITS.title),
  /** Seeds the variants, and distinguishes this lesson's tag from that of an otherwise equal lesson. */
  seed: countSchema,
  steps: v.pipe(v.array(stepSchema), v.minLength(1), v.maxLength(LESSON_LIMITS.steps)),
});

export type LessonStep = v.InferOutput<typeof stepSchema>;
export type Lesson = v.InferOutput<typeof lessonSchema>;
