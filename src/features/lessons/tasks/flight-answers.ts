import { solveFlight, type Flight, type Launch } from '@/physics/projectile';
import { atan2Deg, cosDeg, sinDeg } from '@/math/trigonometry';
import { getMagnitude, type Vector } from '@/math/vector';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig, type TargetConfig } from '@/experiment/model/config';
import { solveShot } from '@/experiment/model/experiment';
import { solveAnglesWithDrag, solveSpeedWithDrag } from './drag-aim-solver';
import type { FlightQuestionType } from './task';

export type AimQuestionType = 'speed' | 'angle';

export function isAimQuestion(questionType: string): questionType is AimQuestionType {
  return questionType === 'speed' || questionType === 'angle';
}

// The numeric solvers are too slow for grading a class, so a vacuum uses closed forms.
function solveAnglesInVacuum({ speed, gravity, height }: Launch, { x, y }: Vector): number[] {
  const speedSquared = speed * speed;
  const root = Math.sqrt(
    speedSquared * speedSquared - gravity * (gravity * x * x + 2 * (y - height) * speedSquared),
  );
  if (Number.isNaN(root) || speed === 0) return [];
  if (gravity === 0) return [atan2Deg(y - height, x)];
  return [...new Set([speedSquared - root, speedSquared + root])].map((numerator) =>
    atan2Deg(numerator, gravity * x),
  );
}

function solveSpeedInVacuum({ angle, gravity, height }: Launch, { x, y }: Vector): number {
  const cos = cosDeg(angle);
  return x * Math.sqrt(gravity / (2 * cos * (x * sinDeg(angle) - (y - height) * cos)));
}

/**
 * Shot and target accelerate equally, so the line of sight hits if the shot arrives before the target lands.
 */
function solveAnglesForFallingTarget(
  { speed, gravity, height, landing, air }: Launch,
  { x, y }: Vector,
): number[] {
  const time = getMagnitude(x, y - height) / speed;
  return !air && y - (gravity * time * time) / 2 >= landing ? [atan2Deg(y - height, x)] : [];
}

/**
 * Returns the speeds or angles that hit `target`, in ascending order. Empty unless `target.x` is positive.
 */
export function solveAim(launch: Launch, target: TargetConfig, aimType: AimQuestionType): number[] {
  if (target.x <= 0 || target.y < launch.landing) return [];
  if (target.falls) return aimType === 'angle' ? solveAnglesForFallingTarget(launch, target) : [];
  if (aimType === 'angle') return (launch.air ? solveAnglesWithDrag : solveAnglesInVacuum)(launch, target);
  const speed = (launch.air ? solveSpeedWithDrag : solveSpeedInVacuum)(launch, target);
  return speed !== null && speed > 0 && speed <= EXPERIMENT_PARAMETERS.speed.max ? [speed] : [];
}

export function getFlightResult(
  { impact, apex }: Flight,
  questionType: Exclude<FlightQuestionType, AimQuestionType>,
): number | undefined {
  return { range: impact?.x, time: impact?.t, height: apex?.y }[questionType];
}

/** Returns every correct answer, in SI units. Empty if no shot is possible or the wall blocks it. */
export function computeAnswers(config: ExperimentConfig, questionType: FlightQuestionType): number[] {
  const { target, wall } = config;
  if (isAimQuestion(questionType)) {
    if (!target) return [];
    const aims = solveAim(config, target, questionType);
    if (!wall || wall.x >= target.x) return aims;
    return aims.filter((value) => !solveShot({ ...config, [questionType]: value }).isBlocked);
  }
  const result = getFlightResult(solveFlight(config), questionType);
  return result === undefined || (wall && solveShot(config).isBlocked) ? [] : [result];
}
