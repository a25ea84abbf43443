import { playMessages } from './messages/play';
import { countStandingCities } from './rules/cities';
import type { MissileState } from './rules/state';
import { formatWaveLabel } from './format';

export function describeState(state: MissileState, language: string): string {
  const { wave, killCount, shotCount, bestCombo, phase } = state;
  const t = playMessages(language);
  if (state.isClassic) return t('classicSummary', { killCount, shotCount, bestCombo });
  if (phase === 'over') return t('defenseSummary', { wave, killCount, shotCount, bestCombo });
  const citiesSentence = t('citiesStanding', { cityCount: countStandingCities(state) });
  return `${formatWaveLabel(wave, language)}. ${citiesSentence} ${t('shotsLeft', { ammo: state.gun.ammo })}`;
}
