import { hashString } from '@/engine/random';
import { getRequiredItem } from '@/math/required-item';
import {
  EXPERIMENT_PARAMETERS,
  type ExperimentConfig,
  type ExperimentParameterKey,
} from '@/experiment/model/config';
import { deserializeConfig } from '@/experiment/model/config-query';
import { getDisplayUnit, convertToDisplayUnit } from '@/experiment/model/units';
import type { Lesson, LessonStep } from '../model/lesson-schema';
import { MAX_ANSWER } from './answer';
import { findRandomizableKeys } from './bindings';
import { getVariantIndex } from './variant-math';
import { computeAnswers, isAimQuestion } from './flight-answers';
import { computeFlightMisconceptions } from './flight-misconceptions';
import {
  createFlightVariant,
  findVariableKeys,
  addDefaultTarget,
  type SolvedConfig,
  type VariableKey,
} from './flight-variants';
import { inferPlaceholders } from './infer-placeholders';
import {
  isPrediction,
  computeMargin,
  type Assignment,
  type FlightQuestionType,
  type Given,
  type PredictionVariant,
  type LessonTask,
} from './task';
import { isOnLandingLevel } from './variant-target';

export const ANSWER_UNITS: Readonly<Record<FlightQuestionType, string>> = {
  range: 'm',
  time: 's',
  height: 'm',
  speed: 'm/s',
  angle: '°',
};

/**
 * Aiming with drag requires a numeric search, so such a step has only this many variants, each solved once.
 */
const SEARCH_VARIANT_COUNT = 41;
/**
 * Variant indices per unit of `variantOffset`. A prime, so that each parameter differs between adjacent
 * offsets.
 */
const OFFSET_STRIDE = 1009;
/** A tag is 20 bits: four base 32 symbols of a result code. */
const TAG_COUNT = 2 ** 20;

function createGivens(config: ExperimentConfig, questionType: LessonStep['questionType']): Given[] {
  const { speed, angle, height, landing, gravity, mass, diameter, cd, density, wind, target, wall } = config;
  const values: Partial<Record<ExperimentParameterKey, number>> = {
    speed,
    angle,
    height,
    ...(landing > 0 && { landing }),
    gravity,
    ...(config.air === 1 && { mass, diameter, cd, density, ...(wind !== 0 && { wind }) }),
    ...(target && { targetx: target.x, targety: target.y }),
    ...(wall && { wallx: wall.x, wallheight: wall.height }),
  };
  const givens: Given[] = (Object.entries(values) as [ExperimentParameterKey, number][])
    .filter(([key]) => !(isAimQuestion(questionType) && key === questionType))
    .map(([key, value]) => ({
      key,
      value: convertToDisplayUnit(value, EXPERIMENT_PARAMETERS[key].unit, config.units),
      unit: getDisplayUnit(EXPERIMENT_PARAMETERS[key].unit, config.units),
    }));
  return target?.falls ? [...givens, { key: 'falls', value: 1, unit: '' }] : givens;
}

export interface VariantPlan {
  config: ExperimentConfig;
  /** The base values, as the teacher set them. */
  givens: Given[];
  /** The question with a placeholder for each recognized number. */
  question: string;
  /** The parameters that differ between students. */
  variedKeys: VariableKey[];
  /** The parameters that would vary but for an unbound number in the question. */
  fixedKeys: VariableKey[];
  /** The launch is fixed because the target, which would have to follow it, is. */
  isFixedByTarget: boolean;
}

/** Decides from the question's text which parameters vary. Solves no aim. */
export function planVariants(step: LessonStep): VariantPlan {
  const { questionType, isRandomized } = step;
  const config = addDefaultTarget(deserializeConfig(step.configQuery), questionType);
  const givens = createGivens(config, questionType);
  const question =
    isRandomized && questionType !== 'explore' ? inferPlaceholders(step.question, givens) : step.question;
  const variableKeys = findVariableKeys(config, step);
  const allowedKeys = variableKeys.length > 0 ? findRandomizableKeys(question, givens) : [];
  const { target } = config;
  const isFixedByTarget =
    target !== null &&
    !isAimQuestion(questionType) &&
    !(
      allowedKeys.includes('targetx') &&
      (isOnLandingLevel(config, target) || allowedKeys.includes('targety'))
    );
  const variedKeys = variableKeys.filter((key) => !isFixedByTarget && allowedKeys.includes(key));
  const fixedKeys = variableKeys.filter((key) => !variedKeys.includes(key));
  return { config, givens, question, variedKeys, fixedKeys, isFixedByTarget };
}

function createPredictionVariant(
  { config, answers }: SolvedConfig,
  step: LessonStep,
  questionType: FlightQuestionType,
): PredictionVariant {
  const toDisplayValue = (value: number): number =>
    convertToDisplayUnit(value, ANSWER_UNITS[questionType], config.units);
  return {
    givens: createGivens(config, questionType),
    scene: { kind: 'flight', config, step },
    problem: {
      answers: answers.map(toDisplayValue),
      margin: computeMargin(questionType, step.tolerance, toDisplayValue(getRequiredItem(answers, 0))),
      getMisconceptions: () =>
        computeFlightMisconceptions(config, questionType, answers).map((misconception) => ({
          ...misconception,
          value: toDisplayValue(misconception.value),
        })),
    },
  };
}

