import { describe, expect, it } from 'vitest';
import { CLIFF_QUERY, gradeBaseVariant, createTask } from '../../support/lessons/factories';

const LEVEL_QUERY = 'speed=20&angle=30';
const TARGET_QUERY = 'speed=20&angle=45&targetx=30&targety=0';
const FALLING_TARGET_QUERY = 'speed=28&angle=0&targetx=30&targety=18&falls=1';

// The answers were calculated by hand from the textbook formulas, with g = 9.8.
describe('grading', () => {
  it.each([
    ['range', CLIFF_QUERY, '81.05', 'correct'],
    ['range', CLIFF_QUERY, '81', 'correct'],
    ['range', CLIFF_QUERY, '82.6', 'correct'],
    ['range', CLIFF_QUERY, '82.8', 'tooHigh'],
    ['range', CLIFF_QUERY, '75', 'tooLow'],
    ['range', CLIFF_QUERY, '59.93', 'heightIgnored'],
    ['range', CLIFF_QUERY, '60', 'heightIgnored'],
    ['range', CLIFF_QUERY, '71.64', 'sinCosSwapped'],
    ['range', CLIFF_QUERY, '79.76', 'gravityRoundedToTen'],
    ['range', CLIFF_QUERY, '79.8', 'gravityRoundedToTen'],
    ['range', CLIFF_QUERY, '29.96', 'ascentOnly'],
    ['range', CLIFF_QUERY, '-27.2', 'radians'],
    ['range', 'speed=25&angle=35', '49.36', 'radians'],
    ['range', 'speed=20&angle=30&gravity=1.62', '35.35', 'earthGravity'],
    ['range', 'speed=25&angle=35&air=1&object=football', '59.9', 'airIgnored'],
    ['range', 'speed=20&angle=90', '0', 'correct'],
    ['range', 'speed=30.48&angle=45&gravity=9.7536&units=ft', '312.5', 'correct'],
    ['time', LEVEL_QUERY, '2.0', 'correct'],
    ['time', LEVEL_QUERY, '2.00', 'gravityRoundedToTen'],
    ['time', LEVEL_QUERY, '1.02', 'ascentOnly'],
    ['time', LEVEL_QUERY, '3.53', 'sinCosSwapped'],
    ['time', 'speed=15&angle=0&height=20', '1.43', 'halfFactorOmitted'],
    ['height', CLIFF_QUERY, '30.5', 'correct'],
    ['height', CLIFF_QUERY, '10.5', 'heightIgnored'],
    ['speed', TARGET_QUERY, '17.15', 'correct'],
    ['speed', TARGET_QUERY, '17.32', 'gravityRoundedToTen'],
    ['speed', TARGET_QUERY, '24.25', 'ascentOnly'],
    ['angle', TARGET_QUERY, '23.7', 'correct'],
    ['angle', TARGET_QUERY, '66.3', 'correct'],
    ['angle', TARGET_QUERY, '0.413', 'radians'],
    ['angle', TARGET_QUERY, '47.3', 'tooLow'],
    ['angle', FALLING_TARGET_QUERY, '31', 'correct'],
    ['angle', FALLING_TARGET_QUERY, '59', 'sinCosSwapped'],
    ['angle', FALLING_TARGET_QUERY, '43.9', 'targetFallIgnored'],
  ])('%s for %s: %s is %s', (questionType, configQuery, inputText, expectedResult) => {
    expect(gradeBaseVariant(createTask(questionType, configQuery), inputText).gradeResult).toBe(
      expectedResult,
    );
  });

  it('ignores a misconception that gives the correct answer', () => {
    expect(gradeBaseVariant(createTask('range', LEVEL_QUERY), '35.6').gradeResult).toBe('correct');
  });

  it('computes a misconception’s path, which ends at the incorrect answer', () => {
    const task = createTask('range', CLIFF_QUERY);
    expect(gradeBaseVariant(task, '59.93').misconception.getPath()[0]).toMatchObject({ x: 0, y: 0 });
    for (const inputText of ['59.93', '71.64', '79.76', '29.96']) {
      expect(gradeBaseVariant(task, inputText).misconception.getPath().at(-1).x).toBeCloseTo(
        Number(inputText),
        1,
      );
    }
  });

  it.each([
    ['range', 'speed=20&angle=30&gravity=0'],
    ['time', 'speed=5&angle=30&landing=50'],
    ['range', 'speed=20&angle=30&wallx=10&wallheight=20'],
    ['angle', 'speed=10&angle=45&targetx=100&targety=0'],
    ['speed', 'speed=10&angle=10&targetx=10&targety=20'],
    ['speed', FALLING_TARGET_QUERY],
    ...['range', 'speed', 'angle'].map((questionType) => [
      questionType,
      'speed=25&angle=35&targetx=50&targety=0&wallx=0&wallheight=50',
    ]),
  ])('reports the %s of %s as unsolvable', (questionType, configQuery) => {
    expect(createTask(questionType, configQuery).isSolvable()).toBe(false);
  });

  it('solves a launch from above a wall at distance 0', () => {
    expect(createTask('range', `${CLIFF_QUERY}&wallx=0&wallheight=10`).isSolvable()).toBe(true);
  });

  it('excludes an angle that the wall blocks', () => {
    const { answers } = createTask('angle', `${TARGET_QUERY}&wallx=15&wallheight=8`).getVariant(0).problem;
    expect(answers).toEqual([expect.closeTo(66.35, 1)]);
  });
});
