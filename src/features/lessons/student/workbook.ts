import { useState } from 'react';
import { useRecords } from '@/storage/hooks';
import { createId, type Records } from '@/storage/records';
import { studentAnswers, type AnswerState } from '../model/collections';
import { encodeResult, type StudentResult } from '../codes/result-code';
import { isPrediction, type Assignment } from '../tasks/task';

const EMPTY_ANSWER_STATE: AnswerState = {
  draft: '',
  attemptCount: 0,
  isSolved: false,
  firstAnswer: null,
  latestAnswer: null,
};

interface Workbook {
  /** One per step. */
  answerStates: AnswerState[];
  saveAnswerState(this: void, stepIndex: number, answerState: AnswerState): void;
}

/**
 * Identifies one student's work on a lesson. On a shared computer, several workbooks may have one student
 * number.
 */
export interface WorkbookKey {
  studentNumber: number;
  /** Undefined for work from release 1. */
  workbookId?: string;
}

export interface StoredWorkbook extends WorkbookKey {
  answerStates: AnswerState[];
  /** 0 if unknown. */
  updatedAt: number;
}

/** Like the tag, the id counts only predictions, so that adding an exploration step does not change it. */
function getAnswerStateId(
  { tag, tasks }: Assignment,
  { studentNumber, workbookId }: WorkbookKey,
  stepIndex: number,
): string {
  const id = `${tag}/${studentNumber}/${tasks.slice(0, stepIndex).filter(isPrediction).length}`;
  return workbookId ? `${id}/${workbookId}` : id;
}

function getAnswerStates(
  records: Records<AnswerState>,
  assignment: Assignment,
  key: WorkbookKey,
): AnswerState[] {
  return assignment.tasks.map(
    (task, stepIndex) =>
      (isPrediction(task) && records.get(getAnswerStateId(assignment, key, stepIndex))) || EMPTY_ANSWER_STATE,
  );
}

export function isStarted({ attemptCount, draft }: AnswerState): boolean {
  return attemptCount > 0 || draft !== '';
}

/** Returns the workbook `key`. With `isPreview`, changes are kept in memory only. */
export function useWorkbook(assignment: Assignment, key: WorkbookKey, isPreview: boolean): Workbook {
  const storedRecords = useRecords(studentAnswers);
  const [previewRecords, setPreviewRecords] = useState<Records<AnswerState>>(new Map());
  return {
    answerStates: getAnswerStates(isPreview ? previewRecords : storedRecords, assignment, key),
    saveAnswerState(stepIndex, answerState) {
      const id = getAnswerStateId(assignment, key, stepIndex);
      if (isPreview) setPreviewRecords(new Map(previewRecords).set(id, answerState));
      else studentAnswers.put(id, { ...answerState, updatedAt: Date.now() });
    },
  };
}

/** The non-empty workbooks of `studentNumber`, most recent first. */
export function listWorkbooks(assignment: Assignment, studentNumber: number): StoredWorkbook[] {
  const answerStateIds = [...studentAnswers.records.keys()].filter((id) =>
    id.startsWith(`${assignment.tag}/${studentNumber}/`),
  );
  return [...new Set(answerStateIds.map((id) => id.split('/').slice(3).join('/') || undefined))]
    .map((workbookId) => {
      const answerStates = getAnswerStates(studentAnswers.records, assignment, { studentNumber, workbookId });
      return {
        studentNumber,
        workbookId,
        answerStates,
        updatedAt: Math.max(...answerStates.map(({ updatedAt = 0 }) => updatedAt)),
      };
    })
    .filter(({ answerStates }) => answerStates.some(isStarted))
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Returns a workbook with the answers in `result`, creating it if necessary. No other workbook changes. */
export function restoreWorkbook(assignment: Assignment, result: StudentResult): WorkbookKey {
  const { studentNumber, outcomes } = result;
  const existing = listWorkbooks(assignment, studentNumber).find(
    ({ answerStates }) => createResultCode(assignment, studentNumber, answerStates) === encodeResult(result),
  );
  if (existing) return { studentNumber, workbookId: existing.workbookId };

  const key = { studentNumber, workbookId: createId() };
  const predictionStepIndices = assignment.tasks.flatMap((task, stepIndex) =>
    isPrediction(task) ? [stepIndex] : [],
  );
  studentAnswers.update(
    predictionStepIndices.flatMap((stepIndex, index): [string, AnswerState][] => {
      const outcome = outcomes[index];
      if (!outcome) return [];
      // A code holds only the first answer, so feedback on a later attempt cannot be shown again.
      const latestAnswer = outcome.attemptCount === 1 ? outcome.firstAnswer : null;
      return [
        [
          getAnswerStateId(assignment, key, stepIndex),
          { ...outcome, draft: '', latestAnswer, updatedAt: Date.now() },
        ],
      ];
    }),
  );
  return key;
}

/**
 * The 0-based index of the current attempt. Each retry gets a new variant, since the previous solution was
 * shown.
 */
export function getRetryIndex({ attemptCount, latestAnswer }: AnswerState): number {
  return latestAnswer ? attemptCount - 1 : attemptCount;
}

export function createResultCode(
  { tag, tasks }: Assignment,
  studentNumber: number,
  answerStates: readonly AnswerState[],
): string {
  const outcomes = answerStates
    .filter((_, stepIndex) => tasks[stepIndex]?.questionType !== 'explore')
    .map(({ firstAnswer, attemptCount, isSolved }) => firstAnswer && { firstAnswer, attemptCount, isSolved });
  return encodeResult({ tag, studentNumber, outcomes });
}
