// The terrain is a height map, so it has no overhangs: ground above a crater collapses into it.
import { getRequiredItem } from '@/math/required-item';
import type { SweepHit } from '@/physics/swept-collision';
import { clamp, lerp, getMagnitude, type Vector } from '@/math/vector';

export const COLUMN_WIDTH = 0.5;
/** Lower limit for craters and diggers, in meters. */
export const MIN_GROUND_HEIGHT = 8;
const HEAP_AREA = 52;
const HEAP_SLOPE = 0.5;
const HEAP_RADIUS = 12;

/** Samples a smoothstep interpolation of `points` (x, y, x, y…) at every column. */
export function createHeightMap(points: readonly number[]): number[] {
  const ground: number[] = [];
  for (let index = 2; index < points.length; index += 2) {
    const [left, right] = [getRequiredItem(points, index - 2), getRequiredItem(points, index)];
    while (ground.length * COLUMN_WIDTH <= right) {
      const fraction = (ground.length * COLUMN_WIDTH - left) / (right - left);
      ground.push(
        lerp(
          getRequiredItem(points, index - 1),
          getRequiredItem(points, index + 1),
          fraction * fraction * (3 - 2 * fraction),
        ),
      );
    }
  }
  return ground;
}

/** The terrain extends horizontally beyond both edges, so that every miss can be measured. */
export function getGroundHeight(ground: readonly number[], x: number): number {
  const fractionalColumn = clamp(x / COLUMN_WIDTH, 0, ground.length - 1);
  const column = Math.min(Math.floor(fractionalColumn), ground.length - 2);
  return lerp(
    getRequiredItem(ground, column),
    getRequiredItem(ground, column + 1),
    fractionalColumn - column,
  );
}

export function getGroundNormal(ground: readonly number[], x: number): Vector {
  const slope =
    (getGroundHeight(ground, x + COLUMN_WIDTH) - getGroundHeight(ground, x - COLUMN_WIDTH)) /
    (2 * COLUMN_WIDTH);
  const length = getMagnitude(slope, 1);
  return { x: (0 - slope) / length, y: 1 / length };
}

/**
 * Returns where a point moving by `displacement` first enters the ground. Tests every column, to prevent
 * tunneling.
 */
export function sweepGround(ground: readonly number[], from: Vector, displacement: Vector): SweepHit | null {
  const direction = displacement.x < 0 ? -1 : 1;
  let column = direction * Math.floor((direction * from.x) / COLUMN_WIDTH);
  let fraction = 0;
  let clearance = Math.max(0, from.y - getGroundHeight(ground, from.x));
  while (fraction < 1) {
    column += direction;
    const nextFraction =
      displacement.x === 0 ? 1 : clamp((column * COLUMN_WIDTH - from.x) / displacement.x, fraction, 1);
    const nextClearance =
      from.y +
      displacement.y * nextFraction -
      getGroundHeight(ground, from.x + displacement.x * nextFraction);
    if (nextClearance < 0) {
      const hitFraction = lerp(fraction, nextFraction, clearance / (clearance - nextClearance));
      return {
        fraction: hitFraction,
        normal: getGroundNormal(ground, from.x + displacement.x * hitFraction),
      };
    }
    fraction = nextFraction;
    clearance = nextClearance;
  }
  return null;
}

export function digCrater(ground: number[], center: Vector, radius: number): void {
  ground.forEach((height, column) => {
    const offsetX = column * COLUMN_WIDTH - center.x;
    if (Math.abs(offsetX) >= radius) return;
    // The crater is shallower than it is wide, so that a roller can leave it.
    const halfDepth = 0.6 * radius * (1 - (offsetX * offsetX) / (radius * radius));
    const removedHeight = Math.max(0, Math.min(height, center.y + 2 * halfDepth) - (center.y - halfDepth));
    ground[column] = Math.max(MIN_GROUND_HEIGHT, height - removedHeight);
  });
}

/** Adds `HEAP_AREA` of soil around `x`, filling depressions first. Finds the peak height by bisection. */
export function addDirtHeap(ground: number[], x: number): void {
  const computeHeapedGround = (peak: number): number[] =>
    ground.map((height, column) => {
      const offsetX = Math.abs(column * COLUMN_WIDTH - x);
      const maxAddedHeight = (HEAP_RADIUS - offsetX) * 2;
      return Math.max(height, Math.min(peak - HEAP_SLOPE * offsetX, height + maxAddedHeight));
    });
  const computeArea = (heights: readonly number[]): number =>
    heights.reduce((sum, height) => sum + height * COLUMN_WIDTH, 0);
  const targetArea = computeArea(ground) + HEAP_AREA;
  let [low, high] = [MIN_GROUND_HEIGHT, getGroundHeight(ground, x) + HEAP_RADIUS];
  for (let iteration = 0; iteration < 12; iteration++) {
    const peak = (low + high) / 2;
    if (computeArea(computeHeapedGround(peak)) < targetArea) low = peak;
    else high = peak;
  }
  Object.assign(ground, computeHeapedGround(low));
}
