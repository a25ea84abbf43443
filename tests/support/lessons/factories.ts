import { encodeResult } from '@/features/lessons/codes/result-code';
import { createAnswer } from '@/features/lessons/tasks/answer';
import { createFlightTask } from '@/features/lessons/tasks/flight-task';
import { gradeAnswer } from '@/features/lessons/tasks/grading';

export const CLIFF_QUERY = 'speed=25&angle=35&height=20';

export function createStep(questionType, configQuery, changes = {}) {
  return {
    question: '',
    explanation: '',
    configQuery,
    questionType,
    tolerance: 2,
    isRandomized: true,
    unlockedControls: [],
    hiddenReadouts: [],
    ...changes,
  };
}

export function createLesson(...steps) {
  return { title: 'Off the cliff', seed: 1, steps };
}

export function createTask(questionType, configQuery, changes) {
  return createFlightTask(createStep(questionType, configQuery, changes), 1);
}

export function parseAnswer(inputText) {
  return createAnswer(Number(inputText), inputText);
}

/** Grades `inputText` against the base values of `task`. */
export function gradeBaseVariant(task, inputText) {
  return gradeAnswer(task.getVariant(0).problem, parseAnswer(inputText));
}

/** Returns a student's result code. `chooseAnswer` returns the first answer to each problem. */
export function createCode(assignment, studentNumber, chooseAnswer = (problem) => problem.answers[0]) {
  const outcomes = assignment.tasks
    .filter((task) => task.questionType !== 'explore')
    .map((task) => chooseAnswer(task.getVariant(studentNumber).problem))
    .map((value) => ({ firstAnswer: parseAnswer(value.toFixed(2)), attemptCount: 1, isSolved: true }));
  return encodeResult({ tag: assignment.tag, studentNumber, outcomes });
}
