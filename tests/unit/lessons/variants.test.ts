import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_LESSON_IDS, createBuiltInAssignment } from '@/features/lessons/built-in/built-in-lessons';
import { gradeAnswer } from '@/features/lessons/tasks/grading';
import { formatQuestion } from '@/features/lessons/components/format';
import { runExperiment } from '@/experiment/model/experiment';
import { parseAnswer, CLIFF_QUERY, createTask } from '../../support/lessons/factories';

const STUDENT_NUMBERS = Array.from({ length: 40 }, (_, index) => index + 1);
const getGivenValues = ({ givens }) => givens.map(({ value }) => value);

/** Verifies each answer by running the experiment with it. */
function expectSolved({ scene: { config }, problem }, questionType) {
  expect(problem.answers.length).toBeGreaterThan(0);
  for (const answer of problem.answers) {
    const { mainShot, approach } = runExperiment(
      questionType in { speed: 0, angle: 0 } ? { ...config, [questionType]: answer } : config,
    );
    const { impact, apex } = mainShot.flight;
    const results = { range: impact?.x, time: impact?.t, height: apex?.y };
    if (questionType in results) expect(results[questionType]).toBeCloseTo(answer, 6);
    else expect(Math.hypot(approach.offset.x, approach.offset.y)).toBeLessThan(1e-4);
  }
}

describe('variants', () => {
  it('gives 40 students distinct values near the base values', () => {
    const variantValues = STUDENT_NUMBERS.map((studentNumber) =>
      getGivenValues(createTask('range', CLIFF_QUERY).getVariant(studentNumber)),
    );
    expect(new Set(variantValues.map(([speed]) => speed)).size).toBe(40);
    for (const [speed, angle, height, gravity] of variantValues) {
      expect(Math.abs(speed - 25)).toBeLessThanOrEqual(4);
      expect(Math.abs(angle - 35)).toBeLessThanOrEqual(8);
      expect(Math.abs(height - 20)).toBeLessThan(5);
      expect(gravity).toBe(9.8);
    }
  });

  it('keeps the values and tags that existing links and answer keys depend on', () => {
    expect(
      [1, 2, 20315].map((studentNumber) =>
        getGivenValues(createTask('range', CLIFF_QUERY).getVariant(studentNumber)),
      ),
    ).toMatchInlineSnapshot(`
      [
        [
          26.4,
          31,
          23.2,
          9.8,
        ],
        [
          21.4,
          37,
          17.8,
          9.8,
        ],
        [
          21.6,
          42,
          20.6,
          9.8,
        ],
      ]
    `);
    expect(BUILT_IN_LESSON_IDS.map((id) => createBuiltInAssignment(id, 'en').tag)).toMatchInlineSnapshot(`
      [
        57908,
        230680,
        41511,
        667990,
        141751,
        623231,
      ]
    `);
  });

  it('changes the values on a retry, unless the step is not randomized', () => {
    expect(getGivenValues(createTask('range', CLIFF_QUERY).getVariant(7, 1))).not.toEqual(
      getGivenValues(createTask('range', CLIFF_QUERY).getVariant(7)),
    );
    expect(
      getGivenValues(createTask('range', CLIFF_QUERY, { isRandomized: false }).getVariant(7, 1)),
    ).toEqual([25, 35, 20, 9.8]);
  });

  it('does not vary an angle of 0 or the dropped ball’s speed of 0', () => {
    const { config } = createTask('time', 'speed=15&angle=0&height=25&speed2=0&angle2=0').getVariant(9).scene;
    expect(config).toMatchObject({ angle: 0, extras: [{ speed: 0, angle: 0 }] });
  });

  it('is solvable for every student if the base values are solvable', async () => {
    const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
    const valuesArbitrary = fc.record({
      speed: createIntegerArbitrary(1, 60),
      angle: createIntegerArbitrary(-30, 90),
      height: createIntegerArbitrary(0, 30),
      landing: fc.constantFrom(0, 0, 5),
      air: fc.constantFrom(0, 1),
      wind: fc.constantFrom(0, 0, 0, -8),
      object: fc.constantFrom('cannonball', 'shuttlecock'),
    });
    const extraQueryArbitrary = fc.constantFrom(
      '',
      '&targetx=30&targety=8',
      '&targetx=30&targety=20&falls=1',
      '&wallx=10&wallheight=4',
    );
    const questionTypeArbitrary = fc.constantFrom('range', 'time', 'height', 'speed', 'angle');
    await fc.assert(
      fc.property(
        valuesArbitrary,
        extraQueryArbitrary,
        questionTypeArbitrary,
        createIntegerArbitrary(1, 99_999),
        (config, extraQuery, questionType, studentNumber) => {
          const task = createTask(questionType, new URLSearchParams(config).toString() + extraQuery);
          fc.pre(task.isSolvable());
          expectSolved(task.getVariant(studentNumber), questionType);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each(['-', '−', '–'])('finds a downward angle written with %s', (minus) => {
    const task = createTask('range', 'speed=25&angle=-20&height=30', { question: `At ${minus}20°.` });
    expect(task.question).toBe('At {angle}.');
  });

  it('replaces the base values in a question with the student’s values', () => {
    const question =
      'At 25,0 m/s and 35 degrees from 20 m, past a 120 m mast and a car doing 20 m/s. {Gravity} {x}';
    const task = createTask('range', CLIFF_QUERY, { question });
    expect(task.question).toMatch(/^At \{speed\} and \{angle\} from \{height\}, past a 120 m mast/);
    const [speed, angle, height] = getGivenValues(task.getVariant(3));
    expect(formatQuestion(task, task.getVariant(3).givens, 'en').replaceAll('\u00a0', ' ')).toBe(
      `At ${speed} m/s and ${angle}° from ${height} m, past a 120 m mast and a car doing 20 m/s. 9.8 m/s² {x}`,
    );
  });
});

describe.each(BUILT_IN_LESSON_IDS)('the built-in lesson %s', (id) => {
  it('grades every student’s answer as correct at three significant digits', () => {
    for (const task of createBuiltInAssignment(id, 'en').tasks.filter(
      ({ questionType }) => questionType !== 'explore',
    )) {
      for (const variant of STUDENT_NUMBERS.map((studentNumber) => task.getVariant(studentNumber))) {
        if (variant.scene.kind === 'flight') expectSolved(variant, task.questionType);
        const inputText = variant.problem.answers[0].toPrecision(3);
        expect(gradeAnswer(variant.problem, parseAnswer(inputText)).gradeResult).toBe('correct');
      }
    }
  });

  it.each(['en', 'ko', 'de'])('has complete text in %s, and the same tag', (language) => {
    const { tag, tasks } = createBuiltInAssignment(id, language);
    expect(tag).toBe(createBuiltInAssignment(id, 'en').tag);
    for (const task of tasks) {
      const { givens } = task.variant ?? task.getVariant(1);
      expect(formatQuestion(task, givens, language) + task.explanation).not.toMatch(
        /[{}]|question\d|explanation\d/,
      );
    }
  });
});
