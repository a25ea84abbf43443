// Composes localized text for the start card, banners and screen readers.
import type { MessageKey } from '@/i18n/translator';
import { LAST_WAVE, getWave } from './levels/waves';
import { briefingMessages } from './messages/briefings';
import { playMessages } from './messages/play';
import { upgradeMessages } from './messages/upgrades';
import type { MissileEnemyKind, MissileState, MissileUpgrade } from './rules/state';
import { getSalvageChainLength } from './rules/upgrades';

type BriefingTopic = Exclude<MessageKey<typeof briefingMessages>, `${string}Hint`>;

/**
 * Briefing topics by wave number. Other waves use their boss, or the enemy kind of their first spawn group.
 */
const TOPIC_OVERRIDES: Readonly<Record<number, BriefingTopic>> = {
  4: 'crate',
  7: 'chain',
  9: 'crowdedSky',
  12: 'hailstorm',
  14: 'crowdedSky',
  16: 'chain',
  17: 'nightFlight',
  18: 'tournament',
  19: 'allRaiders',
};

export function getBriefing(
  wave: number,
  language: string,
): { title: string; hint: string; featuredKind?: MissileEnemyKind } {
  const { boss, spawnGroups } = getWave(wave);
  const firstKind = spawnGroups[0]?.[0] ?? 'rocket';
  const topic =
    boss ?? (wave > LAST_WAVE ? 'endless' : (TOPIC_OVERRIDES[wave] ?? (firstKind as BriefingTopic)));
  const t = briefingMessages(language);
  const featuredKind = topic === 'crate' ? topic : firstKind;
  return { title: t(topic), hint: t(`${topic}Hint`), featuredKind: boss ? undefined : featuredKind };
}

export function formatWaveLabel(wave: number, language: string): string {
  return playMessages(language)(wave > LAST_WAVE ? 'endlessWave' : 'waveProgress', {
    wave,
    lastWave: LAST_WAVE,
  });
}

export function formatUpgradeHint(state: MissileState, upgrade: MissileUpgrade, language: string): string {
  return upgradeMessages(language)(`${upgrade}Hint`, {
    chainLength: getSalvageChainLength(state.upgradeLevels.salvage + 1),
  });
}

export function formatOffer(state: MissileState, upgrade: MissileUpgrade, language: string): string {
  return `${upgradeMessages(language)(upgrade)}: ${formatUpgradeHint(state, upgrade, language)}.`;
}
