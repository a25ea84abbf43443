import { getParameterValue, type ParameterDefinition, type ParameterValues } from '@/engine/parameters';
import { fromPolar } from '@/math/trigonometry';
import { getLevel } from '../levels/catalog';
import { WORLDS } from '../levels/worlds';
import { getAimFromVelocity } from './trajectory';
import type { CannonballAim } from './state';

export interface CannonballLevelSelection {
  mode: string;
  level: number;
}

/** Classic level 1 is aimed with `vx` and `vy` instead of `speed` and `angle`. */
export function usesVelocityComponents({ mode, level }: CannonballLevelSelection): boolean {
  return mode === 'classic' && level === 1;
}

export function getParameters(mode: string, level: number): readonly ParameterDefinition[] {
  const worldId = getLevel(mode, level).world;
  const world = WORLDS[worldId];
  // A mode's first world has no group, so it reads the gravity that release 1 saved for the whole mode.
  const levelGroup = worldId === getLevel(mode, 1).world ? undefined : worldId;
  const gravity = {
    key: 'gravity',
    unit: 'm/s²',
    min: 1,
    max: 30,
    step: 0.01,
    default: world.gravity,
    levelGroup,
  };
  if (usesVelocityComponents({ mode, level })) {
    const component = { unit: 'm/s', min: 0, max: 60, step: 0.1 };
    return [
      { ...component, key: 'vx', default: 10, aimAxis: 'x' },
      { ...component, key: 'vy', default: 20, aimAxis: 'y' },
      gravity,
    ];
  }
  return [
    { key: 'speed', unit: 'm/s', step: 0.1, aimAxis: 'x', ...world.speedRange },
    {
      key: 'angle',
      unit: '°',
      min: 0,
      max: mode === 'classic' ? 80 : 90,
      step: 0.5,
      default: 45,
      aimAxis: 'y',
    },
    gravity,
  ];
}

export function getAimFromValues(values: ParameterValues): CannonballAim {
  if ('vx' in values)
    return getAimFromVelocity({ x: getParameterValue(values, 'vx'), y: getParameterValue(values, 'vy') });
  return { speed: getParameterValue(values, 'speed'), angle: getParameterValue(values, 'angle') };
}

export function getValuesFromAim(
  selection: CannonballLevelSelection,
  { speed, angle }: CannonballAim,
): ParameterValues {
  const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;
  if (!usesVelocityComponents(selection))
    return { speed: roundToHundredths(speed), angle: roundToHundredths(angle) };
  const { x, y } = fromPolar(speed, angle);
  return { vx: roundToHundredths(x), vy: roundToHundredths(y) };
}
