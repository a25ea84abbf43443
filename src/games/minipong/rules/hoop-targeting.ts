// Chooses the hoop's target, for autoplay and the one-switch assist.
import { TICK_SECONDS } from '@/engine/rules';
import { fromPolar } from '@/math/trigonometry';
import { getDistance, lerpPoint, type Vector } from '@/math/vector';
import { computeBallPosition } from './ball-set';
import { HOOP_SPEED, clampToArena, COLLISION_RADII, type SwarmState } from './swarm';

/** The times at which a path is tested against the burrs. */
const LOOKAHEAD_SECONDS = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.36];
const DODGE_OFFSETS = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => fromPolar(120, degrees));
const MIN_BURR_DISTANCE = COLLISION_RADII.burr + 16;

/** Returns the first position on the star's path that the hoop can reach in time. */
export function findStarIntercept({ ballSet, star, hoop, tick }: SwarmState): Vector {
  for (let lookaheadSeconds = 0; ; lookaheadSeconds += 0.05) {
    const position = computeBallPosition(ballSet, star.ballIndex, tick * TICK_SECONDS + lookaheadSeconds);
    if (getDistance(position, hoop) <= lookaheadSeconds * HOOP_SPEED) return position;
  }
}

function isPathSafe({ ballSet, burrs, hoop, tick }: SwarmState, target: Vector): boolean {
  return LOOKAHEAD_SECONDS.every((lookaheadSeconds) => {
    const fraction = Math.min(1, (lookaheadSeconds * HOOP_SPEED) / getDistance(hoop, target));
    const position = lerpPoint(hoop, target, fraction);
    return burrs.every(
      ({ ballIndex }) =>
        getDistance(
          position,
          computeBallPosition(ballSet, ballIndex, tick * TICK_SECONDS + lookaheadSeconds),
        ) > MIN_BURR_DISTANCE,
    );
  });
}

/** Returns the star's intercept or, if a burr blocks the path, the safe dodge target nearest to it. */
export function computeHoopTarget(state: SwarmState): Vector {
  const intercept = findStarIntercept(state);
  if (isPathSafe(state, intercept)) return intercept;
  const dodgeTargets = DODGE_OFFSETS.map(({ x, y }) => clampToArena(state.hoop.x + x, state.hoop.y + y));
  const nearestFirst = dodgeTargets.toSorted((a, b) => getDistance(a, intercept) - getDistance(b, intercept));
  return nearestFirst.find((position) => isPathSafe(state, position)) ?? intercept;
}
