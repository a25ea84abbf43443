import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  COLLISION_PARAMETERS,
  stepWithOverlapTest,
  simulateCollision,
  stepWithSweptTest,
} from '@/features/lessons/collision/simulation';
import { createBuiltInAssignment } from '@/features/lessons/built-in/built-in-lessons';

const { tasks } = createBuiltInAssignment('why-games-glitch', 'en');
const valuesArbitrary = fc.record(
  Object.fromEntries(COLLISION_PARAMETERS.map(({ key, min, max }) => [key, fc.integer({ min, max })])),
);

describe('the collision lesson', () => {
  it('bounces with the initial values of both explorations', () => {
    expect(simulateCollision(stepWithOverlapTest, tasks[0].variant.scene.values).outcome).toBe('bounced');
    expect(simulateCollision(stepWithOverlapTest, tasks[4].variant.scene.values).outcome).toBe('bounced');
  });

  it.each([
    [0, 'tunneled'],
    [4, 'stuck'],
  ])('at step index %i, reaches the outcome %s by changing only the speed', (stepIndex, expectedOutcome) => {
    const speeds = Array.from({ length: 300 }, (_, index) => 100 + 10 * index);
    const outcomes = speeds.map(
      (ballSpeed) =>
        simulateCollision(stepWithOverlapTest, { ...tasks[stepIndex].variant.scene.values, ballSpeed })
          .outcome,
    );
    expect(outcomes.filter((outcome) => outcome === expectedOutcome).length).toBeGreaterThan(30);
  });

  it('always bounces under the swept test, without entering the wall', async () => {
    await fc.assert(
      fc.property(valuesArbitrary, fc.boolean(), (values, isWorstCase) => {
        const { outcome, samples } = simulateCollision(stepWithSweptTest, values, isWorstCase);
        expect(outcome).toBe('bounced');
        expect(Math.max(...samples.map(({ x }) => x))).toBeLessThanOrEqual(192 + 1e-9);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    [2, 1.002],
    [3, 0.998],
  ])('at step index %i, begins to tunnel just beyond the answer', (stepIndex, faultyFactor) => {
    for (let studentNumber = 1; studentNumber <= 40; studentNumber++) {
      const { scene, problem } = tasks[stepIndex].getVariant(studentNumber);
      const simulateOutcome = (factor) =>
        simulateCollision(
          stepWithOverlapTest,
          { ...scene.values, [scene.answerParameterKey]: factor * problem.answers[0] },
          true,
        ).outcome;
      expect([simulateOutcome(1), simulateOutcome(faultyFactor)]).toEqual(['bounced', 'tunneled']);
    }
  });
});
