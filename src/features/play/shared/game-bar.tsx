import { ArrowLeft, Maximize, Pause, RotateCcw } from 'lucide-react';
import { type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsEmbedded } from '@/hooks/use-query';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import type { ActiveGame } from './loaded-game';
import { playMessages } from './messages/play';
import { ScoreDisplay } from './score-display';
import { usePhase } from './session-hooks';

function toggleFullscreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function GameBar({ manifest, session, children }: ActiveGame & { children: ReactNode }): ReactElement {
  const t = useTranslator(playMessages);
  const [language, isEmbedded, phase] = [useLanguage(), useIsEmbedded(), usePhase(session)];
  const getIconButtonProps = (
    key: 'allGames' | 'pause' | 'restart' | 'fullscreen',
  ): Record<string, string> => ({
    className: 'button icon',
    'aria-label': t(key),
    title: t(key),
  });
  return (
    <div className="game-bar">
      {!isEmbedded && (
        <Link to="/" {...getIconButtonProps('allGames')}>
          <ArrowLeft />
        </Link>
      )}
      <h1>{manifest.names[language].name}</h1>
      <div className="game-heading">{children}</div>
      <ScoreDisplay session={session} />
      <div className="game-buttons">
        <button
          type="button"
          {...getIconButtonProps('pause')}
          disabled={phase !== 'playing'}
          onClick={() => session.pause()}
        >
          <Pause />
        </button>
        <button type="button" {...getIconButtonProps('restart')} onClick={() => session.restart()}>
          <RotateCcw />
        </button>
        {document.fullscreenEnabled && (
          <button type="button" {...getIconButtonProps('fullscreen')} onClick={toggleFullscreen}>
            <Maximize />
          </button>
        )}
      </div>
    </div>
  );
}
