import { getParameterValue, type ParameterDefinition, type ParameterValues } from '@/engine/parameters';
import type { Vector } from '@/math/vector';

export type SlingshotAim = { speed: number; angle: number };

export const SPEED: ParameterDefinition = {
  key: 'speed',
  unit: 'm/s',
  min: 5,
  max: 25,
  step: 0.1,
  default: 12,
  aimAxis: 'x',
};
export const ANGLE: ParameterDefinition = {
  key: 'angle',
  unit: '°',
  min: -15,
  max: 80,
  step: 0.5,
  default: 10,
  aimAxis: 'y',
};
export const GRAVITY: ParameterDefinition = {
  key: 'gravity',
  unit: 'm/s²',
  min: 1.6,
  max: 15,
  step: 0.1,
  default: 9.8,
};

/** The center of the slingshot's fork, in meters. */
export const LAUNCH_POSITION: Vector = { x: 0, y: 13 / 3 };

export function getAim(values: ParameterValues): SlingshotAim {
  return { speed: getParameterValue(values, SPEED.key), angle: getParameterValue(values, ANGLE.key) };
}
