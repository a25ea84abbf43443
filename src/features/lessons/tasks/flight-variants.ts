import { isInRange } from '@/engine/parameters';
import { solveFlight } from '@/physics/projectile';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig } from '@/experiment/model/config';
import { convertToDisplayUnit, convertFromDisplayUnit } from '@/experiment/model/units';
import type { LessonStep } from '../model/lesson-schema';
import { getVariantSteps, floorToNiceNumber, shiftBySteps } from './variant-math';
import { computeAnswers, isAimQuestion } from './flight-answers';
import type { FlightQuestionType } from './task';
import { alignTarget } from './variant-target';

/** The number of values of each parameter: distinct primes, so that combinations rarely repeat. */
const VALUE_COUNTS = { speed: 41, angle: 17, height: 43, targetx: 37, targety: 31 };
/**
 * The maximum step size as a fraction of the value. It keeps a variant within about 25% of the base value.
 */
const MAX_STEP_FRACTION = 1 / 80;
const MAX_RESAMPLE_COUNT = 24;
const RESAMPLE_STRIDE = 1_000_003;

export type VariableKey = keyof typeof VALUE_COUNTS;

export interface SolvedConfig {
  config: ExperimentConfig;
  /** In SI units. */
  answers: number[];
}

/** For an aim question without a target, returns `config` with a target at the impact point. */
export function addDefaultTarget(config: ExperimentConfig, questionType: string): ExperimentConfig {
  const impact = isAimQuestion(questionType) && !config.target ? solveFlight(config).impact : null;
  if (!impact || impact.x <= 0) return config;
  const displayValue = convertToDisplayUnit(impact.x, 'm', config.units);
  const stepSize = Number(`1e${Number(displayValue.toExponential().split('e')[1]) - 2}`);
  // Rounded down to three significant digits, because a greater distance may be out of range.
  const x = convertFromDisplayUnit(
    shiftBySteps(0, stepSize, Math.floor(displayValue / stepSize)),
    'm',
    config.units,
  );
  return { ...config, target: { x, y: config.landing, falls: false } };
}

function getMaxStepSize(key: VariableKey, displayValue: number): number {
  const magnitude = Math.abs(displayValue);
  // Horizontal and vertical shots do not vary, and no other angle crosses 0° or ±90°.
  return key === 'angle' ? Math.min(1, magnitude / 10, (90 - magnitude) / 10) : magnitude * MAX_STEP_FRACTION;
}

/** Returns the parameters that `step` varies if its question fixes none. */
export function findVariableKeys(
  config: ExperimentConfig,
  { questionType, isRandomized, variesLaunchHeight }: LessonStep,
): VariableKey[] {
  if (!isRandomized || questionType === 'explore') return [];
  const { speed, angle, height, landing, target, units } = config;
  // A height equal to the landing height does not vary.
  const values: Partial<Record<VariableKey, number>> = {
    ...(questionType !== 'speed' && { speed }),
    ...(questionType !== 'angle' && { angle }),
    ...(height !== landing && (questionType !== 'height' || variesLaunchHeight) && { height }),
    ...(target &&
      isAimQuestion(questionType) && {
        targetx: target.x,
        ...(target.y !== landing && { targety: target.y }),
      }),
  };
  return (Object.entries(values) as [VariableKey, number][])
    .filter(
      ([key, value]) =>
        getMaxStepSize(key, convertToDisplayUnit(value, EXPERIMENT_PARAMETERS[key].unit, units)) >= 1e-6,
    )
    .map(([key]) => key);
}

function randomizeConfig(
  base: ExperimentConfig,
  variedKeys: readonly VariableKey[],
  seed: number,
  variantIndex: number,
): ExperimentConfig {
  function randomizeValue(key: VariableKey, value: number): number {
    if (!variedKeys.includes(key)) return value;
    const { unit } = EXPERIMENT_PARAMETERS[key];
    const displayValue = convertToDisplayUnit(value, unit, base.units);
    const stepCount = getVariantSteps(seed, key, variantIndex, VALUE_COUNTS[key]);
    const shiftedValue = convertFromDisplayUnit(
      shiftBySteps(displayValue, floorToNiceNumber(getMaxStepSize(key, displayValue)), stepCount),
      unit,
      base.units,
    );
    return isInRange(EXPERIMENT_PARAMETERS[key], shiftedValue) ? shiftedValue : value;
  }

  const { target } = base;
  return {
    ...applyAim(base, {
      speed: randomizeValue('speed', base.speed),
      angle: randomizeValue('angle', base.angle),
    }),
    height: randomizeValue('height', base.height),
    target: target && {
      ...target,
      x: randomizeValue('targetx', target.x),
      y: randomizeValue('targety', target.y),
    },
  };
}

/** Sets the speed or angle of `config`, and of each extra shot that had the same value. */
export function applyAim(
  config: ExperimentConfig,
  aim: Partial<Pick<ExperimentConfig, 'speed' | 'angle'>>,
): ExperimentConfig {
  const { speed = config.speed, angle = config.angle } = aim;
  const extras = config.extras.map((extra) => ({
    ...extra,
    speed: extra.speed === config.speed ? speed : extra.speed,
    angle: extra.angle === config.angle ? angle : extra.angle,
  }));
  return { ...config, speed, angle, extras };
}

/**
 * Returns the variant `variantIndex`. An unsolvable one is resampled; the fallback, and index 0, is `base`.
 */
export function createFlightVariant(
  base: SolvedConfig,
  questionType: FlightQuestionType,
  variedKeys: readonly VariableKey[],
  seed: number,
  variantIndex: number,
): SolvedConfig {
  for (let resampleIndex = 0; variantIndex > 0 && resampleIndex < MAX_RESAMPLE_COUNT; resampleIndex++) {
    const config = randomizeConfig(
      base.config,
      variedKeys,
      seed,
      variantIndex + resampleIndex * RESAMPLE_STRIDE,
    );
    const answers = computeAnswers(config, questionType);
    if (answers.length === 0) continue;
    return { config: isAimQuestion(questionType) ? config : alignTarget(base.config, config), answers };
  }
  return base;
}
