import { clamp, getDistance, getMagnitude, type Vector } from '@/math/vector';
import {
  findClosestApproach,
  createStationaryMotion,
  findZeroCrossings,
  type MotionFunction,
} from '@/physics/flight-path';
import { sampleFlight, solveFlight, type Flight, type Launch, type FlightSample } from '@/physics/projectile';
import { EXPERIMENT_PARAMETERS, type TargetConfig } from './config';

const DEFAULT_RADIUS_FRACTION = 0.015;

/** 1.5% of the distance from the muzzle to `target`, at most 0.4 m. */
export function getDefaultTargetRadius(target: Vector, launchHeight: number): number {
  const radius = DEFAULT_RADIUS_FRACTION * getMagnitude(target.x, target.y - launchHeight);
  return clamp(
    Number(radius.toPrecision(6)),
    EXPERIMENT_PARAMETERS.targetradius.min,
    EXPERIMENT_PARAMETERS.targetradius.default,
  );
}

export function getTargetRadius(target: TargetConfig, launchHeight: number): number {
  return target.radius ?? getDefaultTargetRadius(target, launchHeight);
}

/** A falling target has the mass and drag of `launch`, and starts from rest. */
export function createTargetMotion(target: TargetConfig, launch: Launch): MotionFunction {
  if (!target.falls) return createStationaryMotion(target);
  const fall = solveFlight({ ...launch, speed: 0, height: target.y, landing: 0 });
  return (t) => {
    const { x, y, vx, vy } = sampleFlight(fall, t);
    return t < fall.duration
      ? { x: x + target.x, y, vx, vy }
      : createStationaryMotion({ x: x + target.x, y })(t);
  };
}

export interface TargetMiss {
  distance: number;
  direction: 'above' | 'below' | 'short' | 'long';
}

/**
 * The miss as a textbook measures it: along the ground for a target at the landing height, otherwise
 * vertically at the target's x. A flight that never reaches that x misses by its horizontal shortfall.
 */
export function measureMiss(
  flight: Flight,
  target: TargetConfig,
  getTargetMotion: MotionFunction,
): TargetMiss {
  const getOffset = (sample: FlightSample): Vector => ({
    x: sample.x - getTargetMotion(sample.t).x,
    y: sample.y - getTargetMotion(sample.t).y,
  });
  const getSmallestOffset = (times: number[], axis: keyof Vector): number =>
    times
      .map((t) => getOffset(sampleFlight(flight, t))[axis])
      .reduce((smallest, offset) => (Math.abs(offset) < Math.abs(smallest) ? offset : smallest));
  const createHorizontalMiss = (x: number): TargetMiss => ({
    distance: Math.abs(x),
    direction: x * target.x < 0 ? 'short' : 'long',
  });
  const createVerticalMiss = (y: number): TargetMiss => ({
    distance: Math.abs(y),
    direction: y > 0 ? 'above' : 'below',
  });

  const { impact, duration, launch } = flight;
  if (impact && !target.falls && target.y === impact.y) return createHorizontalMiss(impact.x - target.x);
  const crossingTimes = findZeroCrossings(flight, (sample) => getOffset(sample).x);
  if (crossingTimes.length > 0) return createVerticalMiss(getSmallestOffset(crossingTimes, 'y'));

  const turningTimes = findZeroCrossings(flight, ({ t, vx }) => vx - getTargetMotion(t).vx);
  const shortfall = getSmallestOffset([0, ...turningTimes, duration], 'x');
  const nearest = findClosestApproach(flight, getTargetMotion);
  const radius = getTargetRadius(target, launch.height);
  // If the flight is horizontally aligned with the target, as below one overhead, the miss is vertical.
  const isInLine = Math.abs(shortfall) <= radius && getDistance(nearest, getTargetMotion(nearest.t)) > radius;
  return isInLine ? createVerticalMiss(getOffset(nearest).y) : createHorizontalMiss(shortfall);
}
