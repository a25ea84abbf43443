import { getGridStep } from '@/rendering/measurements';
import { roundToPrecision } from './units';

export const ARROW_STYLES = ['total', 'components', 'both'] as const;
export type ArrowStyle = (typeof ARROW_STYLES)[number];

/** What is drawn. No option affects a flight. */
export interface DisplayOptions {
  velocity: boolean;
  acceleration: boolean;
  force: boolean;
  arrowStyle: ArrowStyle;
  energy: boolean;
  strobe: boolean;
  /** Seconds between strobe dots, time steps and table rows. Null derives it from the flight's duration. */
  intervalSeconds: number | null;
  vacuumPath: boolean;
  preview: boolean;
  probe: boolean;
  tape: boolean;
  heightTone: boolean;
}

export const DEFAULT_DISPLAY_OPTIONS: DisplayOptions = {
  velocity: true,
  acceleration: false,
  force: false,
  arrowStyle: 'total',
  energy: false,
  strobe: true,
  intervalSeconds: null,
  vacuumPath: true,
  preview: false,
  probe: false,
  tape: false,
  heightTone: false,
};

const DEFAULT_INTERVAL_COUNT = 36;
const MAX_INTERVAL_COUNT = 500;

/**
 * Returns `requestedSeconds`, unless it is null or divides `duration` into more than `MAX_INTERVAL_COUNT`.
 */
export function getSampleInterval(duration: number, requestedSeconds: number | null): number {
  const spanSeconds = duration || 1;
  if (requestedSeconds === null) return getGridStep(spanSeconds / DEFAULT_INTERVAL_COUNT);
  return spanSeconds / requestedSeconds <= MAX_INTERVAL_COUNT
    ? requestedSeconds
    : getGridStep(spanSeconds / MAX_INTERVAL_COUNT);
}

/** Returns every multiple of `intervalSeconds` below `duration`, followed by `duration`. */
export function getIntervalTimes(duration: number, intervalSeconds: number): number[] {
  const intervalCount = Math.ceil((duration / intervalSeconds) * (1 - 1e-9));
  return [
    ...Array.from({ length: intervalCount }, (_, index) => roundToPrecision(index * intervalSeconds, 12)),
    duration,
  ];
}
