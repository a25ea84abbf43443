import { formatRoute } from '@/platform/url';
import type { Launch } from '@/physics/projectile';
import { getBarrelPoint, createLaunch } from '../rules/trajectory';
import {
  getPlayerGun,
  getPlayerTargets,
  type CannonballAim,
  type CannonballShot,
  type CannonballState,
} from '../rules/state';
import { getRestPosition } from '../rules/positions';

/** Returns the player's last shot if it has this `speed` and `angle`. */
function findLastShotWithAim(
  state: CannonballState,
  { speed, angle }: CannonballAim,
): CannonballShot | undefined {
  const shot = getPlayerGun(state).recentShots.at(-1);
  return shot && Math.abs(shot.speed - speed) + Math.abs(shot.angle - angle) < 0.005 ? shot : undefined;
}

/** The landing height is that of the matching shot's touchdown, or otherwise that of the first target. */
function getLabLaunch(state: CannonballState, aim: CannonballAim): Launch {
  const shot = findLastShotWithAim(state, aim);
  if (shot?.touchdown) return shot.launch;
  const gun = getPlayerGun(state);
  const origin = getBarrelPoint(gun, aim.angle, state.barrelLength);
  const [target] = getPlayerTargets(state);
  const landing = getRestPosition(state, target ?? gun).y;
  return { ...(shot?.launch ?? createLaunch(state, origin, aim, gun.facing)), landing };
}

/** Returns the lab route for `aim`, with heights relative to the lower of the launch and landing points. */
export function getLabRoute(state: CannonballState, aim: CannonballAim): string {
  const launch = getLabLaunch(state, aim);
  const groundHeight = Math.min(launch.height, launch.landing);
  const { speed, angle, gravity, air } = launch;
  const heights = { height: launch.height - groundHeight, landing: launch.landing - groundHeight };
  const values = air ? { ...launch, ...heights } : { speed, angle, ...heights, gravity, air };
  const roundedEntries = Object.entries(values).map(([key, value]) => [key, Number(value.toFixed(4))]);
  return formatRoute('/lab', Object.fromEntries(roundedEntries));
}
