import { getParameterValue, type ParameterValues } from '@/engine/parameters';
import type { Command } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { clamp } from '@/math/vector';
import type { CannonballAim } from './state';
import {
  getAimFromValues,
  getParameters,
  usesVelocityComponents,
  type CannonballLevelSelection,
} from './parameters';
import { SHELL_KINDS, type ShellKind } from '../levels/level';

/** The fire commands carry the two aim values in hundredths. `LOAD` carries an index into `SHELL_KINDS`. */
export const FIRE = 0;
export const LOAD = 1;
/** Animates the barrel to the aim, then fires. */
export const ROTATE_AND_FIRE = 2;

export function createFireCommand(
  kind: typeof FIRE | typeof ROTATE_AND_FIRE,
  selection: CannonballLevelSelection,
  values: ParameterValues,
): Command {
  const keys = usesVelocityComponents(selection) ? ['vx', 'vy'] : ['speed', 'angle'];
  return [kind, ...keys.map((key) => Math.round(getParameterValue(values, key) * 100))];
}

export function getAimFromCommand(
  { mode, level }: CannonballLevelSelection,
  [, ...hundredths]: Command,
): CannonballAim {
  const parameters = getParameters(mode, level);
  const entries = [0, 1].map((index) => {
    const { key, min, max } = getRequiredItem(parameters, index);
    return [key, clamp((hundredths[index] ?? 0) / 100, min, max)];
  });
  return getAimFromValues(Object.fromEntries(entries));
}

export function createLoadCommand(shell: ShellKind): Command {
  return [LOAD, SHELL_KINDS.indexOf(shell)];
}
