import { findMaximum } from '@/math/root-finding';
import { atan2Deg } from '@/math/trigonometry';
import { clamp, getMagnitude } from '@/math/vector';
import { solveAngles, solveSpeed } from '@/physics/aiming';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig, type TargetConfig } from './config';
import { runExperiment } from './experiment';
import { roundToPrecision } from './units';

export type SolverUnknown = 'speed' | 'angle';

/** With drag, the solution lies within this angle of the line of sight. */
const SEARCH_RADIUS_DEGREES = 20;

/** A shot along the line of sight hits a falling target: exactly in a vacuum, and approximately with drag. */
function findAnglesForFallingTarget(config: ExperimentConfig, target: TargetConfig): number[] {
  const lineOfSightDegrees = atan2Deg(target.y - config.height, target.x);
  const clampAngle = (angle: number): number =>
    clamp(angle, EXPERIMENT_PARAMETERS.angle.min, EXPERIMENT_PARAMETERS.angle.max);
  const getNegativeMissDistance = (angle: number): number => {
    const { x = 0, y = 0 } =
      runExperiment({ ...config, wall: null, extras: [], angle }).approach?.offset ?? {};
    return -getMagnitude(x, y);
  };
  return [
    config.air
      ? findMaximum(
          getNegativeMissDistance,
          clampAngle(lineOfSightDegrees - SEARCH_RADIUS_DEGREES),
          clampAngle(lineOfSightDegrees + SEARCH_RADIUS_DEGREES),
        )
      : clampAngle(lineOfSightDegrees),
  ];
}

function findCandidates(unknown: SolverUnknown, config: ExperimentConfig, target: TargetConfig): number[] {
  if (target.falls) return unknown === 'angle' ? findAnglesForFallingTarget(config, target) : [];
  if (unknown === 'angle') return solveAngles(config, target);
  const speed = solveSpeed(config, target, EXPERIMENT_PARAMETERS.speed.max);
  return speed === null ? [] : [speed];
}

/** Returns the values of `unknown` at which `config` hits `target`, ignoring the wall. */
export function solveForTarget(
  unknown: SolverUnknown,
  config: ExperimentConfig,
  target: TargetConfig,
): number[] {
  // A candidate's path passes through the target, but its flight can end at the landing height first.
  const isHit = (value: number): boolean =>
    runExperiment({ ...config, target, wall: null, extras: [], [unknown]: value }).approach?.isHit === true;
  const solutions = findCandidates(unknown, config, target).flatMap(
    (value) => [roundToPrecision(value, 7), roundToPrecision(value, 12)].find(isHit) ?? [],
  );
  return [...new Set(solutions)];
}
