import { LayoutGrid } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { getGameMode } from '../shared/loaded-game';
import { LevelMap, type LevelMapProps } from './level-map';
import { playMessages } from '../shared/messages/play';
import { useGameRoute } from '../shared/use-game-route';
import { useRunConfig } from '../shared/session-hooks';

export function ModeTabs({ getLevelQuery, ...activeGame }: Omit<LevelMapProps, 'onClose'>): ReactElement {
  const { manifest, session } = activeGame;
  const t = useTranslator(playMessages);
  const { modes } = manifest.names[useLanguage()];
  const createRoute = useGameRoute(activeGame);
  const config = useRunConfig(session);
  const { levelCount } = getGameMode(activeGame, config);
  const [isMapOpen, setIsMapOpen] = useState(false);

  function openMap(): void {
    session.pause();
    setIsMapOpen(true);
  }

  return (
    <>
      <nav className="mode-tabs" aria-label={t('modes')}>
        {manifest.modes.map(({ id }) => (
          <Link
            key={id}
            className="button ghost"
            aria-current={id === config.mode}
            to={createRoute({ mode: id })}
          >
            {modes[id]}
          </Link>
        ))}
      </nav>
      {levelCount > 1 && (
        <button type="button" className="button" aria-haspopup="dialog" title={t('levels')} onClick={openMap}>
          <LayoutGrid />
          <span className="level-label-long">
            {t('currentLevel', { level: config.level, levels: levelCount })}
          </span>
          <span className="level-label-short" aria-hidden>
            {config.level}
          </span>
        </button>
      )}
      {isMapOpen && (
        <LevelMap {...activeGame} getLevelQuery={getLevelQuery} onClose={() => setIsMapOpen(false)} />
      )}
    </>
  );
}
