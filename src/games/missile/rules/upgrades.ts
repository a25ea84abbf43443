import { nextIntegerInRange } from '@/engine/random';
import { getWave } from '../levels/waves';
import type { MissileState, MissileUpgrade } from './state';

export const OFFER_COUNT = 3;

/**
 * `boosters`, `magazine` and `bounty` are always available, so endless play always has `OFFER_COUNT` offers.
 */
export const MAX_UPGRADE_LEVELS: Readonly<Record<MissileUpgrade, number>> = {
  burst: 3,
  boosters: Infinity,
  magazine: Infinity,
  chain: 3,
  blastDuration: 3,
  updraught: 3,
  salvage: 2,
  bounty: Infinity,
  domes: Infinity,
  rebuild: Infinity,
};

export const UPGRADES = Object.keys(MAX_UPGRADE_LEVELS) as MissileUpgrade[];

export function createUpgradeLevels(): Record<MissileUpgrade, number> {
  return Object.fromEntries(UPGRADES.map((upgrade) => [upgrade, 0])) as Record<MissileUpgrade, number>;
}

export function getShotBlastRadius({ upgradeLevels }: MissileState): number {
  return 38 * (1 + 0.08 * upgradeLevels.burst);
}

export function getChainBlastRadius({ upgradeLevels }: MissileState): number {
  return 30 * (1 + 0.12 * upgradeLevels.chain);
}

export function getBlastLifetimeSeconds({ upgradeLevels, isClassic }: MissileState): number {
  return isClassic ? 0.45 : 0.8 * (1 + 0.15 * upgradeLevels.blastDuration);
}

export function getShotSpeed({ missileSpeed, upgradeLevels }: MissileState): number {
  return missileSpeed * (1 + 0.25 * upgradeLevels.boosters);
}

export function getStartingAmmo({ wave, upgradeLevels }: MissileState): number {
  return getWave(wave).ammo + 3 * upgradeLevels.magazine;
}

export function getEnemySpeedFactor({ wave, upgradeLevels }: MissileState): number {
  return getWave(wave).speedFactor * (1 - 0.05 * upgradeLevels.updraught);
}

/** Returns the chain length that refunds one shot. */
export function getSalvageChainLength(upgradeLevel: number): number {
  return upgradeLevel > 0 ? 5 - upgradeLevel : Infinity;
}

/** `rebuild` and `domes` change the cities once and have no further effect. */
export function isPermanent(upgrade: MissileUpgrade): boolean {
  return upgrade !== 'rebuild' && upgrade !== 'domes';
}

function isAvailable({ cities, upgradeLevels }: MissileState, upgrade: MissileUpgrade): boolean {
  if (upgrade === 'rebuild') return cities.some((city) => !city.isStanding);
  if (upgrade === 'domes') return cities.some((city) => city.isStanding && !city.hasDome);
  return upgradeLevels[upgrade] < MAX_UPGRADE_LEVELS[upgrade];
}

export function pickOffers(state: MissileState): MissileUpgrade[] {
  const candidates = UPGRADES.filter((upgrade) => isAvailable(state, upgrade));
  const offers: MissileUpgrade[] = [];
  // With three or fewer cities standing, `rebuild` is always offered.
  if (state.cities.filter((city) => city.isStanding).length <= 3) {
    offers.push(...candidates.splice(candidates.indexOf('rebuild'), 1));
  }
  while (offers.length < OFFER_COUNT) {
    offers.unshift(...candidates.splice(nextIntegerInRange(state.random, 0, candidates.length - 1), 1));
  }
  return offers;
}

export function applyUpgrade(state: MissileState, upgrade: MissileUpgrade): void {
  state.upgradeLevels[upgrade]++;
  const ruin = state.cities.find((city) => !city.isStanding);
  if (upgrade === 'rebuild' && ruin) ruin.isStanding = true;
  if (upgrade !== 'domes') return;
  for (const city of state.cities.filter(({ isStanding, hasDome }) => isStanding && !hasDome).slice(0, 2))
    city.hasDome = true;
}
