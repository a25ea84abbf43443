import { getRequiredItem } from '@/math/required-item';
import { gradeAnswer, type Grade, type MisconceptionType } from '../tasks/grading';
import { isPrediction, type Assignment, type PredictionTask } from '../tasks/task';
import type { FoundCode } from './pasted-codes';
import type { PredictionOutcome, StudentResult } from './result-code';

export type GradedOutcome = PredictionOutcome & Grade;

interface ResultRow {
  studentNumber: number;
  label: string;
  /** One per prediction. The grade is recomputed from the first answer. */
  outcomes: (GradedOutcome | null)[];
  /** Another row has the same student number and different first answers. */
  hasDuplicateNumber: boolean;
}

export interface RejectedCode extends FoundCode {
  reason: 'damagedCode' | 'otherLesson';
}

interface MisconceptionCount {
  type: MisconceptionType;
  /** The number of first answers that match `type`. `stepNumbers` is 1-based. */
  count: number;
  stepNumbers: number[];
}

export interface ClassResults {
  /** The 1-based step number of each prediction. */
  stepNumbers: number[];
  predictions: PredictionTask[];
  rows: ResultRow[];
  rejections: RejectedCode[];
  /** The number of codes that were merged into another code of the same student. */
  duplicateCount: number;
  /** Sorted by descending `count`. */
  misconceptionCounts: MisconceptionCount[];
}

const MAX_MERGED_LABEL_LENGTH = 100;

type LabeledResult = StudentResult & { label: string };

/** Whether `a` and `b` agree on every prediction that both answer, and so can come from one student. */
function haveSameFirstAnswers(a: LabeledResult, b: LabeledResult): boolean {
  return a.outcomes.every((outcome, index) => {
    const otherOutcome = b.outcomes[index];
    return !outcome || !otherOutcome || outcome.firstAnswer.value === otherOutcome.firstAnswer.value;
  });
}

function mergeResults(a: LabeledResult, b: LabeledResult): LabeledResult {
  const outcomes = a.outcomes.map((outcome, index) => {
    const otherOutcome = b.outcomes[index] ?? null;
    return (otherOutcome?.attemptCount ?? 0) > (outcome?.attemptCount ?? 0) ||
      (otherOutcome?.isSolved && !outcome?.isSolved)
      ? otherOutcome
      : outcome;
  });
  // Both labels are kept, so that a code submitted by two people is visible.
  const shouldKeepLabel = a.label.includes(b.label) || a.label.length > MAX_MERGED_LABEL_LENGTH;
  return {
    ...a,
    outcomes,
    label: shouldKeepLabel ? a.label : [a.label, b.label].filter(Boolean).join(' / '),
  };
}

function countMisconceptions(
  rows: readonly ResultRow[],
  stepNumbers: readonly number[],
): MisconceptionCount[] {
  const stepNumbersByType = new Map<MisconceptionType, number[]>();
  for (const { outcomes } of rows) {
    outcomes.forEach((outcome, index) => {
      const type = outcome?.misconception?.type;
      if (!type) return;
      const occurrences = stepNumbersByType.get(type) ?? [];
      occurrences.push(getRequiredItem(stepNumbers, index));
      stepNumbersByType.set(type, occurrences);
    });
  }
  return [...stepNumbersByType]
    .map(([type, occurrences]) => ({
      type,
      count: occurrences.length,
      stepNumbers: stepNumbers.filter((stepNumber) => occurrences.includes(stepNumber)),
    }))
    .sort((a, b) => b.count - a.count);
}

/**
 * The tolerance may have changed since the code was issued, so `isSolved` follows the regraded first answer.
 */
function gradeOutcome(
  outcome: PredictionOutcome,
  prediction: PredictionTask,
  studentNumber: number,
): GradedOutcome {
  const grade = gradeAnswer(prediction.getVariant(studentNumber).problem, outcome.firstAnswer);
  return {
    ...outcome,
    ...grade,
    isSolved: grade.gradeResult === 'correct' || (outcome.isSolved && outcome.attemptCount > 1),
  };
}

/** Whether `result` was issued by a lesson with the same problems as `assignment`. */
export function matchesAssignment(
  result: StudentResult | undefined,
  { tag, tasks }: Assignment,
): result is StudentResult {
  return result?.tag === tag && result.outcomes.length === tasks.filter(isPrediction).length;
}

export function createRejection(code: FoundCode): RejectedCode {
  return { ...code, reason: code.result ? 'otherLesson' : 'damagedCode' };
}

export function gradeClass(assignment: Assignment, codes: readonly FoundCode[]): ClassResults {
  const { tasks } = assignment;
  const predictions = tasks.filter(isPrediction);
  const stepNumbers = predictions.map((task) => tasks.indexOf(task) + 1);
  const resultsByStudent = new Map<number, LabeledResult[]>();
  const rejections: RejectedCode[] = [];
  for (const code of codes) {
    const { result, label } = code;
    if (!matchesAssignment(result, assignment)) {
      rejections.push(createRejection(code));
      continue;
    }
    const entry = { ...result, label };
    const entries = resultsByStudent.get(result.studentNumber) ?? [];
    const matchIndex = entries.findIndex((other) => haveSameFirstAnswers(other, entry));
    if (matchIndex < 0) entries.push(entry);
    else entries[matchIndex] = mergeResults(getRequiredItem(entries, matchIndex), entry);
    resultsByStudent.set(result.studentNumber, entries);
  }

  const createRow = (
    { studentNumber, label, outcomes }: LabeledResult,
    hasDuplicateNumber: boolean,
  ): ResultRow => ({
    studentNumber,
    label,
    hasDuplicateNumber,
    outcomes: outcomes.map(
      (outcome, index) =>
        outcome && gradeOutcome(outcome, getRequiredItem(predictions, index), studentNumber),
    ),
  });
  const rows = [...resultsByStudent.values()]
    .flatMap((entries) => entries.map((entry) => createRow(entry, entries.length > 1)))
    .sort((a, b) => a.studentNumber - b.studentNumber);
  const duplicateCount = codes.length - rejections.length - rows.length;
  return {
    stepNumbers,
    predictions,
    rows,
    rejections,
    duplicateCount,
    misconceptionCounts: countMisconceptions(rows, stepNumbers),
  };
}

export function countCorrectFirstAnswers(outcomes: readonly (GradedOutcome | null | undefined)[]): number {
  return outcomes.filter((outcome) => outcome?.gradeResult === 'correct').length;
}
