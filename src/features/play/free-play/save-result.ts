import { isTwoPlayerLevel } from '@/engine/metadata';
import type { Simulation } from '@/engine/simulation';
import { createId } from '@/storage/records';
import { saveLevelProgress, levelProgress, getLevelProgress } from '@/stores/progress';
import { addScore, type RunKind } from '@/stores/scores';
import { getSetting } from '@/stores/settings';
import { hasCustomRules, getGameMode, type LoadedGame } from '../shared/loaded-game';

export interface SavedResult {
  scoreId: string;
  kind: RunKind;
  /** The 1-based rank in the top ten of `kind`, or 0 if the score is outside it. */
  rank: number;
  /** The score exceeds every earlier run of this level with default rules. */
  isPersonalBest: boolean;
}

/** Adds a finished run to the score table and, unless its rules are custom, to the player's progress. */
export function saveResult(
  loadedGame: LoadedGame,
  { config, status }: Simulation,
  isAssisted: boolean,
): SavedResult {
  const gameId = loadedGame.manifest.id;
  const { mode, level } = config;
  const { score, stars = 0 } = status;
  const kind = hasCustomRules(loadedGame, config) ? 'custom' : isAssisted ? 'assisted' : 'standard';
  const result: SavedResult = { scoreId: createId(), kind, rank: 0, isPersonalBest: false };
  if (isTwoPlayerLevel(getGameMode(loadedGame, config), level)) return result;

  if (score > 0) {
    result.rank = addScore(result.scoreId, {
      game: gameId,
      mode,
      kind,
      level,
      score,
      name: getSetting('name'),
      date: Date.now(),
    });
  }
  if (kind !== 'custom') {
    const isWon = status.outcome === 'won';
    result.isPersonalBest = score > getLevelProgress(levelProgress.records, gameId, mode, level).score;
    saveLevelProgress(gameId, mode, level, {
      isWon,
      starCount: isWon ? stars : 0,
      score,
      isAssisted,
    });
  }
  return result;
}
