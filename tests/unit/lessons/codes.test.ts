import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeClass } from '@/features/lessons/codes/class-results';
import { findCodes, MAX_CODES, MAX_PASTE_LENGTH } from '@/features/lessons/codes/pasted-codes';
import { encodeResult } from '@/features/lessons/codes/result-code';
import { createAnswer } from '@/features/lessons/tasks/answer';
import { compileLesson } from '@/features/lessons/tasks/flight-task';
import { createCsvRows } from '@/features/lessons/teacher/results-csv';
import { formatCsv } from '@/codecs/csv';
import {
  parseAnswer,
  CLIFF_QUERY,
  createCode,
  createLesson,
  createStep,
} from '../../support/lessons/factories';

const lesson = createLesson(
  createStep('range', CLIFF_QUERY),
  createStep('explore', CLIFF_QUERY),
  createStep('time', CLIFF_QUERY),
);
const assignment = compileLesson(lesson);
const [code1, code2, code13] = [1, 2, 13].map((studentNumber) => createCode(assignment, studentNumber));
const createMisconceptionChooser = (expectedType) => (problem) =>
  problem.getMisconceptions().find(({ type }) => type === expectedType).value;
const gradeText = (text) => gradeClass(assignment, findCodes(text));
const getStudentNumbers = (text) => gradeText(text).rows.map(({ studentNumber }) => studentNumber);

