import { getParameterValue, type ParameterDefinition, type ParameterValues } from '@/engine/parameters';

export const PARAMETERS: readonly ParameterDefinition[] = [
  { key: 'runSpeed', unit: 'm/s', min: 3, max: 10, step: 0.5, default: 5.5 },
  { key: 'jumpSpeed', unit: 'm/s', min: 4, max: 14, step: 0.5, default: 10 },
  { key: 'gravity', unit: 'm/s²', min: 9.8, max: 50, step: 0.2, default: 30 },
];

export interface DinoParameters {
  runSpeed: number;
  jumpSpeed: number;
  gravity: number;
}

export function readParameters(values: ParameterValues): DinoParameters {
  return {
    runSpeed: getParameterValue(values, 'runSpeed'),
    jumpSpeed: getParameterValue(values, 'jumpSpeed'),
    gravity: getParameterValue(values, 'gravity'),
  };
}
