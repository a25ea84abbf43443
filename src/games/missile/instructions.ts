import type { RunConfig } from '@/engine/rules';
import type { GameInstructions } from '@/games/manifest';
import { commonMessages } from '@/i18n/messages/common';
import { playMessages } from './messages/play';
import { getFirstWave } from './rules/rules';

export function getInstructions({ mode, level }: RunConfig, language: string): GameInstructions {
  const t = playMessages(language);
  const fireKeyHint = { actions: ['fire'], label: commonMessages(language)('fire') } as const;
  const getParameterName = (key: string): string => t(key === 'fireRate' ? key : 'missileSpeed');
  if (mode === 'classic') {
    const keys = [{ actions: ['left', 'right'], label: t('moveGun') }, fireKeyHint] as const;
    return { goal: t('classicGoal'), keys, pointer: t('classicPointerHint'), getParameterName };
  }
  return {
    title: t('levelTitle', { level: String(level), wave: getFirstWave(level) }),
    goal: t(level === 1 ? 'defenseGoal' : 'lateStartGoal'),
    keys: [{ actions: ['left', 'right', 'up', 'down'], label: t('aim') }, fireKeyHint],
    pointer: t('defensePointerHint'),
    getParameterName,
  };
}
