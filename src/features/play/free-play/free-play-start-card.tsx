import type { ComponentProps, ReactElement } from 'react';
import { SavedRunItem } from '@/components/saved-run-item';
import { useSavedRunList } from '@/hooks/use-saved-run-list';
import { useTranslator } from '@/i18n/translator';
import { StartCard } from '../shared/start-card';
import { freePlayMessages } from './messages';
import type { PlayRequest } from './play-request';

/** The hub lists the rest. */
const MAX_OFFERED_RUNS = 2;

/** A start card that offers the mode's latest saved runs. One of the requested level is the primary action. */
export function FreePlayStartCard({
  request,
  ...cardProps
}: ComponentProps<typeof StartCard> & { request: PlayRequest }): ReactElement {
  const t = useTranslator(freePlayMessages);
  const { entries, toggleRunDiscarded } = useSavedRunList();
  const offers = entries
    .filter(({ gameId, modeId }) => gameId === cardProps.manifest.id && modeId === request.mode.id)
    .slice(0, MAX_OFFERED_RUNS);
  const primaryOffer = request.rival
    ? undefined
    : offers.find(({ isDiscarded, savedRun }) => !isDiscarded && savedRun.level === request.level);
  const labels = { resume: t('continueRun'), discard: t('discardRun'), undoDiscard: t('undoDiscard') };
  const offerList = offers.length > 0 && (
    <ul className="saved-run-offers">
      {offers.map((entry) => (
        <SavedRunItem
          key={entry.id}
          entry={entry}
          mode={request.mode}
          labels={labels}
          isPrimary={entry === primaryOffer}
          onToggleDiscarded={toggleRunDiscarded}
        />
      ))}
    </ul>
  );
  return <StartCard {...cardProps} offers={offerList} isStartSecondary={primaryOffer !== undefined} />;
}
