import type { ParameterValues } from '@/engine/parameters';
import type { ExperimentConfig, ExperimentParameterKey } from '@/experiment/model/config';
import type { LessonStep } from '../model/lesson-schema';
import type { NumericProblem } from './grading';

export type FlightQuestionType = Exclude<LessonStep['questionType'], 'explore'>;
export type CollisionQuestionType = 'stride' | 'safeSpeed' | 'safeRate';
export type QuestionType = FlightQuestionType | CollisionQuestionType;
export type CollisionParameterKey = 'ballSpeed' | 'thickness' | 'tickRate' | 'bounce' | 'ball';

/** A value stated to the student, in display units. */
export interface Given {
  /** `falls` states that the target is released at launch. Its value is 1. */
  key: ExperimentParameterKey | CollisionParameterKey | 'falls';
  value: number;
  unit: string;
}

export interface FlightQuestionScene {
  kind: 'flight';
  config: ExperimentConfig;
  step: LessonStep;
}

export interface CollisionQuestionScene {
  kind: 'collision';
  values: ParameterValues;
  /** The parameter that the answer sets. */
  answerParameterKey?: CollisionParameterKey;
}

/** A step with one student's values. */
export interface TaskVariant {
  givens: Given[];
  scene: FlightQuestionScene | CollisionQuestionScene;
}

export interface PredictionVariant extends TaskVariant {
  problem: NumericProblem;
}

export interface StepText {
  question: string;
  explanation: string;
}

export interface ExplorationTask extends StepText {
  questionType: 'explore';
  variant: TaskVariant;
}

export interface PredictionTask extends StepText {
  questionType: QuestionType;
  unit: string;
  tolerance: number;
  isRandomized: boolean;
  /** Solving requires a numeric search, which can be slow. */
  requiresSearch: boolean;
  /** Whether the base values have an answer. If not, `getVariant` must not be called. */
  isSolvable(this: void): boolean;
  /** `studentNumber` 0 gets the base values. Each `retryIndex` gets another variant. */
  getVariant(this: void, studentNumber: number, retryIndex?: number): PredictionVariant;
}

export type LessonTask = ExplorationTask | PredictionTask;

/** A compiled lesson, which can be played, printed and graded. */
export interface Assignment {
  title: string;
  /** Included in result codes. It changes if and only if the graded values change. */
  tag: number;
  tasks: LessonTask[];
}

export function isPrediction(task: LessonTask): task is PredictionTask {
  return task.questionType !== 'explore';
}

export function getDefaultTolerance(questionType: LessonTask['questionType']): number {
  return questionType === 'angle' ? 1 : 2;
}

export function computeMargin(questionType: QuestionType, tolerance: number, answer: number): number {
  // The minimum margin lets an expected answer of 0 be matched.
  return questionType === 'angle' ? tolerance : Math.max(0.0005, (Math.abs(answer) * tolerance) / 100);
}
