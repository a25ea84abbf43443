// Geometric queries on a solved flight.
import { getRequiredItem } from '@/math/required-item';
import { sampleFlight, type Flight, type FlightSample, type Motion } from './projectile';
import { findRoot } from '@/math/root-finding';
import { getDistance, type Vector } from '@/math/vector';

/** Ascending times from 0 to `endTime`: `stepCount` even steps, plus the apex and integration nodes. */
export function getPathSampleTimes(
  flight: Flight,
  stepCount: number,
  endTime: number = flight.duration,
): number[] {
  const evenTimes = Array.from({ length: stepCount + 1 }, (_, step) => endTime * (step / stepCount));
  const nodeStride = Math.ceil(flight.nodes.length / stepCount);
  const nodeTimes = flight.nodes.filter((_, index) => index % nodeStride === 0).map(({ t }) => t);
  const times = new Set([...evenTimes, ...nodeTimes, flight.apex?.t ?? 0]);
  return [...times].filter((t) => t <= endTime).sort((a, b) => a - b);
}

/** Returns the times at which `getValue` changes sign. */
export function findZeroCrossings(
  flight: Flight,
  getValue: (sample: FlightSample) => number,
  endTime: number = flight.duration,
): number[] {
  const curve = (t: number): number => getValue(sampleFlight(flight, t));
  const times = getPathSampleTimes(flight, 16, endTime);
  const isNegative = times.map((t) => curve(t) < 0);
  return times.flatMap((t, index) =>
    index > 0 && isNegative[index] !== isNegative[index - 1]
      ? [findRoot(curve, getRequiredItem(times, index - 1), t)]
      : [],
  );
}

export type MotionFunction = (t: number) => Pick<Motion, 'x' | 'y' | 'vx' | 'vy'>;

export function createStationaryMotion({ x, y }: Vector): MotionFunction {
  return () => ({ x, y, vx: 0, vy: 0 });
}

/** Returns the sample at which `flight` is nearest to the body that `getOtherMotion` describes. */
export function findClosestApproach(
  flight: Flight,
  getOtherMotion: MotionFunction,
  endTime: number = flight.duration,
): FlightSample {
  const getSeparationRate = (sample: FlightSample): number => {
    const { x, y, vx, vy } = getOtherMotion(sample.t);
    // Zero velocity at the apex of a vertical shot must not count as a root: the nearest point can precede
    // it.
    return (sample.x - x) * (sample.vx - vx) + (sample.y - y) * (sample.vy - vy) || Number.MIN_VALUE;
  };
  const getSeparation = (sample: FlightSample): number => getDistance(sample, getOtherMotion(sample.t));
  return [0, ...findZeroCrossings(flight, getSeparationRate, endTime), endTime]
    .map((t) => sampleFlight(flight, t))
    .reduce((closest, sample) => (getSeparation(sample) < getSeparation(closest) ? sample : closest));
}
