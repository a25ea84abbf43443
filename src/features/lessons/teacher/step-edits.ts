import { getRequiredItem } from '@/math/required-item';
import type { LessonStep } from '../model/lesson-schema';

function findUnusedOffset(steps: readonly LessonStep[]): number {
  const usedOffsets = new Set(steps.map(({ variantOffset = 0 }) => variantOffset));
  let offset = 0;
  while (usedOffsets.has(offset)) offset++;
  return offset;
}

/** Returns a step with the config of `source`, whose variants differ from those of all `steps`. */
export function createAddedStep(steps: readonly LessonStep[], source: LessonStep): LessonStep {
  return {
    ...source,
    question: '',
    explanation: '',
    unrelatedNumbers: undefined,
    variantOffset: findUnusedOffset(steps),
    ...(source.questionType === 'height' && { variesLaunchHeight: true }),
  };
}

/**
 * Applies `changes` to the step at `index`. A step from link version 1 gets the version 2 fields only
 * with an edit that changes the lesson's tag anyway, so that rewording keeps its variants.
 */
export function applyStepChanges(
  steps: readonly LessonStep[],
  index: number,
  changes: Partial<LessonStep>,
): LessonStep {
  const previous = getRequiredItem(steps, index);
  const step = { ...previous, ...changes };
  if (
    step.configQuery === previous.configQuery &&
    step.questionType === previous.questionType &&
    step.isRandomized === previous.isRandomized
  )
    return step;
  const otherSteps = steps.toSpliced(index, 1);
  const sharesVariants = otherSteps.some(
    ({ configQuery, variantOffset = 0 }) =>
      configQuery === step.configQuery && variantOffset === (step.variantOffset ?? 0),
  );
  return {
    ...step,
    ...(sharesVariants && { variantOffset: findUnusedOffset(otherSteps) }),
    ...(step.questionType === 'height' && { variesLaunchHeight: true }),
  };
}
