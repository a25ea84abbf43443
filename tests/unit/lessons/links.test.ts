import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MAX_UNPACKED_BYTES,
  extractPackedLesson,
  packLesson,
  unpackLesson,
} from '@/features/lessons/codes/lesson-link';
import { packBytes } from '@/codecs/packing';
import { LESSON_LIMITS } from '@/features/lessons/model/lesson-schema';
import { CLIFF_QUERY, createLesson, createStep } from '../../support/lessons/factories';

const lesson = createLesson(
  createStep('range', CLIFF_QUERY, { question: '<b>얼마나</b> weit? 🎯', unlockedControls: ['speed'] }),
);
const packedLesson = packLesson(lesson);
const packJson = (value) => packBytes(new TextEncoder().encode(JSON.stringify(value)));

describe('a lesson link', () => {
  it('round-trips a lesson, and is extracted from an embed code', () => {
    expect(unpackLesson(packedLesson)).toEqual(lesson);
    expect(
      extractPackedLesson(
        `<iframe src="https://school.example/#/lessons/do?embed=1&amp;l=${packedLesson}" title="x">`,
      ),
    ).toBe(packedLesson);
  });

  it('reads version 1', () => {
    const row = ['range', CLIFF_QUERY, 2, true, [], [], '', ''];
    expect(unpackLesson(packJson([1, 1, 'Off the cliff', [row]]))).toEqual(
      createLesson(createStep('range', CLIFF_QUERY)),
    );
  });

  it('round-trips the longest allowed lesson', () => {
    const text = '포'.repeat(LESSON_LIMITS.text);
    const longest = createLesson(
      ...Array(LESSON_LIMITS.steps).fill(
        createStep('range', CLIFF_QUERY, { question: text, explanation: text }),
      ),
    );
    expect(unpackLesson(packLesson(longest))).toEqual(longest);
  });

  it.each([
    ['truncated', packedLesson.slice(0, -1)],
    ['newer', packJson([3, { anything: true }])],
    ['damaged', packBytes(new Uint8Array([255, 0, 1]))],
    ['damaged', packLesson(createLesson())],
    ['damaged', packLesson(createLesson(createStep('colour', CLIFF_QUERY)))],
    ['damaged', packLesson(createLesson(createStep('range', 'speed=-10')))],
    [
      'tooLarge',
      packLesson(createLesson(...Array(LESSON_LIMITS.steps + 1).fill(createStep('range', CLIFF_QUERY)))),
    ],
    ['tooLarge', packLesson({ ...lesson, title: 'x'.repeat(LESSON_LIMITS.title + 1) })],
    ['tooLarge', packBytes(new Uint8Array(MAX_UNPACKED_BYTES + 1))],
  ])('is rejected as %s (case %#)', (expectedError, text) => {
    expect(unpackLesson(text)).toBe(expectedError);
  });

  it('rejects any other JSON without throwing', async () => {
    const rowsArbitrary = fc.array(fc.array(fc.jsonValue(), { maxLength: 9 }), { maxLength: 2 });
    await fc.assert(
      fc.property(
        fc.oneof(
          fc.jsonValue(),
          rowsArbitrary.map((steps) => [1, 1, '', steps]),
        ),
        (value) => {
          expect(unpackLesson(packJson(value))).toBeTypeOf('string');
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });
});
