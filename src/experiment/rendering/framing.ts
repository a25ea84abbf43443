import type { Vector } from '@/math/vector';
import { getPathSampleTimes } from '@/physics/flight-path';
import { sampleFlight, type Flight } from '@/physics/projectile';
import type { Experiment } from '../model/experiment';
import type { ExperimentScene } from './scene';

/** The top right corner of the area framed in an empty scene, in meters. */
const DEFAULT_EXTENT: Vector = { x: 44, y: 14 };
/** A trail or vacuum path whose extent exceeds this multiple of the required extent is not framed. */
const MAX_EXTENT_RATIO = 3;

function sampleOutline(flight: Flight): Vector[] {
  return getPathSampleTimes(flight, 12).map((t) => sampleFlight(flight, t));
}

function sampleAllOutlines({ mainShot, extraShots }: Experiment): Vector[] {
  return [mainShot, ...extraShots].flatMap(({ flight }) => sampleOutline(flight));
}

function getExtent(points: readonly Vector[]): number {
  return Math.max(0, ...points.map(({ x, y }) => Math.max(Math.abs(x), y)));
}

function getFixedPoints({ config, marker }: ExperimentScene): Vector[] {
  const { height, landing, target, wall } = config;
  return [
    { x: 0, y: Math.max(height, landing) },
    ...(target ? [target] : []),
    ...(target?.radius ? [{ x: target.x + target.radius, y: target.y + target.radius }] : []),
    ...(wall ? [{ x: wall.x, y: wall.height }] : []),
    ...(marker?.kind === 'range' ? [{ x: marker.value, y: landing }] : []),
    ...(marker?.kind === 'height' ? [{ x: 0, y: marker.value }] : []),
  ];
}

/**
 * Returns the points that the camera must fit. Without a displayed experiment, they do not reveal the
 * trajectory.
 */
export function getFramingPoints(scene: ExperimentScene): Vector[] {
  const { displayedExperiment, trails, vacuumFlight, paths = [], extraFramingPoints = [] } = scene;
  const flightPoints = displayedExperiment ? sampleAllOutlines(displayedExperiment) : [];
  const requiredPoints = [
    ...getFixedPoints(scene),
    ...extraFramingPoints,
    ...flightPoints,
    ...paths.flatMap(({ points }) => points),
  ];
  const requiredExtent = getExtent(requiredPoints);
  const hasSubject = displayedExperiment || extraFramingPoints.length > 0 || scene.config.target;
  if (!hasSubject || requiredExtent === 0) return [...requiredPoints, DEFAULT_EXTENT];
  const optionalOutlines = [
    ...trails.map(({ experiment }) => sampleAllOutlines(experiment)),
    vacuumFlight ? sampleOutline(vacuumFlight) : [],
  ];
  return [
    ...requiredPoints,
    ...optionalOutlines.filter((points) => getExtent(points) <= MAX_EXTENT_RATIO * requiredExtent).flat(),
  ];
}
