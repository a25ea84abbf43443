export type ScalarFunction = (input: number) => number;

const PRECISION = 2 * Number.EPSILON;
const MAX_ITERATIONS = 200;

/**
 * Finds a zero of `evaluate` between `from` and `to`, where its signs must differ (Chandrupatla's method).
 */
export function findRoot(evaluate: ScalarFunction, from: number, to: number): number {
  // `a` is the newest point, `b` lies across the root from it, and `c` was dropped last.
  let [a, b, fa, fb] = [to, from, evaluate(to), evaluate(from)];
  let fraction = 0.5;
  for (let iteration = 0; iteration < MAX_ITERATIONS && fa !== 0 && fb !== 0; iteration++) {
    const x = a + fraction * (b - a);
    const fx = evaluate(x);
    const hasSameSign = fx < 0 === fa < 0;
    const [c, fc] = hasSameSign ? [a, fa] : [b, fb];
    if (!hasSameSign) [b, fb] = [a, fa];
    [a, fa] = [x, fx];

    const minFraction = (PRECISION * Math.abs(a)) / Math.abs(b - a);
    if (!(minFraction < 0.5)) break;
    const [xi, phi] = [(a - b) / (c - b), (fa - fb) / (fc - fb)];
    const canInterpolate = phi * phi < xi && (1 - phi) * (1 - phi) < 1 - xi;
    const guess = canInterpolate
      ? (fa / (fb - fa)) * (fc / (fb - fc)) + ((c - a) / (b - a)) * (fa / (fc - fa)) * (fb / (fc - fb))
      : 0.5;
    fraction = Math.min(1 - minFraction, Math.max(minFraction, guess));
  }
  return Math.abs(fa) < Math.abs(fb) ? a : b;
}

const INVERSE_GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Finds the maximum of a unimodal function by golden-section search, to 1e-9 of the interval. */
export function findMaximum(evaluate: ScalarFunction, from: number, to: number): number {
  let [near, far] = [from, to];
  let best = near + INVERSE_GOLDEN_RATIO * (far - near);
  let bestValue = evaluate(best);
  for (let iteration = 0; iteration < 44; iteration++) {
    const probe = far + INVERSE_GOLDEN_RATIO * (near - far);
    const probeValue = evaluate(probe);
    if (probeValue > bestValue) [far, best, bestValue] = [best, probe, probeValue];
    else [near, far] = [far, probe];
    // Keeps `best` on the side of `far`, so that the next probe falls in the longer part.
    if (Math.abs(best - near) < Math.abs(far - best)) [near, far] = [far, near];
  }
  return best;
}
