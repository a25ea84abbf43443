import './level-map.css';
import { Check, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Dialog } from '@/components/dialog';
import { Medals } from '@/components/medals';
import { Stars } from '@/components/stars';
import { isTwoPlayerLevel } from '@/engine/metadata';
import { createDefaultConfig } from '@/engine/simulation';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import type { QueryValues } from '@/platform/url';
import { useRecords } from '@/storage/hooks';
import { getModeProgress, levelProgress, getMedalProgress, getMaxStarCount } from '@/stores/progress';
import { getGameMode, type ActiveGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';
import { useRunConfig } from '../shared/session-hooks';
import { useGameRoute } from '../shared/use-game-route';

/** Levels unlocked after the last one won, so that one hard level never blocks progress. */
const UNLOCKED_LEVEL_COUNT = 2;

interface LevelItem {
  level: number;
  title: string | undefined;
  world: string | undefined;
  isWon: boolean;
  /** Null if the level awards no stars. */
  starCount: number | null;
  isCurrent: boolean;
  /** Null while the level is locked. */
  route: string | null;
}

function LevelMapItem({ item, onSelect }: { item: LevelItem; onSelect(this: void): void }): ReactElement {
  const t = useTranslator(playMessages);
  const { level, title, isWon, starCount, isCurrent, route } = item;
  const label = (
    <>
      <b>{level}</b> <span>{title}</span>
    </>
  );
  return (
    <li data-won={isWon}>
      {route ? (
        <Link to={route} aria-current={isCurrent} onClick={onSelect}>
          {label}
          {starCount === null ? (
            isWon && <Check role="img" aria-label={t('levelWon')} />
          ) : (
            <Stars count={starCount} />
          )}
        </Link>
      ) : (
        <div>
          {label}
          <Lock role="img" aria-label={t('locked')} />
        </div>
      )}
    </li>
  );
}

export interface LevelMapProps extends ActiveGame {
  getLevelQuery(this: void, level: number): QueryValues;
  onClose(this: void): void;
}

export function LevelMap({ getLevelQuery, onClose, ...activeGame }: LevelMapProps): ReactElement {
  const { manifest, module, session } = activeGame;
  const [t, tCommon, language] = [useTranslator(playMessages), useTranslator(commonMessages), useLanguage()];
  const [createRoute, records] = [useGameRoute(activeGame), useRecords(levelProgress)];
  const config = useRunConfig(session);
  const mode = getGameMode(activeGame, config);
  const levels = getModeProgress(records, manifest.id, mode);
  const lastUnlockedLevel = mode.isCampaign
    ? levels.findLastIndex(({ isWon }) => isWon) + 1 + UNLOCKED_LEVEL_COUNT
    : mode.levelCount;
  const totalStarCount = getMedalProgress(records, manifest.id, mode);

  const items = levels.map(({ isWon, starCount }, index): LevelItem => {
    const level = index + 1;
    const { title, world } = module.getInstructions(
      createDefaultConfig(module.game, { ...config, level }),
      language,
    );
    const [isCurrent, isTwoPlayerMatch] = [level === config.level, isTwoPlayerLevel(mode, level)];
    const isUnlocked = level <= lastUnlockedLevel || isCurrent || isTwoPlayerMatch;
    return {
      level,
      title,
      world,
      isWon,
      isCurrent,
      starCount: mode.isCampaign && !isTwoPlayerMatch ? starCount : null,
      route: isUnlocked ? createRoute(getLevelQuery(level)) : null,
    };
  });

  return (
    <Dialog title={t('levels')} onClose={onClose} isWide>
      {mode.isCampaign && (
        <p className="row level-total">
          {tCommon('stars', { count: totalStarCount, total: getMaxStarCount(mode) })}
          <Medals mode={mode} value={totalStarCount} showThresholds />
        </p>
      )}
      {[...new Set(items.map(({ world }) => world))].map((world = '') => (
        <div key={world} className="level-world">
          {world && <h3>{world}</h3>}
          <ol className="level-map">
            {items
              .filter((item) => (item.world ?? '') === world)
              .map((item) => (
                <LevelMapItem key={item.level} item={item} onSelect={onClose} />
              ))}
          </ol>
        </div>
      ))}
    </Dialog>
  );
}
