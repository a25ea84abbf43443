import { useCallback, useEffect, useMemo, useRef, type RefObject } from 'react';
import type { Session } from '@/engine/session';
import { combineSubscriptions } from '@/engine/event-emitter';
import { useLanguage } from '@/i18n/language';
import { preloadSounds } from '@/audio/synthesizer';
import { acquirePlaybackSession } from '@/audio/audio-session';
import { useIsMeasureEnabled } from '@/stores/measure';
import { useSetting } from '@/stores/settings';
import { GameRenderer, type GameRenderSettings } from '@/rendering/game-renderer';
import { useCanvasLoop, type CanvasHost } from './use-canvas-loop';
import { useRenderSettings } from './use-render-settings';

function useGameRenderSettings(isMuted: boolean): GameRenderSettings {
  const settings = useRenderSettings();
  const language = useLanguage();
  const showMeasurements = useIsMeasureEnabled();
  const audioCues = useSetting('audioCues');
  return useMemo(
    () => ({ ...settings, volume: isMuted ? 0 : settings.volume, language, showMeasurements, audioCues }),
    [settings, isMuted, language, showMeasurements, audioCues],
  );
}

/** Runs `session` on the canvas of the returned ref. Requests frames only while something is animating. */
export function useGameLoop<State, Event>(
  session: Session<State, Event>,
  isMuted = false,
): RefObject<HTMLCanvasElement | null> {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const settings = useGameRenderSettings(isMuted);
  const playsAudioCues = settings.audioCues && settings.volume > 0;
  useEffect(() => (playsAudioCues ? acquirePlaybackSession() : undefined), [playsAudioCues]);

  const createRenderer = useCallback(
    ({ surface, signal, requestFrame, reportError }: CanvasHost, initialSettings: GameRenderSettings) => {
      const { game, player } = session;
      const renderer = new GameRenderer(surface, session, initialSettings);
      if (!isMuted) preloadSounds(game.sounds, signal);
      session.load().catch(reportError);
      const unsubscribe = combineSubscriptions(
        session.changed.subscribe(requestFrame),
        session.opened.subscribe(() => renderer.clearEffects()),
        session.events.subscribe((event) =>
          game.handleEvent(session.simulation.state, event, renderer.effects),
        ),
        player.input.changed.subscribe(requestFrame),
        player.aim.changed.subscribe(({ byPlayer }) => {
          if (byPlayer) game.aimHandler?.handleAimChange(player.aim.values, renderer.effects);
          requestFrame();
        }),
      );
      signal.addEventListener('abort', unsubscribe);
      return renderer;
    },
    [session, isMuted],
  );
  useCanvasLoop(canvasRef, createRenderer, settings);
  return canvasRef;
}
