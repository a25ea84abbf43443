import { expect, test } from 'vitest';
import { DEFAULT_EXPERIMENT_CONFIG } from '@/experiment/model/config';
import { getFlightResults } from '@/experiment/model/results';
import { solveAngles, solveSpeed } from '@/physics/aiming';
import { solveFlight } from '@/physics/projectile';
import flights from '../../fixtures/reference-flights.json';

// Each flight names its source. `expected` is exact: a closed form, or two SciPy solvers in agreement.
test.each(flights)('$id matches its exact results', ({ given, expected }) => {
  const results = getFlightResults(solveFlight({ ...DEFAULT_EXPERIMENT_CONFIG, ...given }));
  for (const [key, value] of Object.entries(expected)) {
    expect(Math.abs(results[key] - value), key).toBeLessThanOrEqual(2e-8 * Math.abs(value));
  }
});

const flightsWithRange = flights.filter(({ expected }) => Math.abs(expected.range) > 1);

test.each(flightsWithRange)('$id is recovered by solving for its landing point', ({ given, expected }) => {
  const launch = { ...DEFAULT_EXPERIMENT_CONFIG, ...given };
  const point = { x: expected.range, y: given.landing };
  expect(solveAngles(launch, point)).toContainEqual(expect.closeTo(given.angle, 2));
  const speed = solveSpeed(launch, point, 2000);
  expect(solveFlight({ ...launch, speed }).impact.x).toBeCloseTo(point.x, 4);
});
