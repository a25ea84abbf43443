/** The time for which the end of a run stays uncovered. A loss is shorter, so that a retry is quick. */
const SETTLE_SECONDS = { won: 1.2, lost: 0.55 };
const MIN_COUNT_SECONDS = { won: 0.9, lost: 0.45 };
const STAR_INTERVAL_SECONDS = 0.4;

export interface ResultValues {
  outcome: 'won' | 'lost';
  starCount: number;
  score: number;
}

export interface ResultFrame {
  /** The card is transparent while `'settling'`, and shows the final values once `'complete'`. */
  stage: 'settling' | 'counting' | 'complete';
  landedStarCount: number;
  displayedScore: number;
}

/** Returns what the result card shows `elapsedSeconds` after the run ended. `Infinity` is the last frame. */
export function getResultFrame(
  { outcome, starCount, score }: ResultValues,
  elapsedSeconds: number,
): ResultFrame {
  const visibleSeconds = elapsedSeconds - SETTLE_SECONDS[outcome];
  if (visibleSeconds < 0) return { stage: 'settling', landedStarCount: 0, displayedScore: 0 };
  const countSeconds = Math.max(MIN_COUNT_SECONDS[outcome], (starCount + 1) * STAR_INTERVAL_SECONDS);
  const progress = Math.min(1, visibleSeconds / countSeconds);
  return {
    stage: progress < 1 ? 'counting' : 'complete',
    landedStarCount: Math.min(starCount, Math.floor(visibleSeconds / STAR_INTERVAL_SECONDS)),
    displayedScore: Math.round(score * (1 - (1 - progress) ** 2)),
  };
}
