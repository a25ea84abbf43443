export interface Vector {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** An axis-aligned rectangle. `x` and `y` are its minimum corner. */
export interface Box extends Vector, Size {}

export function getMagnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function getDistance(a: Vector, b: Vector): number {
  return getMagnitude(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function lerpPoint(from: Vector, to: Vector, fraction: number): Vector {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Moves `from` towards `target` by at most `maxDelta`. */
export function moveTowards(from: number, target: number, maxDelta: number): number {
  return Math.abs(target - from) <= maxDelta ? target : from + Math.sign(target - from) * maxDelta;
}

/** Maps `unboundedPosition` to the position of a body that bounces between `min` and `max`. */
export function reflectIntoRange(unboundedPosition: number, min: number, max: number): number {
  const periods = (unboundedPosition - min) / (2 * (max - min));
  return max - Math.abs(2 * (periods - Math.floor(periods)) - 1) * (max - min);
}
