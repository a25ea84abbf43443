// Formatters shared by the canvas, the figures panel and screen reader announcements.
import { formatFixed, formatPlain } from '@/i18n/numbers';
import { appendUnit } from '@/i18n/field-value';
import type { MessageKey } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { CAMPAIGN_LEVELS } from './levels/catalog';
import { getValuesFromAim } from './rules/parameters';
import type { CannonballAim, CannonballGun, ShotReport, CannonballState } from './rules/state';
import { playMessages } from './messages/play';
import { titleMessages } from './messages/title';

export function getLevelTitle(mode: string, level: number, language: string): string {
  const key = mode === 'campaign' ? getRequiredItem(CAMPAIGN_LEVELS, level - 1).name : `${mode}${level}`;
  return titleMessages(language)(key as MessageKey<typeof titleMessages>);
}

export function getGunName(state: CannonballState, gun: CannonballGun, language: string): string {
  const t = playMessages(language);
  if (gun.isComputer) return getLevelTitle(state.mode, state.level, language);
  if (state.guns.some(({ isComputer }) => isComputer)) return t('you');
  return t(gun.facing > 0 ? 'player0' : 'player1');
}

/** Rounds `value` to one decimal place, and omits a trailing ".0". */
export function formatTenths(value: number, language: string): string {
  return formatPlain(Math.round(value * 10) / 10, language);
}

export function formatAim(state: CannonballState, aim: CannonballAim, language: string): string {
  return Object.entries(getValuesFromAim(state, aim))
    .map(([key, value]) => appendUnit(formatPlain(value, language), key === 'angle' ? '°' : 'm/s'))
    .join(' · ');
}

export function formatShotResult({ result, missDistance }: ShotReport, language: string): string {
  return playMessages(language)(result, { distance: formatFixed(missDistance, language, 1) });
}

export function formatReportSentence(report: ShotReport, language: string): string {
  const result = formatShotResult(report, language);
  if (report.result === 'hit') return result;
  return report.isBlocked ? `${playMessages(language)('blocked')}: ${result}.` : `${result}.`;
}
