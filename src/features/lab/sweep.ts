import type { ExperimentConfig, LaunchKey } from '@/experiment/model/config';
import { solveShot } from '@/experiment/model/experiment';
import { getFlightResults, type FlightResults } from '@/experiment/model/results';
import { roundToPrecision } from '@/experiment/model/units';
import { lerp } from '@/math/vector';

export type SweepKey = Exclude<LaunchKey, 'air'>;

const STEP_COUNT = 90;

export interface SweepRange {
  key: SweepKey;
  from: number;
  to: number;
}

export interface SweepPoint {
  input: number;
  results: FlightResults;
}

export function getSweepKeys({ air }: ExperimentConfig): SweepKey[] {
  const vacuumKeys = ['angle', 'speed', 'height', 'landing', 'gravity', 'mass'] as const;
  return air ? [...vacuumKeys, 'diameter', 'cd', 'density', 'wind'] : [...vacuumKeys];
}

/** Each range divides into `STEP_COUNT` round steps. */
const DEFAULT_BOUNDS: Readonly<Record<SweepKey, readonly [number, number]>> = {
  angle: [0, 90],
  speed: [0, 90],
  height: [0, 90],
  landing: [0, 18],
  gravity: [1, 28],
  mass: [0.1, 9.1],
  diameter: [0.01, 0.91],
  cd: [0, 1.8],
  density: [0, 2.7],
  wind: [-18, 18],
};

export function getDefaultSweepRange(key: SweepKey): SweepRange {
  const [from, to] = DEFAULT_BOUNDS[key];
  return { key, from, to };
}

function computeResults(config: ExperimentConfig, key: SweepKey, input: number): FlightResults {
  return getFlightResults(solveShot({ ...config, [key]: input }).flight);
}

/** Solves a shot at `STEP_COUNT` + 1 evenly spaced values of the parameter `key`. */
export function runSweep(config: ExperimentConfig, { key, from, to }: SweepRange): SweepPoint[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  return Array.from({ length: STEP_COUNT + 1 }, (_, step) => {
    const input = roundToPrecision(lerp(low, high, step / STEP_COUNT), 12);
    return { input, results: computeResults(config, key, input) };
  });
}
