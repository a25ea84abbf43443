import { getRequiredItem } from '@/math/required-item';
import { CLASSIC_LEVELS } from './classic';
import { generateDuelLevel } from './duel';
import { EARTH_LEVELS } from './earth';
import type { CannonballLevel } from './level';
import { MOON_LEVELS } from './moon';
import { VENUS_LEVELS } from './venus';

export const CAMPAIGN_LEVELS = [...EARTH_LEVELS, ...MOON_LEVELS, ...VENUS_LEVELS] as const;

export function getLevel(mode: string, level: number, seed = 0): CannonballLevel {
  if (mode === 'duel') return generateDuelLevel(seed);
  return getRequiredItem<CannonballLevel>(mode === 'classic' ? CLASSIC_LEVELS : CAMPAIGN_LEVELS, level - 1);
}
