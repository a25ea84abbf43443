import type { RunConfig } from '@/engine/rules';
import type { GameInstructions } from '@/games/manifest';
import type { MessageKey } from '@/i18n/translator';
import { getBiome, getLevel } from './levels/catalog';
import { playMessages } from './messages/play';
import { titleMessages } from './messages/titles';

export function getInstructions({ mode, level }: RunConfig, language: string): GameInstructions {
  const t = playMessages(language);
  const definition = getLevel(mode, level);
  const { id, solution } = definition;
  return {
    title: id === 'classic' ? undefined : titleMessages(language)(id),
    world: t(getBiome(definition)),
    goal: id === 'classic' ? t('classicGoal') : t('goal', { par: solution.length }),
    keys: [
      { actions: ['left', 'right'], label: t('speedKeys') },
      { actions: ['up', 'down'], label: t('angleKeys') },
      { actions: ['fire'], label: t('fireKey') },
      { actions: ['fast'], label: t('fastForwardKey') },
    ],
    pointer: t('pointerInstructions'),
    getParameterName: (key) => t(key as MessageKey<typeof playMessages>),
  };
}
