import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { cosDeg, sinDeg } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import { createShotCommand, USE_ABILITY, WIND_UP } from './commands';
import { GRAVITY, LAUNCH_POSITION, type SlingshotAim } from './parameters';
import { findProjectileWithAbility } from './flight';
import { getChickens, type SlingshotState } from './state';

const LOB_ANGLE_DEGREES = 45;

/** Plays `level.solution`, then lobs at any remaining chicken, as non-default gravity may require. */
export function getAutoplayCommands(state: SlingshotState): readonly Command[] {
  const { level, shotCount, gravity } = state;
  if (state.phase !== 'aiming') {
    const abilityX = level.solution[shotCount - 1]?.[2] ?? Infinity;
    return (findProjectileWithAbility(state)?.x ?? -Infinity) >= abilityX ? [[USE_ABILITY]] : NO_COMMANDS;
  }
  const [chicken] = getChickens(state);
  if (!chicken) return NO_COMMANDS;
  const shot = level.solution[shotCount];
  // Scaling the speed by the square root of the gravity ratio preserves the trajectory.
  const aim = shot
    ? { speed: shot[0] * Math.sqrt(gravity / GRAVITY.default), angle: shot[1] }
    : computeLobAim(chicken, gravity);
  return [createShotCommand(WIND_UP, aim)];
}

function computeLobAim(target: Vector, gravity: number): SlingshotAim {
  const [dx, dy] = [Math.max(1, target.x - LAUNCH_POSITION.x), target.y - LAUNCH_POSITION.y];
  const [cos, sin] = [cosDeg(LOB_ANGLE_DEGREES), sinDeg(LOB_ANGLE_DEGREES)];
  const drop = Math.max(0.1, (dx * sin) / cos - dy);
  return { speed: (dx / cos) * Math.sqrt(gravity / (2 * drop)), angle: LOB_ANGLE_DEGREES };
}
