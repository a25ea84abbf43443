import { lerp, type Vector } from '@/math/vector';
import { findZeroCrossings } from '@/physics/flight-path';
import { sampleFlight, type Flight, type FlightSample } from '@/physics/projectile';
import type { WallConfig } from './config';

/** The samples at which `flight` passes through the plane of `wall`. Leaving the plane at launch counts. */
export function findWallCrossings(flight: Flight, wall: WallConfig): FlightSample[] {
  const leavesPlane = wall.x === 0 && sampleFlight(flight, flight.duration).x !== 0;
  const times = findZeroCrossings(flight, ({ x }) => x - wall.x);
  return (leavesPlane ? [0, ...times] : times).map((t) => sampleFlight(flight, t));
}

/** Returns `flight` truncated at `impact`. */
export function truncateFlight(flight: Flight, impact: FlightSample): Flight {
  const apex = flight.apex && flight.apex.t <= impact.t ? flight.apex : impact;
  return { ...flight, impact, apex, duration: impact.t, isEndless: false };
}

/** Whether `wall` is between `projectile` and `point`. A point on the wall itself is exposed. */
export function isBehindWall(
  point: Vector,
  projectile: FlightSample,
  wall: WallConfig,
  isTouching: boolean,
): boolean {
  // At contact, `projectile.x` equals `wall.x` up to rounding error, so the velocity determines the side.
  const projectileSide = isTouching ? -projectile.vx : projectile.x - wall.x;
  if (projectileSide * (point.x - wall.x) >= 0) return false;
  const fraction = isTouching ? 0 : (wall.x - projectile.x) / (point.x - projectile.x);
  return lerp(projectile.y, point.y, fraction) < wall.height;
}
