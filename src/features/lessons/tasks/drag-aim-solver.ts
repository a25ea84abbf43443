// A shot's clearance over a target is usually unimodal in the angle and increasing in the speed. Root finding
// on that assumption is much faster than the general search, which is the fallback for strong wind.
import { solveAngles, solveSpeed } from '@/physics/aiming';
import { sampleFlight, solveFlight, type Launch } from '@/physics/projectile';
import { findMaximum, findRoot } from '@/math/root-finding';
import { atan2Deg } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import { EXPERIMENT_PARAMETERS } from '@/experiment/model/config';

/** A clearance below this fraction of the distance is a hit. A larger one is a discontinuity, not a root. */
const RELATIVE_TOLERANCE = 1e-7;

/** The height of the outbound shot above the point. If the shot falls short, the shortfall is subtracted. */
function computeClearance(launch: Launch, { x, y }: Vector): number {
  const flight = solveFlight({ ...launch, landing: Math.min(launch.height, y) - x / 10 });
  const end = sampleFlight(flight, flight.duration);
  const findReversalTime = (): number => findRoot((time) => sampleFlight(flight, time).vx, 0, end.t);
  const furthest = end.vx < 0 ? sampleFlight(flight, findReversalTime()) : end;
  if (furthest.x <= x) return end.y - y - (x - furthest.x);
  const passingTime = findRoot((time) => sampleFlight(flight, time).x - x, 0, furthest.t);
  return sampleFlight(flight, passingTime).y - y;
}

export function solveAnglesWithDrag(launch: Launch, point: Vector): number[] {
  if (launch.gravity === 0) return solveAngles(launch, point);
  const getClearance = (angle: number): number => computeClearance({ ...launch, angle }, point);
  const lineOfSightAngle = atan2Deg(point.y - launch.height, point.x);
  // An angle slightly below the vacuum optimum nearly always overshoots the target.
  const initialAngle = lineOfSightAngle + 0.42 * (90 - lineOfSightAngle);
  const overshootAngle =
    getClearance(initialAngle) > 0 ? initialAngle : findMaximum(getClearance, lineOfSightAngle, 90);
  if (getClearance(overshootAngle) <= 0) return [];
  const angles = [
    findRoot(getClearance, lineOfSightAngle, overshootAngle),
    findRoot(getClearance, overshootAngle, 90),
  ];
  return angles.every((angle) => Math.abs(getClearance(angle)) < RELATIVE_TOLERANCE * point.x)
    ? angles
    : solveAngles(launch, point);
}

export function solveSpeedWithDrag(launch: Launch, point: Vector): number | null {
  const searchSpeed = (): number | null => solveSpeed(launch, point, EXPERIMENT_PARAMETERS.speed.max);
  if (launch.gravity === 0) return searchSpeed();
  const getClearance = (speed: number): number => computeClearance({ ...launch, speed }, point);
  for (
    let [lowerSpeed, upperSpeed] = [0, 1];
    lowerSpeed < EXPERIMENT_PARAMETERS.speed.max;
    [lowerSpeed, upperSpeed] = [upperSpeed, 4 * upperSpeed]
  ) {
    if (getClearance(upperSpeed) <= 0) continue;
    const speed = findRoot(getClearance, lowerSpeed, upperSpeed);
    return Math.abs(getClearance(speed)) < RELATIVE_TOLERANCE * point.x ? speed : searchSpeed();
  }
  return null;
}
