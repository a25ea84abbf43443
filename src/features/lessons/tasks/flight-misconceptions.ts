// Each misconception is modeled as a modified launch. Solving that launch gives the student's answer, and
// sampling it gives the path that the answer implies.
import { getPathSampleTimes } from '@/physics/flight-path';
import { sampleFlight, solveFlight, type Launch } from '@/physics/projectile';
import { atan2Deg, cosDeg, RADIANS_PER_DEGREE, sinDeg } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import type { ExperimentConfig, TargetConfig } from '@/experiment/model/config';
import { solveAim, isAimQuestion, getFlightResult, type AimQuestionType } from './flight-answers';
import type { MisconceptionType, Misconception } from './grading';
import type { FlightQuestionType } from './task';

type MistakenLaunch = readonly [MisconceptionType, Launch];

const EARTH_GRAVITY = { default: 9.8, min: 9.7, max: 9.9 };
const PATH_SEGMENT_COUNT = 64;

export function computePath(launch: Launch, isAscentOnly = false): Vector[] {
  const flight = solveFlight(launch);
  const times = getPathSampleTimes(flight, PATH_SEGMENT_COUNT, isAscentOnly ? flight.apex?.t : undefined);
  return times.map((time) => sampleFlight(flight, time));
}

function getComplementaryAngle(angle: number): number {
  return angle < 0 ? -90 - angle : 90 - angle;
}

/** Returns the angles equivalent to evaluating `angle` in radian mode, with and without the sign. */
function getAnglesReadAsRadians(angle: number): number[] {
  const degrees = angle / RADIANS_PER_DEGREE;
  const misreadAngle = atan2Deg(sinDeg(degrees), Math.abs(cosDeg(degrees)));
  return [...new Set([misreadAngle, Math.abs(misreadAngle)])];
}

function createMistakenLaunches(
  config: ExperimentConfig,
  questionType: FlightQuestionType,
): MistakenLaunch[] {
  const { angle, gravity, landing } = config;
  const launches: MistakenLaunch[] = [];
  const addLaunch = (type: MisconceptionType, changes: Partial<Launch>): number =>
    launches.push([type, { ...config, ...changes }]);

  // With drag there is no formula to misapply: students estimate.
  if (config.air) return [['airIgnored', { ...config, air: 0 }]];
  addLaunch('heightIgnored', questionType === 'height' ? { height: 0, landing: 0 } : { height: landing });
  if (gravity < EARTH_GRAVITY.min || gravity > EARTH_GRAVITY.max)
    addLaunch('earthGravity', { gravity: EARTH_GRAVITY.default });
  else if (config.units === 'm') addLaunch('gravityRoundedToTen', { gravity: 10 });
  if (questionType === 'angle') return launches;
  addLaunch('sinCosSwapped', { angle: getComplementaryAngle(angle) });
  for (const misreadAngle of getAnglesReadAsRadians(angle)) addLaunch('radians', { angle: misreadAngle });
  if (angle === 0) addLaunch('halfFactorOmitted', { gravity: 2 * gravity });
  return launches;
}

function computeResultMisconceptions(
  config: ExperimentConfig,
  questionType: Exclude<FlightQuestionType, AimQuestionType>,
): Misconception[] {
  const misconceptions = createMistakenLaunches(config, questionType).flatMap(
    ([type, launch]): Misconception[] => {
      const value = getFlightResult(solveFlight(launch), questionType);
      if (!value) return [];
      // A cosine of radians may be negative, and some students keep the sign.
      const values = type === 'radians' ? [value, -value] : [value];
      return values.map((signedValue) => ({
        type,
        value: signedValue,
        getPath: () => computePath(launch),
      }));
    },
  );
  const apex = questionType === 'height' ? null : solveFlight(config).apex;
  if (!apex?.t) return misconceptions;
  const value = questionType === 'time' ? apex.t : apex.x;
  return [{ type: 'ascentOnly', value, getPath: () => computePath(config, true) }, ...misconceptions];
}

function computeAimMisconceptions(
  config: ExperimentConfig,
  target: TargetConfig,
  aimType: AimQuestionType,
  answers: readonly number[],
): Misconception[] {
  const solveMistakenLaunch = ([type, launch]: MistakenLaunch, assumedTarget = target): Misconception[] =>
    solveAim(launch, assumedTarget, aimType).map((value) => ({
      type,
      value,
      getPath: () => computePath({ ...launch, [aimType]: value }, type === 'ascentOnly'),
    }));
  const misconceptions = createMistakenLaunches(config, aimType).flatMap((mistakenLaunch) =>
    solveMistakenLaunch(mistakenLaunch),
  );
  if (target.falls)
    misconceptions.push(...solveMistakenLaunch(['targetFallIgnored', config], { ...target, falls: false }));
  // A shot whose apex is above the target returns to the launch height at twice the distance.
  else if (!config.air)
    misconceptions.push(
      ...solveMistakenLaunch(['ascentOnly', config], { ...target, x: 2 * target.x, y: config.height }),
    );
  if (aimType === 'speed') return misconceptions;

  const angleMisconceptions = answers.flatMap((angle): Misconception[] => {
    const getPath = (): Vector[] => computePath({ ...config, angle });
    return [
      { type: 'sinCosSwapped', value: getComplementaryAngle(angle), getPath },
      { type: 'radians', value: angle * RADIANS_PER_DEGREE, getPath },
    ];
  });
  return [...misconceptions, ...angleMisconceptions];
}

/** `answers` and the returned values are in SI units. */
export function computeFlightMisconceptions(
  config: ExperimentConfig,
  questionType: FlightQuestionType,
  answers: readonly number[],
): Misconception[] {
  if (!isAimQuestion(questionType)) return computeResultMisconceptions(config, questionType);
  return config.target ? computeAimMisconceptions(config, config.target, questionType, answers) : [];
}
