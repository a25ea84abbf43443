import { RotateCcw } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { getDailyChallenge } from '@/engine/daily';
import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { TICK_SECONDS, TICKS_PER_SECOND } from '@/engine/rules';
import type { SessionOptions, Session } from '@/engine/session';
import { useSessionValue, useSubscription } from '@/hooks/use-session';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { formatRoute } from '@/platform/url';
import { getLocalDate } from '@/platform/calendar';
import { saveDailyResult } from '@/stores/daily-results';
import { AimPanel } from '../shared/aim-panel';
import { PlayLayout } from '../shared/play-layout';
import type { LoadedGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';
import { ResultCard } from '../shared/result-card';
import { useAssists, usePhase, useManagedSession } from '../shared/session-hooks';
import { StartCard } from '../shared/start-card';
import { dailyChallengeMessages } from './messages';

interface DailyChallengeScreenProps extends LoadedGame {
  date: string;
  /** The ids of the day's games, in order. */
  gameIds: readonly string[];
}

function RemainingTime({ session, limitSeconds }: { session: Session; limitSeconds: number }): ReactElement {
  const seconds = useSessionValue(session, ({ simulation }) =>
    Math.ceil(limitSeconds - simulation.tick * TICK_SECONDS),
  );
  return <b>{useTranslator(dailyChallengeMessages)('remainingTime', { seconds })}</b>;
}

/** One game's challenge of the daily run, with default rules and a time limit. */
export function DailyChallengeScreen({
  date,
  gameIds,
  manifest,
  module,
}: DailyChallengeScreenProps): ReactElement {
  const [t, tPlay, tCommon, navigate] = [
    useTranslator(dailyChallengeMessages),
    useTranslator(playMessages),
    useTranslator(commonMessages),
    useNavigate(),
  ];
  const { game } = module;
  const { seconds, goal } = manifest.daily;
  const sessionOptions = useMemo((): SessionOptions => {
    const config = createDefaultConfig(game, getDailyChallenge(manifest, date));
    return {
      createSimulation: () => new Simulation(game, config),
      lastTick: manifest.daily.seconds * TICKS_PER_SECOND,
      hasResumeCountdown: !manifest.isTurnBased,
    };
  }, [manifest, game, date]);
  const session = useManagedSession(game, sessionOptions, () => ({ phase: 'ready' }));
  const activeGame = { manifest, module, session };
  const phase = usePhase(session);
  const isGoalReached = useSessionValue(session, ({ snapshot }) => snapshot.score >= goal);
  useAssists(session);
  // The date on which the current attempt started, which may be before midnight.
  const startDate = useRef<string>(null);
  useSubscription(session.opened, () => (startDate.current = null));
  useSubscription(session.changed, () => {
    if (session.snapshot.phase === 'playing') startDate.current ??= getLocalDate();
  });
  useSubscription(session.finished, (simulation) => {
    saveDailyResult(date, manifest.id, {
      score: simulation.status.score,
      isPlayedOnDate: date === startDate.current || date === getLocalDate(),
      isAssisted: session.isAssisted,
    });
  });

  const index = gameIds.indexOf(manifest.id);
  const nextGameId = gameIds[index + 1];
  const summaryRoute = formatRoute('/daily', { date });
  const primaryAction = {
    label: t(nextGameId ? 'nextStage' : 'summary'),
    onActivate: () =>
      void navigate(nextGameId ? formatRoute(`/${nextGameId}`, { daily: date }) : summaryRoute),
  };
  const title = t('stage', { stage: index + 1, stages: gameIds.length });
  const goalText = <b>{t('goal', { goal, seconds })}</b>;
  const restartButton = (
    <button type="button" className="button ghost" onClick={() => session.restart()}>
      <RotateCcw />
      {tPlay('playAgain')}
    </button>
  );
  const card =
    phase === 'won' || phase === 'lost' ? (
      <ResultCard {...activeGame} primaryAction={primaryAction} actions={restartButton}>
        {isGoalReached ? <b>{t('goalReached', { goal })}</b> : goalText}
      </ResultCard>
    ) : (
      phase !== 'playing' && (
        <StartCard {...activeGame} title={title}>
          {goalText}
        </StartCard>
      )
    );
  const heading = (
    <>
      <Link className="button" to={summaryRoute}>
        {tCommon('daily')}
      </Link>
      <RemainingTime session={session} limitSeconds={seconds} />
    </>
  );
  return (
    <PlayLayout {...activeGame} heading={heading} card={card}>
      <AimPanel {...activeGame} />
      <h2>{title}</h2>
      {goalText}
    </PlayLayout>
  );
}
