import { TICKS_PER_SECOND, type EmitEvent } from '@/engine/rules';
import type { DinoHazardKind } from '../levels/obstacles';
import type { DinoObstacle } from './obstacle';
import { getHitBoxes } from './runner';
import type { DinoEvent, DinoState, DinoStats } from './state';

const POINTS = { amber: 10, nearMiss: 5 };
export const MAX_MULTIPLIER = 5;
const COMBO_TIMEOUT_TICKS = 5 * TICKS_PER_SECOND;
/** A smaller clearance between hit boxes is a near miss. At this one the sprites almost touch. */
const NEAR_MISS_METERS = 0.28;
const AMBER_PICKUP_MARGIN_METERS = 0.2;

const STAT_BY_HAZARD: Partial<Record<DinoHazardKind, keyof DinoStats>> = {
  water: 'poolCount',
  snowball: 'snowballCount',
  boulder: 'snowballCount',
  bouncer: 'snowballCount',
  meteor: 'meteorCount',
  comet: 'meteorCount',
};

export function getScore(state: DinoState): number {
  return Math.floor(state.runner.x) + state.bonusPoints;
}

/**
 * Returns the remaining fraction of `COMBO_TIMEOUT_TICKS`: 1 right after a bonus, 0 when the combo expires.
 */
export function getComboTimeFraction({ tick, lastEventTicks }: DinoState): number {
  return Math.max(
    0,
    1 - (tick - Math.max(lastEventTicks.amber, lastEventTicks.nearMiss)) / COMBO_TIMEOUT_TICKS,
  );
}

function awardPoints(state: DinoState, kind: keyof typeof POINTS, emit: EmitEvent<DinoEvent>): void {
  state.comboCount++;
  state.lastEventTicks[kind] = state.tick;
  state.stats.maxCombo = Math.max(state.stats.maxCombo, state.comboCount);
  const points = POINTS[kind] * Math.min(state.comboCount, MAX_MULTIPLIER);
  state.bonusPoints += points;
  emit({ type: kind, points });
}

export function collectAmber(state: DinoState, emit: EmitEvent<DinoEvent>): void {
  const { runner, track } = state;
  const index = track.ambers.findIndex(
    (amber) =>
      Math.abs(amber.x - runner.x) < 1 &&
      getHitBoxes(runner).some(
        ({ x, y, width, height }) =>
          Math.abs(runner.x + x + width / 2 - amber.x) < width / 2 + AMBER_PICKUP_MARGIN_METERS &&
          Math.abs(runner.y + y + height / 2 - amber.y) < height / 2 + AMBER_PICKUP_MARGIN_METERS,
      ),
  );
  if (index < 0) return;
  track.ambers.splice(index, 1);
  state.stats.amberCount++;
  awardPoints(state, 'amber', emit);
}

export function recordObstaclePassed(
  state: DinoState,
  obstacle: DinoObstacle,
  emit: EmitEvent<DinoEvent>,
): void {
  const { stats } = state;
  for (const { kind } of obstacle.hazards) {
    const statKey = STAT_BY_HAZARD[kind];
    if (statKey) stats[statKey]++;
  }
  if (obstacle.move === 'duck') stats[obstacle.wasDucked ? 'duckCount' : 'vaultCount']++;
  if (obstacle.minClearance >= NEAR_MISS_METERS) return;
  stats.nearMissCount++;
  awardPoints(state, 'nearMiss', emit);
}
