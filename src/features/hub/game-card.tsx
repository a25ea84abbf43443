import { Star } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { createCachedLoader, Deferred } from '@/components/deferred';
import { Medals } from '@/components/medals';
import type { GameManifest } from '@/games/manifest';
import { useReducedMotion } from '@/hooks/use-appearance';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { useRecords } from '@/storage/hooks';
import { getModeProgress, levelProgress, getMedalProgress, getMaxStarCount } from '@/stores/progress';
import { HubCard } from './hub-card';
import { hubMessages } from './messages';
import { TwoPlayerLinks } from './two-player-links';

/**
 * A game's card, with the best result and medals of each played mode. It runs a demo while hovered or
 * focused.
 */
export function GameCard({ manifest }: { manifest: GameManifest }): ReactElement {
  const [t, tCommon, language, reducedMotion] = [
    useTranslator(hubMessages),
    useTranslator(commonMessages),
    useLanguage(),
    useReducedMotion(),
  ];
  const records = useRecords(levelProgress);
  const [isActive, setIsActive] = useState(false);
  const loadDemo = useMemo(
    () => createCachedLoader(() => Promise.all([import('./card-demo'), manifest.load()])),
    [manifest],
  );
  const { name, summary, modes } = manifest.names[language];
  const playedModes = manifest.modes
    .map((mode) => ({ mode, reached: getMedalProgress(records, manifest.id, mode) }))
    .filter(({ reached: medalProgress }) => medalProgress > 0);

  const preview = isActive && !reducedMotion && (
    <Deferred load={loadDemo} isOptional>
      {([{ CardDemo }, { game }]) => <CardDemo manifest={manifest} game={game} />}
    </Deferred>
  );
  return (
    <HubCard
      id={manifest.id}
      accent={manifest.accent}
      name={name}
      summary={summary}
      preview={preview}
      links={<TwoPlayerLinks manifest={manifest} />}
      isPlayed={playedModes.length > 0}
      onActiveChange={setIsActive}
    >
      {playedModes.length === 0 && (
        <span>
          {t('unplayed')} <Medals mode={manifest.modes[0]} value={0} />
        </span>
      )}
      {playedModes.map(({ mode, reached: medalProgress }) => (
        <span key={mode.id}>
          {modes[mode.id]}
          {mode.isCampaign ? (
            <b
              role="img"
              aria-label={tCommon('stars', { count: medalProgress, total: getMaxStarCount(mode) })}
            >
              {medalProgress}/{getMaxStarCount(mode)} <Star />
            </b>
          ) : (
            <b>{t('best', { score: medalProgress })}</b>
          )}
          {getModeProgress(records, manifest.id, mode).some(
            ({ score, isAssisted }) => isAssisted && (mode.isCampaign || score === medalProgress),
          ) && <span className="tag">{tCommon('assisted')}</span>}
          <Medals mode={mode} value={medalProgress} />
        </span>
      ))}
    </HubCard>
  );
}
