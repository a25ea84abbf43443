import { gradeClass } from '@/features/lessons/codes/class-results';
import { packLesson, unpackLesson } from '@/features/lessons/codes/lesson-link';
import { findCodes } from '@/features/lessons/codes/pasted-codes';
import { createBuiltInAssignment, createBuiltInLesson } from '@/features/lessons/built-in/built-in-lessons';
import { compileLesson } from '@/features/lessons/tasks/flight-task';
import { createCsvRows } from '@/features/lessons/teacher/results-csv';
import { formatCsv } from '@/codecs/csv';
import { createCode, createLesson, createStep } from '../../support/lessons/factories';
import { createCalculationCase, createInteractionCase } from '../harness/case-factories';

const LESSON_ID = 'range-and-angle';
const createDefaultAssignment = () => createBuiltInAssignment(LESSON_ID, 'en');
const createDragAssignmentFactory = (wind) => () =>
  compileLesson(createLesson(createStep('angle', `speed=25&angle=30&air=1&object=football&wind=${wind}`)));

/** Returns a chat log with one code per student. Half of the answers are incorrect. */
function createChatLog(assignment, studentCount) {
  const createLine = (studentNumber) =>
    `[10:31] Student: ${createCode(assignment, studentNumber, ({ answers }) => answers[0] * (studentNumber % 2 ? 1 : 0.8))}`;
  return Array.from({ length: studentCount }, (_, index) => createLine(index + 1)).join('\n');
}

/** `createAssignment` runs in each iteration, so that no variant is cached. */
function createGradingCase(name, createAssignment, studentCount, limitMs) {
  return createCalculationCase({
    name,
    prepare: () => createChatLog(createAssignment(), studentCount),
    work: (chatLog) => gradeClass(createAssignment(), findCodes(chatLog)),
    maxValue: limitMs,
  });
}

function createOpenLinkCase(copyCount) {
  const prepare = () => {
    const lesson = createBuiltInLesson(LESSON_ID, 'en');
    return packLesson({ ...lesson, steps: Array(copyCount).fill(lesson.steps).flat() });
  };
  return createCalculationCase({
    name: `Lessons: open a link of ${5 * copyCount} steps`,
    prepare,
    work: (link) => compileLesson(unpackLesson(link)),
  });
}

const MAX_DRAG_QUERY = 'speed=2000&height=10000&air=1&density=100&mass=0.001&diameter=5&cd=2';

/** Uses the search limit of the student page. */
function createMaxDragCase(name, configQuery) {
  return createCalculationCase({
    name,
    prepare: () => packLesson(createLesson(...Array(50).fill(createStep('angle', configQuery)))),
    work: (link) => compileLesson(unpackLesson(link), 1),
  });
}

export default [
  createGradingCase('Lessons: grade 400 codes', createDefaultAssignment, 400, 100),
  createGradingCase('Lessons: grade 4,000 codes', createDefaultAssignment, 4000, 1000),
  createGradingCase(
    'Lessons: grade 400 codes, with drag',
    () => createBuiltInAssignment('air-resistance', 'en'),
    400,
    100,
  ),
  createGradingCase(
    'Lessons: grade 400 codes, aiming through drag',
    createDragAssignmentFactory(0),
    400,
    100,
  ),
  createGradingCase(
    'Lessons: grade 400 codes, aiming into a wind',
    createDragAssignmentFactory(-5),
    400,
    100,
  ),
  createCalculationCase({
    name: 'Lessons: CSV of 400 students',
    prepare: () =>
      gradeClass(createDefaultAssignment(), findCodes(createChatLog(createDefaultAssignment(), 400))),
    work: (results) => formatCsv(createCsvRows(results, 'en'), '.'),
  }),
  createOpenLinkCase(1),
  createOpenLinkCase(10),
  createMaxDragCase('Lessons: open 50 aims through the stiffest drag', MAX_DRAG_QUERY),
  createMaxDragCase('Lessons: refuse 50 aims through the stiffest drag', `${MAX_DRAG_QUERY}&targetx=100`),
  {
    name: 'Lessons: paste 400 codes, to the painted table',
    run(harness) {
      const chatLog = createChatLog(createDefaultAssignment(), 400);
      async function pasteCodes(page) {
        // Simulates a paste: one value change and one input event.
        await page.$eval(
          'textarea',
          (textarea, text) => {
            textarea.setRangeText(text);
            textarea.dispatchEvent(new Event('input', { bubbles: true }));
          },
          chatLog,
        );
        await page.waitForSelector('tbody tr', { state: 'attached' });
      }
      return createInteractionCase({ route: `#/lessons/${LESSON_ID}/results`, act: pasteCodes }).run(harness);
    },
  },
];
