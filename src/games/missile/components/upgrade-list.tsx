import type { ReactElement } from 'react';
import type { SessionProps } from '@/games/manifest';
import { useSessionData } from '@/hooks/use-session';
import { useTranslator } from '@/i18n/translator';
import { upgradeMessages } from '../messages/upgrades';
import type { MissileEvent, MissileState } from '../rules/state';
import { isPermanent, UPGRADES } from '../rules/upgrades';
import { UPGRADE_ICONS } from './upgrade-icons';

export function UpgradeList({ session }: SessionProps<MissileState, MissileEvent>): ReactElement | null {
  const t = useTranslator(upgradeMessages);
  const { upgradeLevels, isClassic } = useSessionData(session, ({ simulation: { state } }) => ({
    upgradeLevels: state.upgradeLevels,
    isClassic: state.isClassic,
  }));
  if (isClassic) return null;
  const ownedUpgrades = UPGRADES.filter((upgrade) => isPermanent(upgrade) && upgradeLevels[upgrade] > 0);
  return (
    <section className="missile-upgrade-list">
      <h2>{t('listHeading')}</h2>
      {ownedUpgrades.length === 0 ? (
        <p className="text-muted">{t('emptyList')}</p>
      ) : (
        <ul className="row">
          {ownedUpgrades.map((upgrade) => {
            const Icon = UPGRADE_ICONS[upgrade];
            return (
              <li key={upgrade} className="tag">
                <Icon aria-hidden />
                {t(upgrade)} {upgradeLevels[upgrade] > 1 && `×${upgradeLevels[upgrade]}`}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
