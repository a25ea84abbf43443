import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveAim } from '@/features/lessons/tasks/flight-answers';
import { solveAngles, solveSpeed } from '@/physics/aiming';
import { DEFAULT_EXPERIMENT_CONFIG, withObject } from '@/experiment/model/config';

const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
const createCloseMatchers = (values) => values.map((value) => expect.closeTo(value, 4));

test('solveAim agrees with the general solvers in any wind', async () => {
  const launchArbitrary = fc.record({
    speed: createIntegerArbitrary(15, 45),
    angle: createIntegerArbitrary(15, 70),
    height: createIntegerArbitrary(0, 20),
    wind: createIntegerArbitrary(-15, 15),
  });
  const targetArbitrary = fc.record({ x: createIntegerArbitrary(3, 50), y: createIntegerArbitrary(0, 12) });
  const expectSameAims = (object, values, target) => {
    const launch = { ...withObject(DEFAULT_EXPERIMENT_CONFIG, object), ...values, air: 1 };
    const speeds = [solveSpeed(launch, target, 2000)].filter(Boolean);
    expect(solveAim(launch, target, 'angle')).toEqual(createCloseMatchers(solveAngles(launch, target)));
    expect(solveAim(launch, target, 'speed')).toEqual(createCloseMatchers(speeds));
  };
  await fc.assert(
    fc.property(
      fc.constantFrom('football', 'baseball', 'tennis'),
      launchArbitrary,
      targetArbitrary,
      expectSameAims,
    ),
    {
      seed: 1,
      numRuns: 40,
    },
  );
});
