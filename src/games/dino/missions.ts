// Missions never affect a run. Each is stored as an achievement whose value is the best progress made while
// it was active.
import type { Records } from '@/storage/records';
import { achievements } from '@/stores/progress';
import { getSegment } from './rules/track';
import { getScore } from './rules/scoring';
import type { DinoState } from './rules/state';

/** The keys are part of stored achievement ids, so they must not be renamed. They are also message keys. */
const METRIC_GETTERS = {
  metres: ({ runner }) => Math.floor(runner.x),
  score: getScore,
  lands: ({ track, runner }) => getSegment(track, runner.x).index,
  amber: ({ stats }) => stats.amberCount,
  nearMisses: ({ stats }) => stats.nearMissCount,
  bestCombo: ({ stats }) => stats.maxCombo,
  ducks: ({ stats }) => stats.duckCount,
  dives: ({ stats }) => stats.diveCount,
  vaults: ({ stats }) => stats.vaultCount,
  waters: ({ stats }) => stats.poolCount,
  snowballs: ({ stats }) => stats.snowballCount,
  meteors: ({ stats }) => stats.meteorCount,
} satisfies Record<string, (state: DinoState) => number>;

type MissionMetric = keyof typeof METRIC_GETTERS;
export type Mission = readonly [metric: MissionMetric, goal: number];

const MAX_ACTIVE_MISSIONS = 3;

/** In activation order. Each must be completed within one run. */
// oxfmt-ignore
export const MISSIONS: readonly Mission[] = [
  ['metres', 150], ['amber', 2], ['nearMisses', 1],
  ['dives', 3], ['ducks', 3], ['bestCombo', 3],
  ['score', 600], ['lands', 2], ['amber', 8],
  ['waters', 6], ['vaults', 1], ['nearMisses', 6],
  ['metres', 800], ['bestCombo', 6], ['dives', 15],
  ['snowballs', 8], ['score', 1500], ['ducks', 12],
  ['amber', 20], ['meteors', 8], ['vaults', 4],
  ['lands', 5], ['nearMisses', 20], ['bestCombo', 12],
  ['score', 3000], ['amber', 40], ['metres', 2500],
  ['bestCombo', 25], ['score', 6000], ['lands', 10],
];

/** The stored id derives from `metric` and `goal`, not from the index, so `MISSIONS` may be reordered. */
export function getAchievementId([metric, goal]: Mission): string {
  return `dino/mission-${metric}-${goal}`;
}

export function getIncompleteMissions(records: Records<number>): Mission[] {
  return MISSIONS.filter((mission) => (records.get(getAchievementId(mission)) ?? 0) < mission[1]);
}

export function getActiveMissions(records: Records<number>): Mission[] {
  return getIncompleteMissions(records).slice(0, MAX_ACTIVE_MISSIONS);
}

export function getMissionProgress(state: DinoState, [metric, goal]: Mission): number {
  return Math.min(goal, METRIC_GETTERS[metric](state));
}

/** Stores the progress of `state` in each of `missions`, where it exceeds the stored value. */
export function saveMissionProgress(state: DinoState, missions: readonly Mission[]): void {
  const improvements = missions
    .map((mission) => [getAchievementId(mission), getMissionProgress(state, mission)] as const)
    .filter(([id, progress]) => progress > (achievements.records.get(id) ?? 0));
  if (improvements.length > 0) achievements.update(improvements);
}
