import { TICK_SECONDS } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { RIVALS } from './levels/rivals';
import { BRICK_LEVELS } from './levels/brick-levels';
import { minipongMessages } from './messages';
import { INITIAL_LIVES } from './rules/bricks';
import type { BricksState } from './rules/bricks-state';
import type { MinipongState } from './rules/state';
import { getRemainingSeconds } from './rules/swarm';
import type { VersusState } from './rules/versus';

function describeVersus(
  { level, outcome, points: [bottomPoints, topPoints] }: VersusState,
  language: string,
): string {
  const [t, rival] = [minipongMessages(language), RIVALS[level - 1]];
  if (rival) {
    const scoreText = t('versusState', { bottomPoints, topPoints, rival: t(rival.id) });
    return outcome === 'lost' ? `${scoreText} ${t(`${rival.id}Weakness`)}` : scoreText;
  }
  const scoreText = t('twoPlayerState', { bottomPoints, topPoints });
  return outcome === 'playing'
    ? scoreText
    : `${t('twoPlayerWinner', { player: bottomPoints > topPoints ? 0 : 1 })} ${scoreText}`;
}

function describeBricks({ level, remainingBrickCount, lives, tick }: BricksState, language: string): string {
  const t = minipongMessages(language);
  if (remainingBrickCount > 0) return t('bricksState', { remainingBrickCount, lives });
  const { parSeconds } = getRequiredItem(BRICK_LEVELS, level - 1);
  return t('bricksCleared', {
    seconds: Math.floor(tick * TICK_SECONDS),
    parSeconds,
    lostLives: INITIAL_LIVES - lives,
  });
}

export function describeState(state: MinipongState, language: string): string {
  const t = minipongMessages(language);
  if (state.mode === 'versus') return describeVersus(state, language);
  if (state.mode === 'bricks') return describeBricks(state, language);
  if (state.mode === 'rally')
    return t('rallyState', { returnCount: state.returnCount, combo: Math.max(1, state.bestCombo) });
  const [catchText, seconds] = [
    t('swarmState', { catchCount: state.catchCount, ballCount: state.ballSet.count }),
    getRemainingSeconds(state),
  ];
  return seconds > 0 ? `${catchText} ${t('secondsRemaining', { seconds })}` : catchText;
}
