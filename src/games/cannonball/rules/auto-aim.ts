// Automatic aiming: exact for autoplay, and by iterative correction for a computer opponent.
import { nextFloatInRange } from '@/engine/random';
import { getRequiredItem } from '@/math/required-item';
import { solveFlight } from '@/physics/projectile';
import { clamp, type Vector } from '@/math/vector';
import { OPPONENT_SKILLS } from '../levels/duel';
import { WORLDS } from '../levels/worlds';
import { getBarrelPoint, createLaunch } from './trajectory';
import { getActiveGun, getRemainingTargets, type CannonballAim, type CannonballState } from './state';

const DEFAULT_ANGLE = 58;
/** Used when a ridge blocks a shot at `DEFAULT_ANGLE`. */
const HIGH_ANGLE = 68;

/** Finds by bisection the speed at which a shell fired at `angle` lands on `point`. */
function findSpeedToHit(state: CannonballState, point: Vector, angle: number): number {
  const gun = getActiveGun(state);
  const origin = getBarrelPoint(gun, angle, state.barrelLength);
  let { min, max } = WORLDS[state.world].speedRange;
  for (let iteration = 0; iteration < 10; iteration++) {
    const speed = (min + max) / 2;
    const { impact } = solveFlight({
      ...createLaunch(state, origin, { speed, angle }, gun.facing),
      landing: point.y,
    });
    if (impact && impact.x > (point.x - origin.x) * gun.facing) max = speed;
    else min = speed;
  }
  return min;
}

export function computeExactAim(state: CannonballState): CannonballAim {
  const angle =
    getActiveGun(state).recentShots.at(-1)?.report?.result === 'short' ? HIGH_ANGLE : DEFAULT_ANGLE;
  return { speed: findSpeedToHit(state, getRequiredItem(getRemainingTargets(state), 0), angle), angle };
}

/** Returns an inexact estimate for the first shot at a position, then corrects a fraction of each miss. */
export function computeOpponentAim(state: CannonballState): CannonballAim {
  const { initialError, correctionGain, speedNoise } = getRequiredItem(OPPONENT_SKILLS, state.level - 1);
  const { random } = state;
  const gun = getActiveGun(state);
  const target = getRequiredItem(getRemainingTargets(state), 0);
  const lastShot = gun.recentShots.at(-1);
  const endPoint = lastShot?.endPoints[0];
  const { min, max } = WORLDS[state.world].speedRange;
  const createNoisyAim = (speed: number, angle: number): CannonballAim => ({
    speed:
      Math.round(clamp(speed * (1 + nextFloatInRange(random, -speedNoise, speedNoise)), min, max) * 10) / 10,
    angle,
  });
  if (!lastShot || !endPoint || lastShot.hitCount > 0) {
    const error =
      initialError * nextFloatInRange(random, 0.7, 1.2) * (nextFloatInRange(random, -1, 1) < 0 ? -1 : 1);
    return createNoisyAim(findSpeedToHit(state, target, DEFAULT_ANGLE) * (1 + error), DEFAULT_ANGLE);
  }
  const shortfall = ((target.x - endPoint.x) * gun.facing) / Math.abs(target.x - gun.x);
  const didHitRidge = shortfall > 0 && endPoint.y > Math.max(target.y, gun.y) + 2;
  const angle = didHitRidge ? Math.min(HIGH_ANGLE, lastShot.angle + 3) : lastShot.angle;
  // With drag, range grows slightly slower than the square of the speed, hence 0.6 instead of 0.5.
  return createNoisyAim(lastShot.speed * (1 + 0.6 * correctionGain * clamp(shortfall, -0.5, 0.5)), angle);
}
