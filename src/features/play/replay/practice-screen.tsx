import { useMemo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import type { SessionOptions } from '@/engine/session';
import { useTranslator } from '@/i18n/translator';
import { AimPanel } from '../shared/aim-panel';
import { PlayLayout } from '../shared/play-layout';
import type { LoadedGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';
import { ResultCard } from '../shared/result-card';
import { useGameRoute } from '../shared/use-game-route';
import { useAssists, usePhase, useManagedSession } from '../shared/session-hooks';
import { StartCard } from '../shared/start-card';
import { replayMessages } from '../shared/messages/replay';

interface PracticeScreenProps extends LoadedGame {
  timeline: ReplayTimeline;
  startTick: number;
  onBack(this: void): void;
}

/** Lets the player take over a recording at `startTick`, repeatedly. No score is saved. */
export function PracticeScreen({
  timeline,
  startTick,
  onBack,
  ...loadedGame
}: PracticeScreenProps): ReactElement {
  const [t, tPlay, createRoute] = [
    useTranslator(replayMessages),
    useTranslator(playMessages),
    useGameRoute(loadedGame),
  ];
  const { isTurnBased } = loadedGame.manifest;
  const { mode, level } = timeline.recording.config;
  const sessionOptions = useMemo(
    (): SessionOptions => ({
      createSimulation: () => timeline.createSimulationAtTick(startTick),
      hasResumeCountdown: !isTurnBased,
    }),
    [timeline, startTick, isTurnBased],
  );
  const session = useManagedSession(loadedGame.module.game, sessionOptions, () => ({ phase: 'paused' }));
  const activeGame = { ...loadedGame, session };
  const phase = usePhase(session);
  useAssists(session);

  function restartPractice(): void {
    session.open(sessionOptions, { phase: 'paused' });
    session.play();
  }

  const card =
    phase === 'won' || phase === 'lost' ? (
      <ResultCard
        {...activeGame}
        primaryAction={{ label: tPlay('playAgain'), onActivate: restartPractice }}
      />
    ) : (
      phase !== 'playing' && <StartCard {...activeGame} title={t('practice')} />
    );
  return (
    <PlayLayout {...activeGame} heading={<span className="tag">{t('practice')}</span>} card={card}>
      <AimPanel {...activeGame} />
      <p>{t('practiceHelp')}</p>
      <button type="button" className="button" onClick={onBack}>
        {t('backToReplay')}
      </button>
      <Link className="button" to={createRoute({ mode, level })}>
        {t('newRun')}
      </Link>
    </PlayLayout>
  );
}
