import './daily-page.css';
import { Copy, Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { createAccentStyle } from '@/components/accent';
import { CopyButton } from '@/components/copy-button';
import { Notice } from '@/components/notice';
import { Poster } from '@/components/poster';
import type { GameManifest } from '@/games/manifest';
import { usePageTitle } from '@/hooks/use-page-title';
import { useQuery } from '@/hooks/use-query';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { createShareUrl, getQueryValue, formatRoute } from '@/platform/url';
import { isIsoDate, getLocalDate } from '@/platform/calendar';
import { useRecords } from '@/storage/hooks';
import { countStreakDays, dailyResults, getDailyResult, getCurrentStreak } from '@/stores/daily-results';
import { dailyMessages } from './messages';

const PROGRESS_DOT_COUNT = 5;

/** Formats `score` as a fraction of `goal`, in plain characters that can be pasted into a chat. */
function formatProgressDots(score: number, goal: number): string {
  return '●'
    .repeat(Math.max(0, Math.min(PROGRESS_DOT_COUNT, Math.floor((PROGRESS_DOT_COUNT * score) / goal))))
    .padEnd(PROGRESS_DOT_COUNT, '○');
}

export function DailyPage({ games }: { games: readonly GameManifest[] }): ReactElement {
  const [t, tCommon, language, records] = [
    useTranslator(dailyMessages),
    useTranslator(commonMessages),
    useLanguage(),
    useRecords(dailyResults),
  ];
  const requestedDate = getQueryValue(useQuery(), 'date') ?? getLocalDate();
  const date = isIsoDate(requestedDate) ? requestedDate : getLocalDate();
  const challenges = games.map((manifest) => ({
    entry: manifest,
    name: manifest.names[language].name,
    result: getDailyResult(records, date, manifest.id),
  }));
  const nextChallenge = challenges.find(({ result }) => !result);
  const isToday = date === getLocalDate();
  const dayCount = isToday ? getCurrentStreak(records, date) : countStreakDays(records, date);
  const streakLines = isToday || dayCount > 0 ? [t('streak', { days: dayCount })] : [];
  const longDate = new Intl.DateTimeFormat(language, { dateStyle: 'full', timeZone: 'UTC' }).format(
    new Date(date),
  );
  usePageTitle(tCommon('daily'));

  const resultLines = challenges.map(({ entry: manifest, name, result }) => {
    const score = result ? formatFixed(result.score, language) : '–';
    return `${formatProgressDots(result?.score ?? 0, manifest.daily.goal)} ${name} ${score}${result?.isAssisted ? ` (${tCommon('assisted')})` : ''}`;
  });
  const createSummaryText = (): string =>
    [`${tCommon('arcade')} ${date}`, ...resultLines, ...streakLines, createShareUrl('/daily', { date })].join(
      '\n',
    );

  return (
    <div className="page">
      <div className="stack">
        <h1>{tCommon('daily')}</h1>
        <p>
          <b>{longDate}.</b> {t('intro')}
        </p>
      </div>
      {date !== requestedDate && <Notice>{t('invalidDate', { date })}</Notice>}
      {!isToday && (
        <Notice>
          {t('otherDay')} <Link to="/daily">{t('today')}</Link>
        </Notice>
      )}
      <ol className="daily-challenges">
        {challenges.map(({ entry: manifest, name, result }) => (
          <li key={manifest.id} className="card" style={createAccentStyle(manifest.accent)}>
            <Poster id={manifest.id} />
            <h2>{name}</h2>
            <span className="daily-progress-dots" aria-hidden>
              {formatProgressDots(result?.score ?? 0, manifest.daily.goal)}
            </span>
            <p>
              {t(result ? 'scoreAndGoal' : 'goal', { score: result?.score ?? 0, goal: manifest.daily.goal })}
            </p>
            <Link
              className={manifest === nextChallenge?.entry ? 'button primary' : 'button'}
              to={formatRoute(`/${manifest.id}`, { daily: date })}
            >
              {t(result ? 'playAgain' : 'start')}
              <span className="visually-hidden">: {name}</span>
            </Link>
          </li>
        ))}
      </ol>
      <div className="row">
        {streakLines.map((line) => (
          <b key={line} className="row">
            <Flame /> {line}
          </b>
        ))}
        {challenges.some(({ result }) => result) && (
          <CopyButton
            className={nextChallenge ? 'button' : 'button primary'}
            icon={<Copy />}
            label={t('copy')}
            getText={createSummaryText}
          />
        )}
      </div>
    </div>
  );
}
