import { useEffect, useId, useRef, type ReactElement } from 'react';
import type { SessionProps } from '@/games/manifest';
import { useSessionData } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { getActiveViewport } from '@/platform/active-game';
import { upgradeMessages } from '../messages/upgrades';
import { SELECT_UPGRADE, HIGHLIGHT_UPGRADE } from '../rules/commands';
import type { MissileEvent, MissileState } from '../rules/state';
import { isPermanent } from '../rules/upgrades';
import { UPGRADE_ICONS } from './upgrade-icons';
import { getBriefing, formatUpgradeHint } from '../format';

/**
 * Upgrade selection. `highlightIndex` is simulation state, so keyboard, gamepad and one-switch input all
 * move it.
 */
export function UpgradePicker({ session }: SessionProps<MissileState, MissileEvent>): ReactElement {
  const language = useLanguage();
  const t = upgradeMessages(language);
  const headingId = useId();
  const groupRef = useRef<HTMLDivElement>(null);
  const { highlightIndex, nextWave, offers } = useSessionData(session, ({ simulation: { state } }) => ({
    highlightIndex: state.highlightIndex,
    nextWave: state.wave + 1,
    offers: state.offeredUpgrades.map((upgrade) => ({
      upgrade,
      hint: formatUpgradeHint(state, upgrade, language),
      ownedCount: isPermanent(upgrade) ? state.upgradeLevels[upgrade] : 0,
    })),
  }));
  const { player } = session;

  // Space activates the focused button, so focus inside the group must follow `highlightIndex`.
  useEffect(() => {
    if (groupRef.current?.contains(document.activeElement))
      groupRef.current.querySelectorAll('button')[highlightIndex]?.focus();
  }, [highlightIndex]);

  function handleOfferClick(offerIndex: number): void {
    // A switch that emulates a mouse clicks at an arbitrary position, so `offerIndex` is ignored.
    player.queueCommand([SELECT_UPGRADE, player.oneSwitch ? highlightIndex : offerIndex]);
    getActiveViewport()?.focus();
  }

  return (
    <div ref={groupRef} role="group" aria-labelledby={headingId} className="missile-upgrade-picker card">
      <header>
        <h2 id={headingId}>{t('pickerHeading')}</h2>
        <p className="text-muted">{t('nextWave', { title: getBriefing(nextWave, language).title })}</p>
      </header>
      {offers.map(({ upgrade, hint, ownedCount }, offerIndex) => {
        const Icon = UPGRADE_ICONS[upgrade];
        const highlightOffer = (): void => {
          if (offerIndex !== highlightIndex && !player.oneSwitch)
            player.queueCommand([HIGHLIGHT_UPGRADE, offerIndex]);
        };
        return (
          <button
            key={upgrade}
            type="button"
            className="button missile-upgrade-offer"
            aria-current={offerIndex === highlightIndex}
            onFocus={highlightOffer}
            onPointerEnter={highlightOffer}
            onClick={() => handleOfferClick(offerIndex)}
          >
            <Icon aria-hidden />
            <strong>{t(upgrade)}</strong> <span>{hint}</span>{' '}
            {ownedCount > 0 && <small className="tag">{t('ownedCount', { count: ownedCount })}</small>}
          </button>
        );
      })}
    </div>
  );
}
