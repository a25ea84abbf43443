import { LAUNCH_KEYS } from './config';
import { RESULT_KEYS } from './results';

/**
 * The controls that a lesson can lock. Lesson links store these keys, and `namesMessages` translates them.
 */
export const CONTROL_KEYS = [...LAUNCH_KEYS, 'object', 'target', 'wall', 'extras'] as const;
export type ControlKey = (typeof CONTROL_KEYS)[number];

/** The readouts that a lesson can hide. They are stored and translated like `CONTROL_KEYS`. */
export const READOUT_KEYS = [
  ...RESULT_KEYS,
  'outcome',
  'vectors',
  'probe',
  'preview',
  'graphs',
  'table',
  'equations',
  'solver',
] as const;
export type ReadoutKey = (typeof READOUT_KEYS)[number];
