import type { ReactElement } from 'react';
import { Medals } from '@/components/medals';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { useRecord, useRecords } from '@/storage/hooks';
import { levelProgress, getMedalProgress } from '@/stores/progress';
import { highScores } from '@/stores/scores';
import { MAX_NAME_LENGTH, setSetting } from '@/stores/settings';
import { getGameMode, type ActiveGame } from '../shared/loaded-game';
import type { SavedResult } from './save-result';
import { playMessages } from '../shared/messages/play';
import { useRunConfig } from '../shared/session-hooks';

/** A finished run's rank, and its score table unless that is the standard one. */
export function ResultRanking({ result }: { result: SavedResult }): ReactElement {
  const [t, tCommon] = [useTranslator(playMessages), useTranslator(commonMessages)];
  const scoreEntry = useRecord(highScores, result.scoreId);
  return (
    <>
      {result.isPersonalBest && <b className="result-badge">{t('newBest')}</b>}
      {!result.isPersonalBest && scoreEntry && <b>{t('rank', { rank: result.rank })}</b>}
      {result.kind !== 'standard' && <span className="tag">{tCommon(result.kind)}</span>}
    </>
  );
}

/** An input for the player's name in the score table, and the player's medals in the mode. */
export function ResultPlayer({ result, ...activeGame }: ActiveGame & { result: SavedResult }): ReactElement {
  const t = useTranslator(playMessages);
  const mode = getGameMode(activeGame, useRunConfig(activeGame.session));
  const medalProgress = getMedalProgress(useRecords(levelProgress), activeGame.manifest.id, mode);
  const scoreEntry = useRecord(highScores, result.scoreId);

  function savePlayerName(name: string): void {
    setSetting('name', name);
    if (scoreEntry) highScores.put(result.scoreId, { ...scoreEntry, name });
  }

  return (
    <div className="row result-player">
      {scoreEntry && (
        <input
          type="text"
          aria-label={t('yourName')}
          placeholder={t('yourName')}
          maxLength={MAX_NAME_LENGTH}
          value={scoreEntry.name}
          onChange={(event) => savePlayerName(event.target.value)}
        />
      )}
      <Medals mode={mode} value={medalProgress} showThresholds />
    </div>
  );
}
