import { getRequiredItem } from '@/math/required-item';
import { CANYON_LEVELS } from './canyon';
import { CLASSIC_LEVEL } from './classic';
import { FARM_LEVELS } from './farm';
import type { SlingshotLevel } from './parts';
import { PEAK_LEVELS } from './peak';

export const CAMPAIGN_LEVELS = [...FARM_LEVELS, ...CANYON_LEVELS, ...PEAK_LEVELS];

type LevelId = (typeof CAMPAIGN_LEVELS)[number]['id'] | typeof CLASSIC_LEVEL.id;
export type SlingshotBiome = 'farm' | 'canyon' | 'peak';

export function getLevel(mode: string, levelNumber: number): SlingshotLevel<LevelId> {
  return mode === 'classic' ? CLASSIC_LEVEL : getRequiredItem(CAMPAIGN_LEVELS, levelNumber - 1);
}

export function getBiome(level: SlingshotLevel): SlingshotBiome {
  const isListedIn = (levels: readonly SlingshotLevel[]): boolean => levels.some(({ id }) => id === level.id);
  if (isListedIn(CANYON_LEVELS)) return 'canyon';
  return isListedIn(PEAK_LEVELS) ? 'peak' : 'farm';
}
