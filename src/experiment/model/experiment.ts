import { getDistance, getMagnitude, type Vector } from '@/math/vector';
import { findClosestApproach, type MotionFunction } from '@/physics/flight-path';
import { sampleFlight, solveFlight, type Flight, type FlightSample } from '@/physics/projectile';
import type { ExperimentConfig } from './config';
import { OBJECTS, type ObjectId } from './objects';
import { createTargetMotion, getTargetRadius } from './target';
import { findWallCrossings, isBehindWall, truncateFlight } from './wall';

export interface SolvedShot {
  object: ObjectId;
  /** Truncated at the wall if `isBlocked`. */
  flight: Flight;
  isBlocked: boolean;
  clearsWall: boolean;
}

export interface TargetApproach {
  /** The shot's sample that is closest to the target. */
  sample: FlightSample;
  /** From the target's center to `sample`. */
  offset: Vector;
  isHit: boolean;
}

/** Everything that is computed from one `config`. */
export interface Experiment {
  config: ExperimentConfig;
  mainShot: SolvedShot;
  extraShots: SolvedShot[];
  getTargetMotion: MotionFunction | null;
  /** The closest approach of `mainShot`. Null without a target. */
  approach: TargetApproach | null;
  /** Seconds until the last shot ends. */
  duration: number;
}

/** Extends the `duration` of an endless flight until it has passed the target and the wall. */
function extendEndlessFlight(flight: Flight, { target, wall, height }: ExperimentConfig): Flight {
  if (!flight.isEndless) return flight;
  const { vx, vy } = sampleFlight(flight, 0);
  const timeToTarget = target ? getMagnitude(target.x, target.y - height) / getMagnitude(vx, vy) : 0;
  const times = [timeToTarget, (wall?.x ?? 0) / vx].filter((time) => time < 1e9);
  return { ...flight, duration: Math.max(flight.duration, ...times.map((time) => 1.25 * time)) };
}

export function solveShot(config: ExperimentConfig): SolvedShot {
  const { object, wall } = config;
  const flight = extendEndlessFlight(solveFlight(config), config);
  const crossings = wall ? findWallCrossings(flight, wall) : [];
  const impact = wall && crossings.find(({ y }) => y < wall.height);
  return impact
    ? { object, flight: truncateFlight(flight, impact), isBlocked: true, clearsWall: false }
    : { object, flight, isBlocked: false, clearsWall: crossings.length > 0 };
}

/** A shot hits if it comes within the target's radius with no wall between it and the target's center. */
export function computeTargetApproach(
  shot: SolvedShot,
  { config, getTargetMotion }: Pick<Experiment, 'config' | 'getTargetMotion'>,
): TargetApproach | null {
  if (!getTargetMotion || !config.target) return null;
  const sample = findClosestApproach(shot.flight, getTargetMotion);
  const center = getTargetMotion(sample.t);
  const isTouchingWall = shot.isBlocked && sample.t >= shot.flight.duration;
  const isShielded = config.wall !== null && isBehindWall(center, sample, config.wall, isTouchingWall);
  const isHit = !isShielded && getDistance(sample, center) <= getTargetRadius(config.target, config.height);
  return { sample, offset: { x: sample.x - center.x, y: sample.y - center.y }, isHit };
}

export function runExperiment(config: ExperimentConfig): Experiment {
  const mainShot = solveShot(config);
  const extraShots = config.extras.map(({ speed, angle, object }) =>
    solveShot({ ...config, speed, angle, ...(object && { ...OBJECTS[object], object }) }),
  );
  const getTargetMotion = config.target && createTargetMotion(config.target, config);
  const duration = Math.max(...[mainShot, ...extraShots].map(({ flight }) => flight.duration));
  return {
    config,
    mainShot,
    extraShots,
    getTargetMotion,
    approach: computeTargetApproach(mainShot, { config, getTargetMotion }),
    duration,
  };
}
