import type { ExperimentConfig } from '@/experiment/model/config';
import { solveShot } from '@/experiment/model/experiment';
import { getFlightResults, type ResultKey } from '@/experiment/model/results';
import { roundToPrecision } from '@/experiment/model/units';
import { findWallCrossings } from '@/experiment/model/wall';
import { findMaximum, type ScalarFunction } from '@/math/root-finding';
import { solveFlight } from '@/physics/projectile';
import type { SweepKey, SweepPoint } from './sweep';

/** Results within this relative difference are equal to the model's accuracy. */
const EPSILON = 1e-9;
/** Inputs are rounded before evaluation, so that the reported input stays on its side of a discontinuity. */
const INPUT_DIGITS = 6;
const MAX_BISECTIONS = 24;

interface SweepMaximum {
  input: number;
  value: number;
  /** True if every input gives `value`. */
  isConstant: boolean;
}

interface SweepSample {
  input: number;
  value: number;
  /** How the flight ends. The result is continuous only within one branch. */
  branch: string;
}

/**
 * Returns the input that maximizes `evaluate` between the neighbors of the input with the greatest of
 * `values`.
 */
function refineMaximum(
  evaluate: ScalarFunction,
  inputs: readonly number[],
  values: readonly number[],
): number {
  const index = values.indexOf(Math.max(...values));
  const input = inputs[index] ?? 0;
  return roundToPrecision(
    findMaximum(evaluate, inputs[index - 1] ?? input, inputs[index + 1] ?? input),
    INPUT_DIGITS,
  );
}

/**
 * Maximizes the result `resultKey`, also between steps and at discontinuities. Null if no shot has that
 * result.
 */
export function findSweepMaximum(
  points: readonly SweepPoint[],
  config: ExperimentConfig,
  key: SweepKey,
  resultKey: ResultKey,
): SweepMaximum | null {
  const { wall } = config;

  function takeSample(input: number): SweepSample {
    const { flight, isBlocked, clearsWall } = solveShot({ ...config, [key]: input });
    const value = getFlightResults(flight)[resultKey] ?? -Infinity;
    return { input, value, branch: [isBlocked, clearsWall, flight.impact === null].join() };
  }

  /** Samples strictly between `low` and `high` that converge on each change of branch. */
  function bisectBranches(low: SweepSample, high: SweepSample, depth = 0): SweepSample[] {
    const input = roundToPrecision((low.input + high.input) / 2, INPUT_DIGITS);
    const isBetween = input > low.input && input < high.input;
    if (low.branch === high.branch || !isBetween || depth === MAX_BISECTIONS) return [];
    const middle = takeSample(input);
    return [...bisectBranches(low, middle, depth + 1), middle, ...bisectBranches(middle, high, depth + 1)];
  }

  const inputs = points.map(({ input }) => input);
  if (wall) {
    // The inputs that clear the wall can all lie between two steps.
    const getHeightAtWall = (input: number): number =>
      findWallCrossings(solveFlight({ ...config, [key]: input }), wall)[0]?.y ?? -Infinity;
    inputs.push(refineMaximum(getHeightAtWall, inputs, inputs.map(getHeightAtWall)));
  }
  const samples = [...new Set(inputs)]
    .sort((a, b) => a - b)
    .map(takeSample)
    .flatMap((sample, index, sorted) => [sample, ...bisectBranches(sample, sorted[index + 1] ?? sample)]);
  const values = samples.map(({ value }) => value);
  const best = samples[values.indexOf(Math.max(...values))];
  if (!best || best.value === -Infinity) return null;

  const tolerance = EPSILON * Math.abs(best.value);
  const isConstant = values.every((value) => best.value - value <= tolerance);
  const sampledInputs = samples.map(({ input }) => input);
  const peak = takeSample(refineMaximum((input) => takeSample(input).value, sampledInputs, values));
  const { input, value } = !isConstant && peak.value - best.value > tolerance ? peak : best;
  return { input, value, isConstant };
}
