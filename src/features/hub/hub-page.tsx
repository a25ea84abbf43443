import './hub-page.css';
import './hub-card.css';
import { CalendarDays, Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { GameManifest } from '@/games/manifest';
import { usePageTitle } from '@/hooks/use-page-title';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { getLocalDate } from '@/platform/calendar';
import { useRecords } from '@/storage/hooks';
import { dailyResults, getCurrentStreak } from '@/stores/daily-results';
import { GameCard } from './game-card';
import { HubCard } from './hub-card';
import { hubMessages } from './messages';
import { UnfinishedRuns } from './unfinished-runs';

export function HubPage({ games }: { games: readonly GameManifest[] }): ReactElement {
  const [t, tCommon] = [useTranslator(hubMessages), useTranslator(commonMessages)];
  const streakDayCount = getCurrentStreak(useRecords(dailyResults), getLocalDate());
  usePageTitle();
  return (
    <div className="page hub">
      <div className="hub-top">
        <h1>{t('title')}</h1>
        <p className="text-muted">{t('tagline')}</p>
        <Link className="button" to="/daily">
          <CalendarDays />
          {tCommon('daily')}
          {streakDayCount > 0 && (
            <>
              <Flame /> {t('streak', { days: streakDayCount })}
            </>
          )}
        </Link>
      </div>
      <UnfinishedRuns games={games} />
      <ul className="hub-cards">
        {games.map((manifest) => (
          <GameCard key={manifest.id} manifest={manifest} />
        ))}
        <HubCard id="lab" accent="teal" name={t('labName')} summary={t('labSummary')}>
          {t('labAudience')}
        </HubCard>
      </ul>
    </div>
  );
}
