import { getMagnitude } from '@/math/vector';
import type { Flight } from '@/physics/projectile';

export const RESULT_UNITS = { range: 'm', flightTime: 's', maxHeight: 'm', impactSpeed: 'm/s' } as const;

export type ResultKey = keyof typeof RESULT_UNITS;

export const RESULT_KEYS = Object.keys(RESULT_UNITS) as ResultKey[];

/** A result is null if the flight has no impact or no apex. */
export type FlightResults = Readonly<Record<ResultKey, number | null>>;

export function getFlightResults({ impact, apex }: Pick<Flight, 'impact' | 'apex'>): FlightResults {
  return {
    range: impact && impact.x,
    flightTime: impact && impact.t,
    maxHeight: apex && apex.y,
    impactSpeed: impact && getMagnitude(impact.vx, impact.vy),
  };
}
