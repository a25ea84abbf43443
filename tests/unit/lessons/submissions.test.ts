import { describe, expect, it } from 'vitest';
import { gradeClass } from '@/features/lessons/codes/class-results';
import { findCodes } from '@/features/lessons/codes/pasted-codes';
import { encodeResult } from '@/features/lessons/codes/result-code';
import { compileLesson } from '@/features/lessons/tasks/flight-task';
import { createCsvRows } from '@/features/lessons/teacher/results-csv';
import {
  parseAnswer,
  CLIFF_QUERY,
  createCode,
  createLesson,
  createStep,
} from '../../support/lessons/factories';

const assignment = compileLesson(createLesson(createStep('range', CLIFF_QUERY)));
const [firstCode, secondCode] = [7, 12].map((studentNumber) => createCode(assignment, studentNumber));
const gradeText = (text) => gradeClass(assignment, findCodes(text));

describe.each([
  ['a hyphen after the prefix', (code) => code.replace('PA', 'PA-')],
  ...['.', '_', '/', ' - ', ':'].map((separator) => [
    `"${separator}" for hyphens`,
    (code) => code.replaceAll('-', separator),
  ]),
  ['dots throughout', (code) => code.replace('PA', 'PA-').replaceAll('-', '.')],
])('a code with %s', (_, reformatCode) => {
  it('is counted with its name', () => {
    expect(gradeText(`Ada ${reformatCode(firstCode)}\n${reformatCode(secondCode)} Ben`)).toMatchObject({
      rows: [
        { studentNumber: 7, label: 'Ada' },
        { studentNumber: 12, label: 'Ben' },
      ],
      rejections: [],
    });
  });

  it('is listed when it is truncated', () => {
    expect(gradeText(`${firstCode}\n${reformatCode(secondCode.slice(0, -2))}`).rejections).toMatchObject([
      { lineNumber: 2, reason: 'damagedCode' },
    ]);
  });
});

it.each([
  ['above', `Ada\n${firstCode}\nBen:\n${secondCode}`, ['Ada', 'Ben']],
  [
    'above, between blank lines',
    `Class 9b\n\nAda\n\n${firstCode}\n\nBen\n\n${secondCode}\nBye`,
    ['Ada', 'Ben'],
  ],
  ['above only one code', `Ada\n${firstCode}\n${secondCode}`, ['Ada', '']],
  ['above a message', `Ada\nmine: ${firstCode}\nBen\n${secondCode}`, ['Ada mine', 'Ben']],
  ['beside the previous code', `${firstCode} Ada\n${secondCode}`, ['Ada', '']],
  ['beside each code, under a header', `Name\tCode\nAda\t${firstCode}\nBen\t${secondCode}`, ['Ada', 'Ben']],
  ['below', `${firstCode}\nAda\n${secondCode}\nBen`, ['Ada', 'Ben']],
  ['above or below', `Class 9b\n${firstCode}\nAda\n${secondCode}\nCy`, ['Class 9b? / Ada?', 'Ada? / Cy?']],
  ['below only one code', `${firstCode}\nAda\n\n${secondCode}`, ['', '']],
])('assigns names that are %s', (_, text, expectedLabels) => {
  expect(gradeText(text).rows.map(({ label }) => label)).toEqual(expectedLabels);
});

describe('the CSV', () => {
  it.each([
    { tolerance: 10, isSolved: false, expected: ['Right', 1, 1] },
    { tolerance: 1, isSolved: true, expected: ['Too high', 1, 0] },
  ])('agrees with the grade after the tolerance becomes $tolerance', ({ tolerance, isSolved, expected }) => {
    const edited = compileLesson(
      createLesson(createStep('range', CLIFF_QUERY, { isRandomized: false, tolerance })),
    );
    const outcomes = [{ firstAnswer: parseAnswer('85.00'), attemptCount: 1, isSolved }];
    const codes = findCodes(encodeResult({ tag: edited.tag, studentNumber: 7, outcomes }));
    expect(createCsvRows(gradeClass(edited, codes), 'en')[1].slice(5, 8)).toEqual(expected);
  });

  it('flags rows with the same class number', () => {
    const results = gradeText([firstCode, createCode(assignment, 7, () => 5), secondCode].join('\n'));
    expect(createCsvRows(results, 'en').map((row) => row.at(-1))).toEqual(['Same number', 1, 1, 0]);
  });
});
