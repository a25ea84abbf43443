import { useEffect, useEffectEvent, useRef } from 'react';
import type { SessionMusic } from '@/audio/music/session-music';
import type { MusicLoader } from '@/audio/music/theme';
import { subscribeToAudioContext } from '@/audio/synthesizer';
import type { Session } from '@/engine/session';
import { useSetting } from '@/stores/settings';
import { useIsEmbedded } from './use-query';

/**
 * Plays a game's music during `session`, except in an embed. The theme and the player load after the first
 * frame, and only if the music is audible. `loadMusic` must keep its identity between renders.
 */
export function useMusic<State, Event>(session: Session<State, Event>, loadMusic?: MusicLoader<State>): void {
  const volume = (useSetting('volume') / 100) * (useSetting('musicVolume') / 100);
  const audioCues = useSetting('audioCues');
  const isEnabled = !useIsEmbedded() && parent === window && volume > 0;
  const sessionMusicRef = useRef<SessionMusic>(null);
  const applySettings = useEffectEvent(() => sessionMusicRef.current?.setSettings({ volume, audioCues }));
  useEffect(() => sessionMusicRef.current?.setSettings({ volume, audioCues }), [volume, audioCues]);

  useEffect(() => {
    if (!isEnabled || !loadMusic) return undefined;
    let isDisposed = false;
    let unsubscribe: (() => void) | undefined;

    async function attachMusic(loadTheme: MusicLoader<State>): Promise<void> {
      const [{ music }, { attachSessionMusic }] = await Promise.all([
        loadTheme(),
        import('@/audio/music/session-music'),
      ]);
      if (isDisposed) return;
      unsubscribe = subscribeToAudioContext((context) => {
        sessionMusicRef.current ??= attachSessionMusic(context, session, music);
        applySettings();
      });
    }

    // The second callback runs after the first frame is painted. If loading fails, the game has no music.
    let frameId = requestAnimationFrame(() => {
      frameId = requestAnimationFrame(() => void attachMusic(loadMusic).catch(() => {}));
    });
    return () => {
      isDisposed = true;
      cancelAnimationFrame(frameId);
      unsubscribe?.();
      sessionMusicRef.current?.dispose();
      sessionMusicRef.current = null;
    };
  }, [session, loadMusic, isEnabled]);
}
