import type { RunStatus } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { DUEL_SHOT_LIMIT } from '../levels/duel';
import { isAwaitingPlayer, getRemainingTargets, type CannonballState } from './state';

const TWO_STAR_MAX_OVER_PAR = 2;
const MAX_SHOTS_OVER_PAR = 5;
const UNUSED_SHOT_POINTS = 100;
const LIFE_POINTS = 500;

export function getShotLimit(state: CannonballState): number {
  return state.mode === 'duel' ? DUEL_SHOT_LIMIT : state.par + MAX_SHOTS_OVER_PAR;
}

export function getStarCount(state: CannonballState, shotCount: number): number {
  return shotCount <= state.par ? 3 : shotCount <= state.par + TWO_STAR_MAX_OVER_PAR ? 2 : 1;
}

/** Returns the left gun's lives minus the right gun's. */
export function getDuelLead({ guns }: CannonballState): number {
  return getRequiredItem(guns, 0).lives - getRequiredItem(guns, 1).lives;
}

/** Sets `state.outcome` if the run is over, and adds the win bonus to the score. */
export function updateOutcome(state: CannonballState): void {
  const isCleared = getRemainingTargets(state).length === 0;
  if (!isCleared && state.guns.some(({ shotCount }) => shotCount < getShotLimit(state))) return;
  const [player, opponent] = [getRequiredItem(state.guns, 0), state.guns[1]];
  const hasWon = opponent ? getDuelLead(state) > 0 : isCleared;
  // A two-player duel always ends as `won`, including a draw.
  state.outcome = hasWon || opponent?.isComputer === false ? 'won' : 'lost';
  if (!hasWon) return;
  const bonus =
    (getShotLimit(state) - player.shotCount) * UNUSED_SHOT_POINTS +
    (opponent ? player.lives * LIFE_POINTS : 0);
  state.score += opponent?.isComputer ? bonus * state.level : bonus;
}

export function getStatus(state: CannonballState): RunStatus {
  const { outcome, score } = state;
  const isIdle = isAwaitingPlayer(state);
  const earnsStars = outcome === 'won' && state.mode === 'campaign';
  const stars = earnsStars ? getStarCount(state, getRequiredItem(state.guns, 0).shotCount) : 0;
  return { outcome, score, stars, isIdle, canFastForward: outcome === 'playing' && !isIdle };
}
