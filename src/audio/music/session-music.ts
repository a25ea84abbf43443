import { combineSubscriptions } from '@/engine/event-emitter';
import type { Session } from '@/engine/session';
import { MusicPlayer, type MusicSettings } from './music-player';
import type { GameMusic } from './theme';

export interface SessionMusic {
  setSettings(settings: MusicSettings): void;
  dispose(): void;
}

// A page cannot observe a screen reader, so the duration of speech is estimated.
const SPEECH_CHARACTERS_PER_SECOND = 20;
const MIN_SPEECH_SECONDS = 1.5;
const MAX_SPEECH_SECONDS = 6;
const RUN_DESCRIPTION_SECONDS = 3;

/** Plays `music` while `session` is playing and the page is visible, and its fanfare after a win. */
export function attachSessionMusic<State, Event>(
  context: AudioContext,
  session: Session<State, Event>,
  music: GameMusic<State>,
): SessionMusic {
  const player = new MusicPlayer(context, music.theme, () => music.selectVariation(session.simulation.state));
  const abortController = new AbortController();
  const { signal } = abortController;
  let volume = 0;
  let wasPlaying = false;

  const isAudible = (): boolean => volume > 0 && context.state === 'running' && !document.hidden;

  function updatePlayback(): void {
    const { phase } = session.snapshot;
    // The announcer describes the state whenever play starts or resumes.
    if (phase === 'playing' && !wasPlaying) player.duck(RUN_DESCRIPTION_SECONDS);
    wasPlaying = phase === 'playing';
    if (isAudible() && phase === 'playing') player.startLoop();
    else if (isAudible() && phase === 'won') player.stopLoop();
    else player.stop();
  }

  context.addEventListener('statechange', updatePlayback, { signal });
  document.addEventListener('visibilitychange', updatePlayback, { signal });
  const unsubscribe = combineSubscriptions(
    session.changed.subscribe(updatePlayback),
    session.finished.subscribe(({ status }) => {
      if (status.outcome === 'won' && isAudible()) player.playFanfare();
    }),
    session.announced.subscribe(({ length }) =>
      player.duck(Math.min(MIN_SPEECH_SECONDS + length / SPEECH_CHARACTERS_PER_SECOND, MAX_SPEECH_SECONDS)),
    ),
    session.player.aim.changed.subscribe(({ byPlayer }) => {
      if (byPlayer) player.duck(MIN_SPEECH_SECONDS);
    }),
  );

  return {
    setSettings(settings) {
      volume = settings.volume;
      player.setSettings(settings);
      updatePlayback();
    },
    dispose() {
      abortController.abort();
      unsubscribe();
      player.stop();
    },
  };
}
