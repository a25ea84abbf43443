import type { ParameterDefinition } from '@/engine/parameters';

function createParameters(defaultSpeed: number): readonly ParameterDefinition[] {
  return [
    { key: 'missileSpeed', unit: 'm/s', min: 100, max: 2000, step: 20, default: defaultSpeed },
    { key: 'fireRate', unit: '1/s', min: 1, max: 15, step: 0.5, default: 4 },
  ];
}

const CLASSIC_PARAMETERS = createParameters(400);
const DEFENSE_PARAMETERS = createParameters(700);

export function getParameters(mode: string): readonly ParameterDefinition[] {
  return mode === 'classic' ? CLASSIC_PARAMETERS : DEFENSE_PARAMETERS;
}
