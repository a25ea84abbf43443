import { Lightbulb, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { isTwoPlayerLevel } from '@/engine/metadata';
import { useTranslator } from '@/i18n/translator';
import type { QueryValues } from '@/platform/url';
import type { ActiveGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';
import { ResultPlayer, ResultRanking } from './result-ranking';
import { replayMessages } from '../shared/messages/replay';
import { ReplayActions } from './replay-actions';
import { ResultCard, type ResultCardProps } from '../shared/result-card';
import type { FinishedRun } from './free-play-controller';
import { START_IMMEDIATELY_STATE } from './use-free-play-controller';
import { useRunStatus } from '../shared/session-hooks';
import { useGameRoute } from '../shared/use-game-route';
import type { PlayRequest } from './play-request';

/** The result card of a free-play run, with the most likely next action as its primary button. */
export function FreePlayResult({
  request,
  result,
  getLevelQuery,
  ...activeGame
}: ActiveGame & {
  request: PlayRequest;
  result: FinishedRun | null;
  getLevelQuery(this: void, level: number): QueryValues;
}): ReactElement {
  const { session } = activeGame;
  const [t, tReplay] = [useTranslator(playMessages), useTranslator(replayMessages)];
  const [createRoute, navigate] = [useGameRoute(activeGame), useNavigate()];
  const { mode, level, rival } = request;
  const { outcome, score } = useRunStatus(session);
  const hasNextLevel =
    outcome === 'won' &&
    !rival &&
    level < mode.levelCount &&
    !mode.levelsAreStartingPoints &&
    !isTwoPlayerLevel(mode, level + 1);

  function getPrimaryAction(): ResultCardProps['primaryAction'] {
    if (request.isDemo)
      return {
        label: t('yourTurn'),
        onActivate: () =>
          void navigate(createRoute(getLevelQuery(level)), { state: START_IMMEDIATELY_STATE }),
      };
    if (hasNextLevel)
      return {
        label: t('nextLevel'),
        onActivate: () => void navigate(createRoute(getLevelQuery(level + 1))),
      };
    return { label: t('playAgain'), onActivate: () => session.restart() };
  }

  const actions = result && (
    <>
      {hasNextLevel && (
        <button type="button" className="button ghost" onClick={() => session.restart()}>
          <RotateCcw />
          {t('playAgain')}
        </button>
      )}
      {outcome === 'lost' && mode.isCampaign && !isTwoPlayerLevel(mode, level) && (
        <Link className="button ghost" to={createRoute({ ...getLevelQuery(level), demo: 1 })}>
          <Lightbulb />
          {t('showMe')}
        </Link>
      )}
    </>
  );
  const details = result && (
    <>
      <ResultPlayer {...activeGame} result={result} />
      <ReplayActions {...activeGame} recordingText={result.recordingText} />
    </>
  );

  return (
    <ResultCard
      {...activeGame}
      primaryAction={getPrimaryAction()}
      actions={actions}
      details={details}
      hasAwardedStars={result !== null && result.kind !== 'custom'}
    >
      {rival && (
        <b>{tReplay(score > rival.score ? 'rivalBeaten' : 'rivalNotBeaten', { score: rival.score })}</b>
      )}
      {result && <ResultRanking result={result} />}
    </ResultCard>
  );
}
