import './playback-controls.css';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import { TICK_SECONDS, TICKS_PER_SECOND } from '@/engine/rules';
import type { Session } from '@/engine/session';
import { useSessionValue } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatPlain } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { playMessages } from '../shared/messages/play';
import { usePhase } from '../shared/session-hooks';
import { replayMessages } from '../shared/messages/replay';

const PLAYBACK_SPEEDS = [0.25, 0.5, 1, 2, 4];
const SEEK_STEP_TICKS = TICKS_PER_SECOND / 4;

function formatTickTime(ticks: number): string {
  const seconds = Math.floor(ticks * TICK_SECONDS);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A play/pause button, a seek slider and a speed selector. */
export function PlaybackControls({
  session,
  timeline,
}: {
  session: Session;
  timeline: ReplayTimeline;
}): ReactElement {
  const [t, tPlay, language, phase] = [
    useTranslator(replayMessages),
    useTranslator(playMessages),
    useLanguage(),
    usePhase(session),
  ];
  const { tickCount } = timeline.recording;
  const lastStepIndex = Math.ceil(tickCount / SEEK_STEP_TICKS);
  const stepIndex = useSessionValue(session, ({ simulation }) =>
    simulation.tick >= tickCount ? lastStepIndex : Math.floor(simulation.tick / SEEK_STEP_TICKS),
  );
  const [speed, setSpeed] = useState(1);
  useEffect(() => session.setAssists(speed), [session, speed]);
  const currentTime = formatTickTime(Math.min(tickCount, stepIndex * SEEK_STEP_TICKS));

  function togglePlayback(): void {
    if (phase === 'playing') session.pause();
    else if (stepIndex === lastStepIndex) session.restart();
    else session.play();
  }

  return (
    <div className="playback-controls">
      <button
        type="button"
        className="button primary icon"
        aria-label={phase === 'playing' ? tPlay('pause') : t('play')}
        onClick={togglePlayback}
      >
        {phase === 'playing' ? <Pause /> : <Play />}
      </button>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={t('positionValue', { now: currentTime, length: formatTickTime(tickCount) })}
        max={lastStepIndex}
        value={stepIndex}
        onChange={(event) =>
          session.open(session.options, {
            phase: 'paused',
            simulation: timeline.createSimulationAtTick(event.target.valueAsNumber * SEEK_STEP_TICKS),
          })
        }
      />
      <span aria-hidden>
        {currentTime} / {formatTickTime(tickCount)}
      </span>
      <select
        aria-label={t('speed')}
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {PLAYBACK_SPEEDS.map((option) => (
          <option key={option} value={option}>
            {formatPlain(option, language)}×
          </option>
        ))}
      </select>
    </div>
  );
}
