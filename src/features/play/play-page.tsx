import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { createCachedLoader, Deferred } from '@/components/deferred';
import { useQuery } from '@/hooks/use-query';
import { useLanguage } from '@/i18n/language';
import { getQueryValue } from '@/platform/url';
import { isIsoDate } from '@/platform/calendar';
import type { LoadedGame } from './shared/loaded-game';
import { FreePlay } from './free-play/free-play';
import { parsePlayRequest } from './free-play/play-request';
import { useMeasureOverride } from './free-play/use-measure-override';

const loadRecordedRun = createCachedLoader(() => import('./replay/recorded-run'));
const loadDailyChallenge = createCachedLoader(() => import('./daily/daily-challenge-screen'));

function FreePlayFromQuery(loadedGame: LoadedGame): ReactElement {
  const [location, query, language] = [useLocation(), useQuery(), useLanguage()];
  // Parsed once per navigation: a win, or a write from another tab, must not change the current run.
  const [navigation, setNavigation] = useState(() => ({
    location,
    request: parsePlayRequest(loadedGame, query, language),
  }));
  if (navigation.location !== location)
    setNavigation({ location, request: parsePlayRequest(loadedGame, query, language) });
  return <FreePlay {...loadedGame} request={navigation.request} />;
}

/** A game's route. The query selects the type of run. */
export function PlayPage({
  dailyGameIds,
  ...loadedGame
}: LoadedGame & { dailyGameIds: readonly string[] }): ReactElement {
  const [{ key, search }, query] = [useLocation(), useQuery()];
  useMeasureOverride(loadedGame);
  const date = getQueryValue(query, 'daily') ?? '';
  if (isIsoDate(date) && dailyGameIds.includes(loadedGame.manifest.id)) {
    return (
      <Deferred load={loadDailyChallenge}>
        {({ DailyChallengeScreen }) => (
          <DailyChallengeScreen {...loadedGame} date={date} gameIds={dailyGameIds} />
        )}
      </Deferred>
    );
  }
  if (['run', 'replay', 'resume'].some((name) => getQueryValue(query, name) !== undefined)) {
    return (
      <Deferred load={loadRecordedRun}>
        {({ RecordedRun }) => <RecordedRun key={key + search} {...loadedGame} query={query} />}
      </Deferred>
    );
  }
  return <FreePlayFromQuery {...loadedGame} />;
}
