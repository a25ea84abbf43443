import './scores-page.css';
import { useEffect, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { createAccentStyle } from '@/components/accent';
import { FileButton } from '@/components/file-button';
import { Notice } from '@/components/notice';
import type { GameManifest } from '@/games/manifest';
import { usePageTitle } from '@/hooks/use-page-title';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatReplayProblem, type ReplayProblem } from '@/i18n/recording-problems';
import { useTranslator } from '@/i18n/translator';
import { listReplayIds } from '@/storage/replay-repository';
import { getReplayId } from '@/stores/replay-ids';
import { openChallengeFile } from './challenge-file';
import { scoresMessages } from './messages';
import { ModeScores } from './mode-scores';
import { StoredReplayActions } from './stored-replay-actions';

export function ScoresPage({ games }: { games: readonly GameManifest[] }): ReactElement {
  const [t, tCommon, language, navigate] = [
    useTranslator(scoresMessages),
    useTranslator(commonMessages),
    useLanguage(),
    useNavigate(),
  ];
  const [storedReplayIds, setStoredReplayIds] = useState<ReadonlySet<string>>(new Set());
  const [problem, setProblem] = useState<ReplayProblem | null>(null);
  usePageTitle(tCommon('scores'));
  useEffect(() => {
    void listReplayIds().then(setStoredReplayIds);
  }, []);

  async function handleFile(file: File): Promise<void> {
    const result = await openChallengeFile(
      file,
      games.map(({ id }) => id),
    );
    if ('route' in result) await navigate(result.route);
    else setProblem(result.problem);
  }

  return (
    <div className="page">
      <div className="row score-heading">
        <h1>{tCommon('scores')}</h1>
        <FileButton label={t('openFile')} accept=".txt,text/plain" onFile={(file) => void handleFile(file)} />
      </div>
      {problem && (
        <Notice onDismiss={() => setProblem(null)}>{formatReplayProblem(problem, language)}</Notice>
      )}
      {games.map((manifest) => (
        <section key={manifest.id} className="stack score-game" style={createAccentStyle(manifest.accent)}>
          <div className="row">
            <h2>{manifest.names[language].name}</h2>
            {storedReplayIds.has(getReplayId(manifest.id, 'last')) && (
              <StoredReplayActions gameId={manifest.id} replayName="last" label={t('lastRun')} />
            )}
          </div>
          <div className="score-modes">
            {manifest.modes.map((mode) => (
              <ModeScores key={mode.id} manifest={manifest} mode={mode} storedReplayIds={storedReplayIds} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
