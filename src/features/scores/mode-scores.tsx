import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Medals } from '@/components/medals';
import type { GameMode } from '@/engine/metadata';
import type { GameManifest } from '@/games/manifest';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { formatRoute } from '@/platform/url';
import { useRecords } from '@/storage/hooks';
import { levelProgress, getMedalProgress } from '@/stores/progress';
import { getBestReplayName, getReplayId } from '@/stores/replay-ids';
import { RUN_KINDS, highScores, getTopScores, type RankedScore } from '@/stores/scores';
import { scoresMessages } from './messages';
import { StoredReplayActions } from './stored-replay-actions';

interface ScoreTableProps {
  caption: string;
  /** False for the standard table, whose caption repeats the heading above it. */
  isCaptionVisible: boolean;
  rows: readonly RankedScore[];
  hasLevelColumn: boolean;
}

function ScoreTable({ caption, isCaptionVisible, rows, hasLevelColumn }: ScoreTableProps): ReactElement {
  const [t, tCommon, language] = [
    useTranslator(scoresMessages),
    useTranslator(commonMessages),
    useLanguage(),
  ];
  const dateFormat = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  return (
    <table className="score-table">
      <caption className={isCaptionVisible ? undefined : 'visually-hidden'}>{caption}</caption>
      <thead>
        <tr>
          <th>{t('rank')}</th>
          <th>{t('name')}</th>
          {hasLevelColumn && <th>{tCommon('level')}</th>}
          <th>{tCommon('score')}</th>
          <th>{t('date')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, level, score, date }, index) => (
          <tr key={id}>
            <td>{index + 1}</td>
            <td className="score-name">{name.trim() || t('anonymousPlayer')}</td>
            {hasLevelColumn && <td>{level}</td>}
            <td>
              <b>{formatFixed(score, language)}</b>
            </td>
            <td>{dateFormat.format(date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ModeScoresProps {
  manifest: GameManifest;
  mode: GameMode;
  storedReplayIds: ReadonlySet<string>;
}

export function ModeScores({ manifest, mode, storedReplayIds }: ModeScoresProps): ReactElement {
  const [t, tCommon, language, records] = [
    useTranslator(scoresMessages),
    useTranslator(commonMessages),
    useLanguage(),
    useRecords(highScores),
  ];
  const name = manifest.names[language].modes[mode.id] ?? mode.id;
  const tables = RUN_KINDS.map((kind) => ({
    kind,
    rows: getTopScores(records, { game: manifest.id, mode: mode.id, kind }),
  })).filter(({ rows }) => rows.length > 0);
  const levelsWithReplay = Array.from({ length: mode.levelCount }, (_, index) => index + 1).filter((level) =>
    storedReplayIds.has(getReplayId(manifest.id, getBestReplayName(mode.id, level))),
  );
  const renderReplayLink = (level: number, label: string): ReactElement => (
    <StoredReplayActions
      key={level}
      gameId={manifest.id}
      replayName={getBestReplayName(mode.id, level)}
      label={label}
    />
  );
  return (
    <div className="card stack">
      <div className="row score-heading">
        <h3>
          <Link to={formatRoute(`/${manifest.id}`, { mode: mode.id })}>{name}</Link>
        </h3>
        <Medals
          mode={mode}
          value={getMedalProgress(useRecords(levelProgress), manifest.id, mode)}
          showThresholds
        />
      </div>
      {tables.length === 0 && <p className="text-muted">{t('noScores')}</p>}
      {tables.map(({ kind, rows }) => (
        <ScoreTable
          key={kind}
          caption={kind === 'standard' ? name : tCommon(kind)}
          isCaptionVisible={kind !== 'standard'}
          rows={rows}
          hasLevelColumn={mode.levelCount > 1}
        />
      ))}
      {levelsWithReplay.length === 1 && (
        <div>{levelsWithReplay.map((level) => renderReplayLink(level, t('bestRun')))}</div>
      )}
      {levelsWithReplay.length > 1 && (
        <details>
          <summary>{t('bestRuns')}</summary>
          {levelsWithReplay.map((level) => renderReplayLink(level, tCommon('levelNumber', { level })))}
        </details>
      )}
    </div>
  );
}
