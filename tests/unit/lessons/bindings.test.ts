import { describe, expect, it } from 'vitest';
import { packLesson, unpackLesson } from '@/features/lessons/codes/lesson-link';
import { createBuiltInAssignment } from '@/features/lessons/built-in/built-in-lessons';
import { createAnswer } from '@/features/lessons/tasks/answer';
import {
  compileLesson,
  createRelease1Assignment,
  computeLessonTag,
} from '@/features/lessons/tasks/flight-task';
import { gradeAnswer } from '@/features/lessons/tasks/grading';
import { isPrediction } from '@/features/lessons/tasks/task';
import { applyStepChanges, createAddedStep } from '@/features/lessons/teacher/step-edits';
import { formatQuestion } from '@/features/lessons/components/format';
import { findZeroCrossings } from '@/physics/flight-path';
import { sampleFlight, solveFlight } from '@/physics/projectile';
import release1 from '../../fixtures/release-1/lesson-variants.json';
import {
  parseAnswer,
  CLIFF_QUERY,
  createLesson,
  createStep,
  createTask,
} from '../../support/lessons/factories';

const STUDENT_NUMBERS = Array.from({ length: 40 }, (_, index) => index + 1);
const FIXTURE_ATTEMPTS = [
  [1, 0],
  [17, 0],
  [30, 2],
];

function formatVariant({ givens, problem }) {
  const values = givens
    .filter(({ key }) => key !== 'falls')
    .map(({ key, value }) => `${key}=${Number(value.toPrecision(9))}`);
  return `${values.join('&')} -> ${problem.answers.map((answer) => Number(answer.toPrecision(7))).join(', ')}`;
}

function createSnapshot({ tag, tasks }) {
  const variants = tasks
    .filter(isPrediction)
    .flatMap((task) =>
      FIXTURE_ATTEMPTS.map(([studentNumber, retryIndex]) =>
        formatVariant(task.getVariant(studentNumber, retryIndex)),
      ),
    );
  return { tag, variants };
}

function findVariedKeys(task) {
  const variants = STUDENT_NUMBERS.map((studentNumber) => task.getVariant(studentNumber).givens);
  return task
    .getVariant(0)
    .givens.filter(({ value }, index) => variants.some((givens) => givens[index].value !== value))
    .map(({ key }) => key);
}

describe('release 1 lessons', () => {
  it.each(release1.builtIn)('$id keeps its variants and tag in each language', ({ id, ...expected }) => {
    for (const language of ['en', 'ko', 'de'])
      expect(createSnapshot(createBuiltInAssignment(id, language))).toEqual(expected);
  });

  it.each(release1.links)('$name keeps its variants and tag', ({ link, tag, variants }) => {
    const lesson = unpackLesson(link);
    expect(createSnapshot(compileLesson(lesson))).toEqual({ tag, variants });
    expect(unpackLesson(packLesson(lesson))).toEqual(lesson);
    expect(createRelease1Assignment(lesson)).toBeUndefined();
  });

  it('with unbound numbers get a new tag, and keep the old variants under the old tag', () => {
    const { link, tag, variants } = release1.unboundNumbers;
    const lesson = unpackLesson(link);
    expect(compileLesson(lesson).tag).not.toBe(tag);
    expect(createSnapshot(createRelease1Assignment(lesson))).toEqual({ tag, variants });
  });

  it('with a target that is hit keep everything but its position', () => {
    const { link, tag, variants } = release1.hitTarget;
    const omitTarget = (variant) => variant.replace(/targetx=[\d.]+/, '');
    const snapshot = createSnapshot(compileLesson(unpackLesson(link)));
    expect(snapshot.tag).toBe(tag);
    expect(snapshot.variants.map(omitTarget)).toEqual(variants.map(omitTarget));
  });
});

describe('a question with an unbound number', () => {
  it('grades student 17 against the numbers in the text', () => {
    const [task] = compileLesson(unpackLesson(release1.unboundNumbers.link)).tasks;
    expect(gradeAnswer(task.getVariant(17).problem, parseAnswer('3.96')).gradeResult).toBe('correct');
  });

  it.each([
    ['A plane flies at 500 km/h.', 'speed=138.89&angle=0&height=20', []],
    ['20미터 절벽에서 {speed}로 던집니다.', CLIFF_QUERY, ['speed']],
    [`{speed}, ${'1, '.repeat(30)}or 90 km/h`, CLIFF_QUERY, []],
    ['２０ｍ, {angle}', CLIFF_QUERY, ['angle']],
    ['A twenty-metre cliff, 25 m/s, 35°', CLIFF_QUERY, ['speed', 'angle']],
    ['Aus zwanzig Metern Höhe mit {speed}', CLIFF_QUERY, ['speed']],
    ['이십 미터 절벽에서 {speed}', CLIFF_QUERY, ['speed']],
    ['At 25 m/s (about 55 mph) and {angle}', CLIFF_QUERY, ['angle']],
    ['At 25 m/s (90 km/h) and {angle}', CLIFF_QUERY, ['angle']],
    ['At 25 metres a second and {angle}', 'speed=25&angle=35&height=25', ['angle']],
    ['초속 25 m, {angle}', 'speed=25&angle=35&height=25', ['angle']],
    ['From 20 m at {speed}', `${CLIFF_QUERY}&wallx=20&wallheight=1`, ['speed']],
    ['At {speed}, to a green 81 yards away', `${CLIFF_QUERY}&targetx=81&targety=0`, []],
  ])('varies only bound parameters: %s', (question, configQuery, expectedKeys) => {
    expect(findVariedKeys(createTask('time', configQuery, { question }))).toEqual(expectedKeys);
  });
});

