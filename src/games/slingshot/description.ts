import { formatFixed } from '@/i18n/numbers';
import type { Vector } from '@/math/vector';
import { playMessages } from './messages/play';
import { getChickens, getRemainingAmmo, type SlingshotState } from './rules/state';
import { UNUSED_SHOT_POINTS } from './rules/turn';

export function describeState(state: SlingshotState, language: string): string {
  const t = playMessages(language);
  const formatPosition = ({ x, y }: Vector): Record<string, string> => ({
    distance: formatFixed(x, language, 1),
    height: formatFixed(y, language, 1),
  });
  const chickens = getChickens(state).toSorted((a, b) => a.x - b.x);
  const ammo = getRemainingAmmo(state);
  const { flight, shotCount, level, outcome } = state;
  if (outcome === 'won') {
    return t('won', {
      shotCount,
      par: level.solution.length,
      bonus: ammo.length * UNUSED_SHOT_POINTS,
    });
  }
  if (outcome === 'lost') return t('lost', { count: chickens.length });
  const sentences = [
    state.phase === 'aiming' &&
      flight &&
      (flight.impactPosition ? t('impactPosition', formatPosition(flight.impactPosition)) : t('missed')),
    chickens[0] && t('remainingChickens', { count: chickens.length, ...formatPosition(chickens[0]) }),
    ammo[0] && t('remainingShots', { count: ammo.length, ammo: ammo[0] }),
  ];
  return sentences.filter(Boolean).join(' ');
}
