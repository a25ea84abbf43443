// Trigonometry in degrees from + - * / and sqrt alone. `Math.sin` and related functions differ in their last
// bits between engines, which would make replays diverge.
import type { Vector } from './vector';

export const RADIANS_PER_DEGREE: number = Math.PI / 180;

/** The Taylor series of cos x (offset 0) or of sin x / x (offset 1), for |x| ≤ π/4. */
function sumTaylorSeries(x: number, offset: 0 | 1): number {
  let sum = 1;
  for (let n = 18 + offset; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum;
}

function computeShiftedSine(degrees: number, quarterTurns: number): number {
  const nearest = Math.round(degrees / 90);
  const x = (degrees - nearest * 90) * RADIANS_PER_DEGREE;
  const quadrant = (nearest + quarterTurns) & 3;
  const value = quadrant % 2 === 0 ? x * sumTaylorSeries(x, 1) : sumTaylorSeries(x, 0);
  // Subtracting from zero, unlike negating, never gives -0.
  return quadrant < 2 ? value : 0 - value;
}

export function sinDeg(degrees: number): number {
  return computeShiftedSine(degrees, 0);
}

export function cosDeg(degrees: number): number {
  return computeShiftedSine(degrees, 1);
}

/** The arctangent in degrees, for 0 ≤ ratio ≤ 1. */
function atanDeg(ratio: number): number {
  // Halving the angle twice brings it where the series converges quickly.
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - x * x * sum;
  return (4 * x * sum) / RADIANS_PER_DEGREE;
}

/** The direction of (x, y), from -180 to 180 degrees. */
export function atan2Deg(y: number, x: number): number {
  const [absX, absY] = [Math.abs(x), Math.abs(y)];
  if (absX === 0 && absY === 0) return 0;
  const acute = absY <= absX ? atanDeg(absY / absX) : 90 - atanDeg(absX / absY);
  const upper = x < 0 ? 180 - acute : acute;
  return y < 0 ? -upper : upper;
}

export function fromPolar(length: number, degrees: number): Vector {
  return { x: length * cosDeg(degrees), y: length * sinDeg(degrees) };
}
