import { resolveValues, getParameterValue, type ParameterValues } from '@/engine/parameters';
import { getVariantIndex, getVariantSteps } from '../tasks/variant-math';
import type { Misconception } from '../tasks/grading';
import {
  computeMargin,
  getDefaultTolerance,
  type Given,
  type CollisionQuestionType,
  type CollisionParameterKey,
  type LessonTask,
  type StepText,
} from '../tasks/task';
import { BALL_RADIUS, COLLISION_PARAMETERS } from './simulation';

interface CollisionFormula {
  unit: string;
  /** The parameter that the answer sets, which is omitted from the givens. */
  answerParameterKey?: CollisionParameterKey;
  /** `overlapDistance` is the distance that the ball's center travels while the ball overlaps the wall. */
  solve(this: void, speed: number, tickRate: number, overlapDistance: number): number;
}

const FORMULAS: Readonly<Record<CollisionQuestionType, CollisionFormula>> = {
  stride: { unit: 'px', solve: (speed, tickRate) => speed / tickRate },
  safeSpeed: {
    unit: 'px/s',
    answerParameterKey: 'ballSpeed',
    solve: (_, tickRate, overlapDistance) => overlapDistance * tickRate,
  },
  safeRate: {
    unit: 'Hz',
    answerParameterKey: 'tickRate',
    solve: (speed, _, overlapDistance) => speed / overlapDistance,
  },
};

/**
 * Each question type gets different values, so that the givens of one do not answer the next. `questionType`
 * and the parameter keys are hashed, so they must not change.
 */
function createVariantValues(
  seed: number,
  questionType: CollisionQuestionType,
  variantIndex: number,
): ParameterValues {
  const getSteps = (key: CollisionParameterKey, valueCount: number): number =>
    getVariantSteps(seed, `${questionType}/${key}`, variantIndex, valueCount);
  return resolveValues(COLLISION_PARAMETERS, {
    ballSpeed: 1200 + 20 * getSteps('ballSpeed', 41),
    thickness: 18 + getSteps('thickness', 17),
    tickRate: 40 + 5 * getSteps('tickRate', 7),
  });
}

function createGivens(values: ParameterValues, answerParameterKey?: CollisionParameterKey): Given[] {
  const statedParameters = COLLISION_PARAMETERS.filter(
    ({ key }) => key !== answerParameterKey && key !== 'bounce',
  );
  return [
    ...statedParameters.map(({ key, unit }) => ({
      key: key as CollisionParameterKey,
      value: getParameterValue(values, key),
      unit,
    })),
    { key: 'ball', value: 2 * BALL_RADIUS, unit: 'px' },
  ];
}

export function createCollisionExploration(text: StepText, initialValues: ParameterValues): LessonTask {
  const values = resolveValues(COLLISION_PARAMETERS, initialValues);
  return { ...text, questionType: 'explore', variant: { givens: [], scene: { kind: 'collision', values } } };
}

export function createCollisionPrediction(
  text: StepText,
  questionType: CollisionQuestionType,
  seed: number,
): LessonTask {
  const { unit, answerParameterKey, solve } = FORMULAS[questionType];
  const tolerance = getDefaultTolerance(questionType);
  return {
    ...text,
    questionType,
    unit,
    tolerance,
    isRandomized: true,
    requiresSearch: false,
    isSolvable: () => true,
    getVariant(studentNumber, retryIndex = 0) {
      const values = createVariantValues(seed, questionType, getVariantIndex(studentNumber, retryIndex));
      const solveWithDiameter = (diameter: number): number =>
        solve(
          getParameterValue(values, 'ballSpeed'),
          getParameterValue(values, 'tickRate'),
          getParameterValue(values, 'thickness') + diameter,
        );
      const answer = solveWithDiameter(2 * BALL_RADIUS);
      const getMisconceptions = (): Misconception[] => [
        { type: 'ballSizeIgnored', value: solveWithDiameter(0) },
        { type: 'radiusOnly', value: solveWithDiameter(BALL_RADIUS) },
      ];
      return {
        givens: createGivens(values, answerParameterKey),
        scene: { kind: 'collision', values, answerParameterKey },
        problem: {
          answers: [answer],
          margin: computeMargin(questionType, tolerance, answer),
          getMisconceptions,
        },
      };
    },
  };
}
