import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { MusicLoader } from '@/audio/music/theme';
import { useGameLoop } from '@/hooks/use-game-loop';
import { useInput } from '@/hooks/use-input';
import { useMusic } from '@/hooks/use-music';
import { useIsAutomated, useSessionSample, useSessionValue } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import type { SessionProps } from './manifest';

interface PlayfieldProps<State, Event> extends SessionProps<State, Event> {
  className?: string;
  /** Imports the game's `music.ts`, if it has one. Keep it in a constant. */
  loadMusic?: MusicLoader<State>;
  /** Touch controls and selectors, rendered beside the canvas. */
  toolbar?: ReactNode;
  /** Rendered over the canvas, for choices made while the simulation is idle. */
  children?: ReactNode;
}

/** A game's letterboxed canvas, with its frame loop and input devices. */
export function Playfield<State, Event>({
  session,
  className = '',
  loadMusic,
  toolbar,
  children,
}: PlayfieldProps<State, Event>): ReactElement {
  const canvasRef = useGameLoop(session);
  useInput(session, canvasRef);
  useMusic(session, loadMusic);
  const language = useLanguage();
  const isAutomated = useIsAutomated(session);
  const aspectRatio = useSessionValue(session, ({ game, simulation }) => {
    const { width, height } = game.getWorldSize(simulation.config);
    return width / height;
  });
  // The description is updated when the phase changes, and when a shot starts or ends.
  const description = useSessionSample(
    session,
    ({ snapshot }) => `${snapshot.phase} ${snapshot.canFastForward}`,
    ({ game, simulation }) => game.describeState(simulation.state, language),
  );
  return (
    <div className={`playfield ${className}`} style={{ '--aspect-ratio': aspectRatio } as CSSProperties}>
      <div className="playfield-area">
        <div className="playfield-frame">
          <canvas ref={canvasRef} role="img" aria-label={description} />
        </div>
        {children && (
          <div className="playfield-overlay" inert={isAutomated}>
            {children}
          </div>
        )}
      </div>
      {toolbar && (
        <div className="playfield-toolbar" inert={isAutomated}>
          {toolbar}
        </div>
      )}
    </div>
  );
}