/** Creates the task for `step`. Variants are solved lazily. */
export function createFlightTask(
  step: LessonStep,
  seed: number,
  plan: VariantPlan = planVariants(step),
): LessonTask {
  const { explanation, questionType, tolerance, variantOffset = 0 } = step;
  const { config, givens, question, variedKeys } = plan;
  const isRandomized = variedKeys.length > 0;
  if (questionType === 'explore') {
    return {
      question,
      explanation,
      questionType,
      variant: { givens, scene: { kind: 'flight', config, step } },
    };
  }
  let cachedBase: SolvedConfig | undefined;
  const getBase = (): SolvedConfig =>
    (cachedBase ??= { config, answers: computeAnswers(config, questionType) });
  const isSolvable = (): boolean => {
    const { answers } = getBase();
    // The factor of 10 allows for larger variants and for conversion to feet.
    return answers.length > 0 && answers.every((answer) => Math.abs(answer) <= MAX_ANSWER / 10);
  };

  const requiresSearch = config.air === 1 && isAimQuestion(questionType);
  const variantCache = new Map<number, PredictionVariant>();
  const getVariant = (studentNumber: number, retryIndex = 0): PredictionVariant => {
    const studentVariantIndex = isRandomized ? getVariantIndex(studentNumber, retryIndex) : 0;
    const variantIndex =
      requiresSearch && studentVariantIndex > 0
        ? 1 + (studentVariantIndex % SEARCH_VARIANT_COUNT)
        : studentVariantIndex;
    const offsetVariantIndex = variantIndex > 0 ? variantIndex + variantOffset * OFFSET_STRIDE : 0;
    const variant =
      variantCache.get(variantIndex) ??
      createPredictionVariant(
        createFlightVariant(getBase(), questionType, variedKeys, seed, offsetVariantIndex),
        step,
        questionType,
      );
    variantCache.set(variantIndex, variant);
    return variant;
  };
  const unit = getDisplayUnit(ANSWER_UNITS[questionType], config.units);
  return {
    question,
    explanation,
    questionType,
    tolerance,
    isRandomized,
    unit,
    requiresSearch,
    isSolvable,
    getVariant,
  };
}

type PlannedStep = readonly [LessonStep, VariantPlan];

function planSteps({ steps }: Lesson): PlannedStep[] {
  return steps.map((step) => [step, planVariants(step)]);
}

function computeTag(seed: number, plannedSteps: readonly PlannedStep[]): number {
  const problems = plannedSteps
    .filter(([{ questionType }]) => questionType !== 'explore')
    .map(
      ([
        { configQuery, questionType, isRandomized, variantOffset = 0, variesLaunchHeight },
        { variedKeys, fixedKeys },
      ]) => {
        // A step with the variants of link version 1 hashes as in version 1.
        const hasVersion1Variants =
          !isRandomized ||
          (variantOffset === 0 &&
            fixedKeys.length === 0 &&
            !(questionType === 'height' && variesLaunchHeight));
        return hasVersion1Variants
          ? [configQuery, questionType, isRandomized]
          : [configQuery, questionType, isRandomized, variantOffset, variedKeys];
      },
    );
  return hashString(JSON.stringify([seed, problems])) % TAG_COUNT;
}

/** Tolerances and explore steps do not affect the tag. Wording does only if it changes which values vary. */
export function computeLessonTag(lesson: Lesson): number {
  return computeTag(lesson.seed, planSteps(lesson));
}

function createAssignment({ title, seed }: Lesson, plannedSteps: readonly PlannedStep[]): Assignment {
  const tasks = plannedSteps.map(([step, plan]) => createFlightTask(step, seed, plan));
  return { title, tag: computeTag(seed, plannedSteps), tasks };
}

/**
 * Release 1 varied parameters whatever the question said. Returns `lesson` with those variants and
 * their tag, for grading codes from then, or undefined if they are the current ones.
 */
export function createRelease1Assignment(lesson: Lesson): Assignment | undefined {
  const plannedSteps = planSteps(lesson);
  if (plannedSteps.every(([, { fixedKeys }]) => fixedKeys.length === 0)) return undefined;
  return createAssignment(
    lesson,
    plannedSteps.map(([step, plan]) => [
      step,
      { ...plan, variedKeys: [...plan.variedKeys, ...plan.fixedKeys], fixedKeys: [] },
    ]),
  );
}

/**
 * Returns the assignment for `lesson`, or the 1-based number of its first unsolvable step. Only the first
 * `maxSearchCount` steps that require a search are checked; callers must call `isSolvable` on later ones.
 */
export function compileLesson(lesson: Lesson, maxSearchCount = Infinity): Assignment | number {
  const assignment = createAssignment(lesson, planSteps(lesson));
  const { tasks } = assignment;
  const predictions = tasks.filter(isPrediction);
  const uncheckedTasks = predictions.filter(({ requiresSearch }) => requiresSearch).slice(maxSearchCount);
  const unsolvableTask = predictions.find((task) => !uncheckedTasks.includes(task) && !task.isSolvable());
  return unsolvableTask ? tasks.indexOf(unsolvableTask) + 1 : assignment;
}
