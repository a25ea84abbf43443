import { useMemo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ChallengeButton } from '@/components/challenge-button';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import { TICKS_PER_SECOND } from '@/engine/rules';
import type { SessionOptions } from '@/engine/session';
import { useSubscription } from '@/hooks/use-session';
import { useTranslator } from '@/i18n/translator';
import { encodeRecording } from '@/codecs/recording-codec';
import { AimPanel } from '../shared/aim-panel';
import { PlayLayout } from '../shared/play-layout';
import type { LoadedGame } from '../shared/loaded-game';
import { RulesPanel } from '../shared/rules-panel';
import { useGameRoute } from '../shared/use-game-route';
import { useManagedSession } from '../shared/session-hooks';
import { replayMessages } from '../shared/messages/replay';
import { PlaybackControls } from './playback-controls';

/** Practice that started at the last tick would end before the player could act. */
const MIN_PRACTICE_TICKS = 5 * TICKS_PER_SECOND;

interface ReplayScreenProps extends LoadedGame {
  timeline: ReplayTimeline;
  startTick: number;
  onPractice(this: void, startTick: number): void;
  onRace(this: void): void;
}

export function ReplayScreen({
  timeline,
  startTick,
  onPractice,
  onRace,
  ...loadedGame
}: ReplayScreenProps): ReactElement {
  const [t, createRoute] = [useTranslator(replayMessages), useGameRoute(loadedGame)];
  const { tickCount, config } = timeline.recording;
  const sessionOptions = useMemo(
    (): SessionOptions => ({
      createSimulation: () => timeline.createSimulationAtTick(startTick),
      commandSource: timeline.commandSource,
      lastTick: tickCount,
    }),
    [timeline, startTick, tickCount],
  );
  const recordingText = useMemo(() => encodeRecording(timeline.recording), [timeline]);
  const session = useManagedSession(loadedGame.module.game, sessionOptions, () => ({ phase: 'playing' }));
  const activeGame = { ...loadedGame, session };
  useSubscription(session.continueRequested, () => session.restart());
  const startPractice = (): void =>
    onPractice(Math.max(0, Math.min(session.simulation.tick, tickCount - MIN_PRACTICE_TICKS)));

  return (
    <PlayLayout
      {...activeGame}
      heading={<span className="tag">{t('replay')}</span>}
      card={null}
      footer={<PlaybackControls session={session} timeline={timeline} />}
    >
      <button type="button" className="button primary" onClick={startPractice}>
        {t('startPractice')}
      </button>
      <button type="button" className="button" onClick={onRace}>
        {t('race')}
      </button>
      <ChallengeButton
        className="button"
        gameId={loadedGame.manifest.id}
        recordingText={recordingText}
        score={timeline.score}
      />
      <Link className="button" to={createRoute({ mode: config.mode, level: config.level })}>
        {t('newRun')}
      </Link>
      <AimPanel {...activeGame} />
      <RulesPanel {...activeGame} />
    </PlayLayout>
  );
}
