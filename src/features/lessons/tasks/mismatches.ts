// Finds the numbers in a question that contradict the step's config, against which answers are graded.
import { EXPERIMENT_PARAMETERS, type ExperimentParameterKey } from '@/experiment/model/config';
import { parseConfigQuery, serializeConfig } from '@/experiment/model/config-query';
import { convertFromDisplayUnit } from '@/experiment/model/units';
import { parseQuantity } from '@/i18n/quantity';
import { LESSON_LIMITS, type LessonStep } from '../model/lesson-schema';
import { findBoundGivens, findUnboundNumbers, type UnboundNumber } from './bindings';
import { planVariants, type VariantPlan } from './flight-task';
import type { Given } from './task';

/** A config in which `given` has the value that the question states. */
export interface ConfigCorrection {
  given: Given;
  configQuery: string;
}

export interface NumberMismatch {
  /** The number and its unit, as written. */
  text: string;
  corrections: ConfigCorrection[];
  /** The step's `unrelatedNumbers` once this number is confirmed as unrelated. */
  unrelatedNumbers: string[];
}

/** Whether a numeral has the dimension of a given but the value of none. */
export function isMismatch({ text, matches, compatible }: UnboundNumber): boolean {
  return matches.length === 0 && compatible.length > 0 && /\d/.test(text);
}

/** Undefined if the value in `text` is outside the parameter's range. */
function createCorrection(
  step: LessonStep,
  { config }: VariantPlan,
  text: string,
  given: Given,
): ConfigCorrection | undefined {
  const quantity = parseQuantity(text, 'en', given.unit);
  if (quantity.problem) return undefined;
  const { unit } = EXPERIMENT_PARAMETERS[given.key as ExperimentParameterKey];
  // A default target is only in the plan's config.
  const query = new URLSearchParams(
    given.key.startsWith('target') ? serializeConfig(config) : step.configQuery,
  );
  query.set(given.key, String(convertFromDisplayUnit(quantity.value, unit, config.units)));
  const parsed = parseConfigQuery(query, 'en');
  if (parsed.problems.length > 0) return undefined;
  return { given: { ...given, value: quantity.value }, configQuery: serializeConfig(parsed.config) };
}

/** Returns the distinct mismatches of `step` that are not confirmed as unrelated. An exploration has none. */
export function findMismatches(step: LessonStep, plan = planVariants(step)): NumberMismatch[] {
  if (step.questionType === 'explore') return [];
  const numbers = findUnboundNumbers(plan.question, plan.givens).filter(isMismatch);
  const numbersByText = new Map(numbers.map((number) => [number.text.slice(0, LESSON_LIMITS.keys), number]));
  const confirmedTexts = [...numbersByText.keys()].filter((text) => step.unrelatedNumbers?.includes(text));
  // The question already states the value of a bound given.
  const boundGivens = findBoundGivens(plan.question, plan.givens);
  return [...numbersByText]
    .filter(([text]) => !confirmedTexts.includes(text))
    .map(([text, { compatible }]) => ({
      text,
      corrections: compatible
        .filter((given) => !boundGivens.includes(given))
        .flatMap((given) => createCorrection(step, plan, text, given) ?? []),
      unrelatedNumbers: [...confirmedTexts, text],
    }));
}
