import type { Command } from '@/engine/rules';
import { clamp } from '@/math/vector';
import { ANGLE, SPEED, type SlingshotAim } from './parameters';

/** Launches the next projectile immediately. */
export const FIRE = 0;
/** Activates the ability of the projectile in flight. */
export const USE_ABILITY = 1;
/** Stretches the band for `WIND_UP_TICKS` and then launches, so that a viewer can follow autoplay. */
export const WIND_UP = 2;

/** Encodes `speed` and `angle` in hundredths. Adding 0 converts -0 to 0. */
export function createShotCommand(
  commandType: typeof FIRE | typeof WIND_UP,
  { speed, angle }: SlingshotAim,
): Command {
  return [commandType, Math.round(speed * 100), Math.round(angle * 100) + 0];
}

export function decodeAim([, speed = 0, angle = 0]: Command): SlingshotAim {
  return { speed: clamp(speed / 100, SPEED.min, SPEED.max), angle: clamp(angle / 100, ANGLE.min, ANGLE.max) };
}