describe('a spelled-out number', () => {
  const findKeys = (text) =>
    findVariedKeys(createTask('time', CLIFF_QUERY, { question: `{speed}, ${text}` }));

  it.each([
    'at an angle of thirty-five.',
    'a metre',
    'ein Meter',
    'von einer zwanzigmeterhohen Klippe',
    'Der Winkel ist fünfunddreißig.',
    '높이 스무 미터 절벽에서',
    '열 미터',
    '각도는 삼십오입니다',
    '각도는 서른다섯이다',
  ])('is unbound in: %s', (text) => {
    expect(findKeys(text)).toEqual(['speed']);
  });

  it.each([
    'one ball and a second ball, often behind the canteen',
    'eine winzige Kugel oberhalb der Achterbahn',
    '공 하나가 천천히 둘레를 돕니다',
  ])('is not found in: %s', (text) => {
    expect(findKeys(text)).toEqual(['speed', 'angle', 'height']);
  });
});

describe('a target that is not aimed at', () => {
  const createVariantConfigs = (configQuery) =>
    STUDENT_NUMBERS.map(
      (studentNumber) => createTask('time', configQuery).getVariant(studentNumber).scene.config,
    );

  it('is hit in every variant if the base shot hits it', () => {
    for (const config of createVariantConfigs('speed=39.17&angle=40&height=400&targetx=359&targety=0'))
      expect(Math.abs(solveFlight(config).impact.x - config.target.x)).toBeLessThan(0.2);
  });

  it.each([
    ['raised', `${CLIFF_QUERY}&targetx=40&targety=29.31`],
    ['falling', 'speed=25&angle=45&targetx=24&targety=24&falls=1'],
  ])('is hit in every variant when %s', (_, query) => {
    for (const config of createVariantConfigs(query)) {
      const { x, y, falls } = config.target;
      const flight = solveFlight(config);
      const [time] = findZeroCrossings(flight, (sample) => sample.x - x);
      expect(sampleFlight(flight, time).y).toBeCloseTo(falls ? y - 4.9 * time * time : y, 1);
    }
  });

  it('is missed on the same side in every variant', () => {
    for (const config of createVariantConfigs(`${CLIFF_QUERY}&targetx=85&targety=0`))
      expect(solveFlight(config).impact.x).toBeLessThan(config.target.x - 1);
  });
});

it('states in the default question that the target falls', () => {
  const readQuestion = (configQuery) => {
    const task = createTask('angle', configQuery);
    return formatQuestion(task, task.getVariant(1).givens, 'en');
  };
  expect(readQuestion('speed=28&targetx=30&targety=18&falls=1')).toMatch(/target starts to fall/);
  expect(readQuestion('speed=28&targetx=30&targety=18')).not.toMatch(/fall/);
});

describe('editing steps', () => {
  it('varies the launch height of a max height step once its problem is edited', () => {
    const steps = [createStep('height', CLIFF_QUERY)];
    const reworded = applyStepChanges(steps, 0, { question: 'How high?' });
    expect(computeLessonTag(createLesson(reworded))).toBe(computeLessonTag(createLesson(...steps)));
    const edited = createLesson(
      applyStepChanges([createStep('range', CLIFF_QUERY)], 0, { questionType: 'height' }),
    );
    const { tag, tasks } = compileLesson(unpackLesson(packLesson(edited)));
    expect(findVariedKeys(tasks[0])).toEqual(['speed', 'angle', 'height']);
    expect(tag).not.toBe(computeLessonTag(createLesson(...steps)));
  });

  it('gives each added step different values, also after packing into a link', () => {
    const steps = [createStep('range', CLIFF_QUERY)];
    while (steps.length < 10) steps.push(createAddedStep(steps, steps[0]));
    const { tasks } = compileLesson(unpackLesson(packLesson(createLesson(...steps))));
    for (const studentNumber of STUDENT_NUMBERS)
      expect(new Set(tasks.map((task) => task.getVariant(studentNumber).scene.config.speed)).size).toBe(
        steps.length,
      );
  });
});

it.each([
  ['8.10e1', 81, 1],
  ['2.5×10^1', 25, 0],
  ['250 cm', 2.5, 2],
  ['0.0810 km', 81, 1],
  ['10²', 100, 0],
])('keeps the precision of the answer %s', (inputText, value, decimals) => {
  expect(createAnswer(value, inputText, 'en', 'm')).toEqual({ value, decimals });
});
