// Solves for launches whose paths pass through a point, rising or falling, with or without drag and wind.
import { findClosestApproach, createStationaryMotion } from './flight-path';
import { getRequiredItem } from '@/math/required-item';
import { solveFlight, type Launch } from './projectile';
import { findMaximum, findRoot, type ScalarFunction } from '@/math/root-finding';
import { getDistance, getMagnitude, type Vector } from '@/math/vector';

/** The search horizon for a flight without gravity. */
const MAX_ENDLESS_FLIGHT_SECONDS = 1e9;
const SCAN_STEPS = 60;

/** The closest distance from the path to `point`, positive when the point is on the path's left. */
function computeSignedMiss(launch: Launch, point: Vector): number {
  const flight = solveFlight({ ...launch, landing: Math.min(launch.height, point.y) - 1 });
  const closest = findClosestApproach(
    flight,
    createStationaryMotion(point),
    flight.isEndless ? MAX_ENDLESS_FLIGHT_SECONDS : flight.duration,
  );
  const side = closest.vx * (point.y - closest.y) - closest.vy * (point.x - closest.x);
  return side < 0 ? -getDistance(closest, point) : getDistance(closest, point);
}

/** Returns the inputs, in ascending order, at which `computeMiss` is within `tolerance` of zero. */
function findHits(computeMiss: ScalarFunction, scanInputs: readonly number[], tolerance: number): number[] {
  const misses = scanInputs.map(computeMiss);
  const candidates = scanInputs.flatMap((input, index) => {
    const current = getRequiredItem(misses, index);
    const [before = current, after = current] = [misses[index - 1], misses[index + 1]];
    const [from = input, to = input] = [scanInputs[index - 1], scanInputs[index + 1]];
    // For a vertical shot at a point overhead, every speed above the minimum is a hit.
    if (Math.abs(before) > tolerance && Math.abs(current) + Math.abs(after) <= tolerance && to !== input) {
      return [findRoot((value) => Math.abs(computeMiss(value)) - tolerance, from, input)];
    }
    if (Math.abs(current) <= tolerance) return [input];
    if (current * after < 0) return [findRoot(computeMiss, input, to)];
    const isLocalMinimum =
      current * before > 0 && Math.abs(current) < Math.abs(before) && Math.abs(current) <= Math.abs(after);
    if (!isLocalMinimum) return [];
    // Near the maximum range, both roots can lie between two scanned inputs.
    const nearest = findMaximum((value) => -Math.sign(current) * computeMiss(value), from, to);
    const minMiss = computeMiss(nearest);
    if (Math.abs(minMiss) <= tolerance) return [nearest];
    return minMiss * current < 0
      ? [findRoot(computeMiss, from, nearest), findRoot(computeMiss, nearest, to)]
      : [];
  });
  // The sign also flips, with no root, where a path ends or reverses far from the point.
  return candidates.filter((input) => Math.abs(computeMiss(input)) <= 100 * tolerance);
}

function getHitTolerance(launch: Launch, point: Vector): number {
  return 1e-9 * (1 + getMagnitude(point.x, point.y - launch.height));
}

/** Returns the angles that reach `point` at `launch.speed`, in ascending order: usually two, or none. */
export function solveAngles(launch: Launch, point: Vector): number[] {
  const evenAngles = Array.from({ length: SCAN_STEPS }, (_, step) => (180 * step) / SCAN_STEPS - 90);
  // At 90° the path retraces itself and the sign of the miss is undefined, so the scan includes a value just
  // below.
  const scanInputs = [...evenAngles, 90 - 1e-6, 90];
  const computeMiss = (angle: number): number => computeSignedMiss({ ...launch, angle }, point);
  const angles = findHits(computeMiss, scanInputs, getHitTolerance(launch, point));
  return angles.filter((_, index) => index === 0 || index === angles.length - 1);
}

/** Returns the minimum speed up to `maxSpeed` that reaches `point` at `launch.angle`, or null. */
export function solveSpeed(launch: Launch, point: Vector, maxSpeed: number): number | null {
  const fractions = Array.from({ length: SCAN_STEPS + 1 }, (_, step) => step / SCAN_STEPS);
  const scanInputs = fractions.map((fraction) => maxSpeed * fraction * fraction * fraction);
  const computeMiss = (speed: number): number => computeSignedMiss({ ...launch, speed }, point);
  return findHits(computeMiss, scanInputs, getHitTolerance(launch, point))[0] ?? null;
}
