import type { CsvCell } from '@/codecs/csv';
import { getMagnitude } from '@/math/vector';
import { sampleFlight, type Flight, type Launch, type FlightSample } from '@/physics/projectile';
import { getGridStep } from '@/rendering/measurements';
import type { UnitSystem } from './config';
import { getIntervalTimes } from './display-options';
import { getDisplayUnit, convertToDisplayUnit } from './units';

export interface FlightQuantity {
  symbol: string;
  unit: string;
  getValue(this: void, sample: FlightSample): number;
}

/** The quantities of a flight sample, in the column order of the table and the CSV file. */
export const QUANTITIES = {
  t: { symbol: 't', unit: 's', getValue: (sample) => sample.t },
  x: { symbol: 'x', unit: 'm', getValue: (sample) => sample.x },
  y: { symbol: 'y', unit: 'm', getValue: (sample) => sample.y },
  vx: { symbol: 'vx', unit: 'm/s', getValue: (sample) => sample.vx },
  vy: { symbol: 'vy', unit: 'm/s', getValue: (sample) => sample.vy },
  v: { symbol: 'v', unit: 'm/s', getValue: (sample) => getMagnitude(sample.vx, sample.vy) },
  ax: { symbol: 'ax', unit: 'm/s²', getValue: (sample) => sample.ax },
  ay: { symbol: 'ay', unit: 'm/s²', getValue: (sample) => sample.ay },
} satisfies Record<string, FlightQuantity>;

export const QUANTITY_COLUMNS: readonly FlightQuantity[] = Object.values(QUANTITIES);

export interface MechanicalEnergy {
  kinetic: number;
  /** Relative to the ground. */
  potential: number;
  total: number;
}

export function computeEnergy({ y, vx, vy }: FlightSample, { mass, gravity }: Launch): MechanicalEnergy {
  const [kinetic, potential] = [(mass * (vx * vx + vy * vy)) / 2, mass * gravity * y];
  return { kinetic, potential, total: kinetic + potential };
}

/** With the header and landing rows, a file has at most 10,000 lines. */
const MAX_CSV_STEP_COUNT = 9998;

/**
 * Returns a header, a row every 0.01 s (adjusted for very short or long flights), and a row at the exact
 * end.
 */
export function createFlightCsvRows(flight: Flight, units: UnitSystem): CsvCell[][] {
  const spanSeconds = flight.duration || 1;
  const intervalSeconds = Math.max(
    Math.min(0.01, getGridStep(spanSeconds / 200)),
    getGridStep(spanSeconds / MAX_CSV_STEP_COUNT),
  );
  const samples = getIntervalTimes(flight.duration, intervalSeconds).map((t) => sampleFlight(flight, t));
  return [
    QUANTITY_COLUMNS.map(
      ({ symbol, unit }) => `${symbol} (${getDisplayUnit(unit, units).replace('²', '^2')})`,
    ),
    ...samples.map((sample) =>
      QUANTITY_COLUMNS.map(({ getValue, unit }) => convertToDisplayUnit(getValue(sample), unit, units)),
    ),
  ];
}
