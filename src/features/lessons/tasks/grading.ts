import type { Vector } from '@/math/vector';
import { getRoundingError, type NumericAnswer } from './answer';

export type MisconceptionType =
  | 'sinCosSwapped'
  | 'heightIgnored'
  | 'radians'
  | 'ascentOnly'
  | 'gravityRoundedToTen'
  | 'earthGravity'
  | 'halfFactorOmitted'
  | 'airIgnored'
  | 'targetFallIgnored'
  | 'ballSizeIgnored'
  | 'radiusOnly';

export type GradeResult = 'correct' | 'tooHigh' | 'tooLow' | MisconceptionType;

/** A known misconception, and the answer that it produces. */
export interface Misconception {
  type: MisconceptionType;
  value: number;
  /** Computes the trajectory that the misconception implies. */
  getPath?(this: void): Vector[];
}

/** One variant of a prediction, in display units. */
export interface NumericProblem {
  /** Never empty. Two angles may hit one target. */
  answers: readonly number[];
  /** The maximum absolute error of a correct answer. */
  margin: number;
  /** Computed on demand, most likely first. */
  getMisconceptions(this: void): Misconception[];
}

export interface Grade {
  gradeResult: GradeResult;
  /** The correct answer nearest to the submitted one. */
  expected: number;
  misconception?: Misconception;
}

/** The relative error that intermediate rounding causes in a three-digit calculation. */
const RELATIVE_ROUNDING_ERROR = 0.005;

/**
 * Misconceptions take precedence over `margin`, because the result for g = 10 is within any typical margin.
 */
export function gradeAnswer(problem: NumericProblem, answer: NumericAnswer): Grade {
  const getDistance = (value: number): number => Math.abs(answer.value - value);
  const expected = problem.answers.reduce((nearest, other) =>
    getDistance(other) < getDistance(nearest) ? other : nearest,
  );
  const isWithinMargin = getDistance(expected) <= problem.margin * (1 + 1e-9);
  const roundingError = getRoundingError(answer);
  if (
    isWithinMargin &&
    getDistance(expected) <= Math.max(roundingError, RELATIVE_ROUNDING_ERROR * Math.abs(expected))
  ) {
    return { gradeResult: 'correct', expected };
  }

  const matchesAnswer = ({ value }: Misconception): boolean =>
    getDistance(value) <= Math.max(roundingError, RELATIVE_ROUNDING_ERROR * Math.abs(value)) &&
    getDistance(value) < getDistance(expected) &&
    // Exclude a misconception that gives a correct answer, such as swapping sine and cosine at 45°.
    problem.answers.every(
      (correctAnswer) => Math.abs(value - correctAnswer) > RELATIVE_ROUNDING_ERROR * Math.abs(correctAnswer),
    );
  const [misconception] = problem
    .getMisconceptions()
    .filter(matchesAnswer)
    .toSorted((a, b) => Math.round(1e9 * (getDistance(a.value) - getDistance(b.value))));
  if (misconception) return { gradeResult: misconception.type, expected, misconception };
  if (isWithinMargin) return { gradeResult: 'correct', expected };
  return { gradeResult: answer.value > expected ? 'tooHigh' : 'tooLow', expected };
}
