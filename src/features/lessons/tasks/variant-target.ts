// Keeps what a question says about its target true when the launch varies and the answer is not an aim.
import { findClosestApproach, createStationaryMotion, type MotionFunction } from '@/physics/flight-path';
import { sampleFlight, solveFlight } from '@/physics/projectile';
import { clamp, getMagnitude, type Vector } from '@/math/vector';
import { EXPERIMENT_PARAMETERS, type ExperimentConfig, type TargetConfig } from '@/experiment/model/config';
import { convertFromDisplayUnit, convertToDisplayUnit } from '@/experiment/model/units';

/** A shot within this fraction of the target's distance counts as reaching it. Part of the link format. */
const HIT_FRACTION = 0.015;

export function isOnLandingLevel({ landing }: ExperimentConfig, target: TargetConfig): boolean {
  return !target.falls && target.y === landing;
}

function createTargetSampler(config: ExperimentConfig, target: TargetConfig): MotionFunction {
  if (!target.falls) return createStationaryMotion(target);
  const fall = solveFlight({ ...config, speed: 0, height: target.y, landing: 0 });
  return (time) => {
    const sample = sampleFlight(fall, time);
    return { ...sample, x: sample.x + target.x };
  };
}

/** The shot's position relative to the target, at `fraction` of the flight time. */
function computeOffset(config: ExperimentConfig, target: TargetConfig, fraction: number): Vector {
  const flight = solveFlight(config);
  const time = fraction * flight.duration;
  const [shot, position] = [sampleFlight(flight, time), createTargetSampler(config, target)(time)];
  return { x: shot.x - position.x, y: isOnLandingLevel(config, target) ? 0 : shot.y - position.y };
}

/** The distance from the muzzle to the end of the flight. */
function computeFlightDistance(config: ExperimentConfig): number {
  const flight = solveFlight(config);
  const { x, y } = sampleFlight(flight, flight.duration);
  return getMagnitude(x, y - config.height);
}

interface TargetApproach {
  /** The fraction of the flight time at which the shot is nearest the target. */
  fraction: number;
  offset: Vector;
  /** 0 for a hit, 1 for a shot that is long or high, and -1 for one that is short or low. */
  side: number;
}

function computeApproach(config: ExperimentConfig, target: TargetConfig): TargetApproach {
  const flight = solveFlight(config);
  const isLevel = isOnLandingLevel(config, target);
  const fraction =
    isLevel || flight.duration === 0
      ? 1
      : findClosestApproach(flight, createTargetSampler(config, target)).t / flight.duration;
  const offset = computeOffset(config, target, fraction);
  const isHit =
    getMagnitude(offset.x, offset.y) <= HIT_FRACTION * getMagnitude(target.x, target.y - config.height);
  return { fraction, offset, side: isHit ? 0 : Math.sign(isLevel ? offset.x : offset.y) };
}

/**
 * Returns `variant` with a target that its shot hits or misses as the shot of `base` does. A missed
 * target moves only if the side of the miss would change. The launch, and so the answer, is unchanged.
 */
export function alignTarget(base: ExperimentConfig, variant: ExperimentConfig): ExperimentConfig {
  const { target, units } = base;
  if (!target) return variant;
  const expected = computeApproach(base, target);
  if (expected.side !== 0 && computeApproach(variant, target).side === expected.side) return variant;

  function roundCoordinate(key: 'targetx' | 'targety', value: number): number {
    const displayValue = convertToDisplayUnit(value, 'm', units);
    const rounded = Number(displayValue.toFixed(Math.abs(displayValue) < 10 ? 3 : 2));
    return clamp(
      convertFromDisplayUnit(rounded, 'm', units),
      EXPERIMENT_PARAMETERS[key].min,
      EXPERIMENT_PARAMETERS[key].max,
    );
  }
  // A miss scales with the flight, so that it remains a miss. A hit is never made less exact.
  const ratio = computeFlightDistance(variant) / computeFlightDistance(base) || 1;
  const scale = expected.side === 0 ? Math.min(1, ratio) : ratio;
  const offset = computeOffset(variant, target, expected.fraction);
  const x = roundCoordinate('targetx', target.x + offset.x - scale * expected.offset.x);
  const y = isOnLandingLevel(base, target)
    ? target.y
    : roundCoordinate('targety', target.y + offset.y - scale * expected.offset.y);
  return { ...variant, target: { ...target, x, y } };
}