describe('a result code', () => {
  it('round-trips any result', async () => {
    const firstAnswer = fc
      .double({ min: -999_999_999, max: 999_999_999, noNaN: true })
      .map((value) => createAnswer(value, ''));
    const outcomeArbitrary = fc.record({
      firstAnswer,
      attemptCount: fc.integer({ min: 1, max: 7 }),
      isSolved: fc.boolean(),
    });
    const resultArbitrary = fc.record({
      tag: fc.nat(2 ** 20 - 1),
      studentNumber: fc.nat(99_999),
      outcomes: fc.array(fc.option(outcomeArbitrary), { maxLength: 50, size: 'max' }),
    });
    await fc.assert(
      fc.property(resultArbitrary, (result) => {
        expect(findCodes(encodeResult(result)).map((code) => code.result)).toEqual([result]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('keeps its format', () => {
    const result = {
      tag: 1234,
      studentNumber: 7,
      outcomes: [{ firstAnswer: parseAnswer('81.05'), attemptCount: 2, isSolved: true }],
    };
    expect(encodeResult(result)).toMatchInlineSnapshot(`"PA7-0501-6JAC-7X9H-K0"`);
  });

  it('is reported as damaged after any substitution, deletion or truncation', () => {
    for (let index = 0; index < code13.length; index++) {
      if (code13[index] === '-') continue;
      const substituted =
        code13.slice(0, index) + (code13[index] === '7' ? '8' : '7') + code13.slice(index + 1);
      const truncated = index > 4 ? [code13.slice(0, index)] : [];
      for (const damaged of [substituted, code13.slice(0, index) + code13.slice(index + 1), ...truncated]) {
        const { rows, rejections } = gradeText(`${code1}\nCy: ${damaged}\n${code2}`);
        expect(
          rows.map(({ studentNumber }) => studentNumber),
          damaged,
        ).toEqual([1, 2]);
        expect(rejections, damaged).toMatchObject([{ lineNumber: 2, label: 'Cy', reason: 'damagedCode' }]);
      }
    }
  });
});

describe('pasted codes', () => {
  it.each([
    [
      'a chat',
      `[10:31] Paisley: here it is ${code1}!\n\n[10:32] Papa7: *${code2}* thx\n철수: ${code13}입니다`,
    ],
    [
      'a spreadsheet',
      `\ufeffName\tCode\tPhone\r\nA\t"${code1}"\t010-1234-5678\r\n\t\r\nB\t${code2}\t2027-01-04\rC;${code13};`,
    ],
    ['one line', `${code1},${code2} ${code13}`],
    ['no gaps', code1 + code2 + code13],
    ['lower case', `${code1}\n${code2}\n${code13}`.toLowerCase()],
    [
      'dashes, spaces or nothing for hyphens',
      `${code1.replaceAll('-', '–')}\n${code2.replaceAll('-', ' ')}\n${code13.replaceAll('-', '')}`,
    ],
    ['O and l for 0 and 1', `${code1}\n${code2}\n${code13}`.replaceAll('0', 'O').replaceAll('1', 'l')],
    [
      'full-width letters',
      `${code1}\n${code2}\n${code13}`.replaceAll(/[!-~]/g, (character) =>
        String.fromCharCode(character.charCodeAt(0) + 0xfee0),
      ),
    ],
    ['a wrapped reply', `> ${code1.slice(0, 9)}\n> ${code1.slice(9)}\n${code2}-Ben\n\u200e${code13}\u200b`],
  ])('are read from %s', (_, text) => {
    expect(getStudentNumbers(text)).toEqual([1, 2, 13]);
    expect(gradeText(text).rejections).toEqual([]);
  });

  it('merges duplicates, and keeps a student’s later answers', () => {
    const [{ result }] = findCodes(code1);
    const partialCode = encodeResult({ ...result, outcomes: [result.outcomes[0], null] });
    const { rows, duplicateCount } = gradeText(`Ada ${partialCode}\n${code1}\n${partialCode}`);
    expect(duplicateCount).toBe(2);
    expect(rows).toMatchObject([
      {
        label: 'Ada',
        hasDuplicateNumber: false,
        outcomes: [{ gradeResult: 'correct' }, { gradeResult: 'correct' }],
      },
    ]);
  });

  it('shows both names when two people submit one code', () => {
    expect(gradeText(`Ada ${code1}\nBen ${code1}\nAda ${code1}`).rows).toMatchObject([
      { label: 'Ada / Ben' },
    ]);
  });

  it('keeps and flags two different sets of answers under one number', () => {
    expect(gradeText(`${code1}\n${createCode(assignment, 1, () => 5)}`).rows).toMatchObject([
      { hasDuplicateNumber: true },
      { hasDuplicateNumber: true },
    ]);
  });

  it('rejects a code from another lesson, but not from a reworded version', () => {
    const otherLessonCode = createCode(compileLesson({ ...lesson, seed: 2 }), 2);
    const rewordedLessonCode = createCode(
      compileLesson({
        ...lesson,
        title: 'New',
        steps: lesson.steps.map((step) => ({ ...step, question: '?', tolerance: 5 })),
      }),
      3,
    );
    const { rows, rejections } = gradeText(`${otherLessonCode}\n${rewordedLessonCode}`);
    expect(rejections).toMatchObject([{ lineNumber: 1, reason: 'otherLesson' }]);
    expect(rows).toMatchObject([{ studentNumber: 3 }]);
  });

  it('sorts the misconceptions by count', () => {
    const codes = ['gravityRoundedToTen', 'heightIgnored', 'heightIgnored'].map((expectedType, index) =>
      createCode(assignment, index + 1, createMisconceptionChooser(expectedType)),
    );
    expect(gradeText(codes.join('\n')).misconceptionCounts).toEqual([
      { type: 'heightIgnored', count: 4, stepNumbers: [1, 3] },
      { type: 'gravityRoundedToTen', count: 2, stepNumbers: [1, 3] },
    ]);
  });

  it('keeps a name as text in the CSV', () => {
    expect(formatCsv(createCsvRows(gradeText(`=1+1 ${code1}`), 'en'), '.').split('\r\n')[1]).toMatch(
      /^1,'=1\+1,2,[\d.]+,[\d.]+,Right,1,1,/,
    );
  });

  it('rejects input above MAX_CODES or MAX_PASTE_LENGTH', () => {
    expect(findCodes(`${code1}\n`.repeat(MAX_CODES))).toHaveLength(MAX_CODES);
    expect(findCodes(`${code1}\n`.repeat(MAX_CODES + 1))).toBe('tooMany');
    expect(findCodes(' '.repeat(MAX_PASTE_LENGTH + 1))).toBe('tooLong');
  });
});
