import type { RunConfig } from '@/engine/rules';
import type { GameInstructions } from '@/games/manifest';
import { getRequiredItem } from '@/math/required-item';
import { RIVALS } from './levels/rivals';
import { BRICK_LEVELS } from './levels/brick-levels';
import { minipongMessages } from './messages';
import { TIME_LIMIT_SECONDS, STING_PENALTY_SECONDS } from './rules/swarm';
import { STAR_CONCEDED_LIMITS } from './rules/versus';

const HORIZONTAL_ACTIONS = ['left', 'right'] as const;

export function getInstructions({ mode, level }: RunConfig, language: string): GameInstructions {
  const t = minipongMessages(language);
  const moveKeys = { actions: HORIZONTAL_ACTIONS, label: t('move') };
  const rallyInstructions: GameInstructions = {
    goal: t('rallyGoal'),
    keys: [moveKeys],
    pointer: t('pointerHint'),
    getParameterName: (key) => t(key as 'ballSpeed' | 'paddleWidth' | 'balls'),
  };
  if (mode === 'swarm') {
    const goal = t('swarmGoal', { seconds: TIME_LIMIT_SECONDS, penaltySeconds: STING_PENALTY_SECONDS });
    return {
      ...rallyInstructions,
      goal,
      keys: [{ ...moveKeys, actions: [...HORIZONTAL_ACTIONS, 'up', 'down'] }],
      pointer: t('swarmPointerHint'),
    };
  }
  if (mode === 'bricks') {
    const { id, parSeconds } = getRequiredItem(BRICK_LEVELS, level - 1);
    const keys: GameInstructions['keys'] = [moveKeys, { actions: ['fire'], label: t('serve') }];
    return {
      ...rallyInstructions,
      title: t(id),
      goal: t('bricksGoal', { parSeconds }),
      keys,
      pointer: t('bricksPointerHint'),
    };
  }
  if (mode !== 'versus') return rallyInstructions;
  const rival = RIVALS[level - 1];
  if (rival) {
    const [twoStarLimit, threeStarLimit] = STAR_CONCEDED_LIMITS;
    return {
      ...rallyInstructions,
      title: t(rival.id),
      goal: t('versusGoal', { weakness: t(`${rival.id}Weakness`), twoStarLimit, threeStarLimit }),
    };
  }
  const keys: GameInstructions['keys'] = [
    { actions: HORIZONTAL_ACTIONS, label: t('bottomPlayer') },
    { actions: HORIZONTAL_ACTIONS, label: t('topPlayer'), player: 1 },
  ];
  return {
    ...rallyInstructions,
    title: t('twoPlayerTitle'),
    goal: t('twoPlayerGoal'),
    keys,
    pointer: t('twoPlayerPointerHint'),
  };
}
