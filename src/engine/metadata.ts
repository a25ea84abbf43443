/** A mode's metadata for menus and score tables, available without loading the game. */
export interface GameMode {
  id: string;
  levelCount: number;
  /** Levels award stars and unlock in order, and the mode's record is its total of stars. */
  isCampaign?: boolean;
  /** Levels only select where a run starts, so a win offers no next level. */
  levelsAreStartingPoints?: boolean;
  /** Bronze, silver and gold: total stars in a campaign, and otherwise the score of one run. */
  medalThresholds: readonly [number, number, number];
  /** Levels where two people play each other. They are always unlocked, and record no score. */
  twoPlayerLevels?: readonly number[];
}

export function isTwoPlayerLevel(mode: GameMode, level: number): boolean {
  return mode.twoPlayerLevels?.includes(level) ?? false;
}

export interface GameMetadata {
  id: string;
  /** The first is the default. */
  modes: readonly [GameMode, ...GameMode[]];
  /** Resuming a turn-based game needs no countdown. */
  isTurnBased: boolean;
  /**
   * The demo on the hub's card (by default the first level), and the time at which its poster is captured.
   */
  preview?: { mode: string; level: number; posterSeconds?: number };
  /** This game's daily challenge, which ends after `seconds` of play. */
  daily: { mode: string; levels: readonly number[]; seconds: number; goal: number };
}
