import * as v from 'valibot';
import type { GameMode } from '@/engine/metadata';
import { Collection } from '@/storage/collection';
import { renameFields } from '@/storage/record-format';
import type { Records } from '@/storage/records';
import { finiteNumberSchema } from './schemas';

const STARS_PER_LEVEL = 3;

const schema = v.object({
  isWon: v.boolean(),
  starCount: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(STARS_PER_LEVEL)),
  score: finiteNumberSchema,
  /** Whether `score` was achieved with an assist. */
  isAssisted: v.optional(v.boolean()),
});

type LevelProgress = v.InferOutput<typeof schema>;

const EMPTY_PROGRESS: LevelProgress = { isWon: false, starCount: 0, score: 0 };

function mergeProgress(a: LevelProgress, b: LevelProgress): LevelProgress {
  return {
    ...(b.score > a.score ? b : a),
    isWon: a.isWon || b.isWon,
    starCount: Math.max(a.starCount, b.starCount),
  };
}

/** The best results with default rules, by `game/mode/level`. */
export const levelProgress = new Collection<LevelProgress>({
  name: 'progress',
  schema,
  codec: renameFields({ isWon: 'won', starCount: 'stars', isAssisted: 'assisted' }),
  merge: mergeProgress,
});

/** Monotonic counters, such as completed missions, by `game/name`. */
export const achievements = new Collection<number>({
  name: 'feats',
  schema: finiteNumberSchema,
  merge: Math.max,
});

export function getLevelProgress(
  records: Records<LevelProgress>,
  gameId: string,
  modeId: string,
  level: number,
): LevelProgress {
  return records.get(`${gameId}/${modeId}/${level}`) ?? EMPTY_PROGRESS;
}

export function saveLevelProgress(
  gameId: string,
  modeId: string,
  level: number,
  result: LevelProgress,
): void {
  levelProgress.put(
    `${gameId}/${modeId}/${level}`,
    mergeProgress(getLevelProgress(levelProgress.records, gameId, modeId, level), result),
  );
}

export function getModeProgress(
  records: Records<LevelProgress>,
  gameId: string,
  mode: GameMode,
): LevelProgress[] {
  return Array.from({ length: mode.levelCount }, (_, index) =>
    getLevelProgress(records, gameId, mode.id, index + 1),
  );
}

export function getMaxStarCount(mode: GameMode): number {
  return STARS_PER_LEVEL * (mode.levelCount - (mode.twoPlayerLevels?.length ?? 0));
}

/**
 * The value compared with a mode's medal thresholds: the star total in a campaign, otherwise the best score.
 */
export function getMedalProgress(records: Records<LevelProgress>, gameId: string, mode: GameMode): number {
  const levels = getModeProgress(records, gameId, mode);
  return mode.isCampaign
    ? levels.reduce((sum, { starCount }) => sum + starCount, 0)
    : Math.max(...levels.map(({ score }) => score));
}
