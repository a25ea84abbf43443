import { Film, Lightbulb } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useStore } from 'zustand';
import { CopyButton } from '@/components/copy-button';
import { Notice } from '@/components/notice';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { createShareUrl, type QueryValues } from '@/platform/url';
import { AimPanel } from '../shared/aim-panel';
import { PlayLayout } from '../shared/play-layout';
import type { LoadedGame } from '../shared/loaded-game';
import { FreePlayResult } from './free-play-result';
import { FreePlayStartCard } from './free-play-start-card';
import { LevelGoals } from './level-goals';
import { playMessages } from '../shared/messages/play';
import { ModeTabs } from './mode-tabs';
import { replayMessages } from '../shared/messages/replay';
import { RivalScore } from './rival-score';
import { RulesPanel } from '../shared/rules-panel';
import { PendingRulesPrompt } from './pending-rules-prompt';
import { useFreePlayController } from './use-free-play-controller';
import { useGameRoute } from '../shared/use-game-route';
import { usePhase } from '../shared/session-hooks';
import { createLevelQuery, createRequestQuery, type PlayRequest } from './play-request';
import { StartCard } from '../shared/start-card';

interface FreePlayProps extends LoadedGame {
  request: PlayRequest;
  onWatchRival?(this: void): void;
}

/** A normal run, a demo, a race against a recording, or a resumed run. */
export function FreePlay({ request, onWatchRival, ...loadedGame }: FreePlayProps): ReactElement {
  const [t, tReplay, tCommon] = [
    useTranslator(playMessages),
    useTranslator(replayMessages),
    useTranslator(commonMessages),
  ];
  const createRoute = useGameRoute(loadedGame);
  const controller = useFreePlayController(loadedGame, request);
  const { session, changeRules } = controller;
  const activeGame = { ...loadedGame, session };
  const phase = usePhase(session);
  const { result, pendingRules, linkValues } = useStore(controller.store);
  const { isDemo, rival, problems } = request;
  const getLevelQuery = (level: number): QueryValues =>
    createLevelQuery(loadedGame, request, level, linkValues);
  const { Panel } = loadedGame.module;

  function createShareLink(): string {
    return createShareUrl(`/${loadedGame.manifest.id}`, {
      ...createRequestQuery(request),
      ...session.simulation.config.parameters,
      ...session.player.aim.values,
    });
  }

  function renderCard(): ReactNode {
    if (phase === 'playing') return null;
    if (phase === 'won' || phase === 'lost')
      return (
        <FreePlayResult {...activeGame} request={request} result={result} getLevelQuery={getLevelQuery} />
      );
    const Card = phase === 'ready' && !isDemo ? FreePlayStartCard : StartCard;
    const cardProps = { ...activeGame, request };
    if (!rival) return <Card {...cardProps} />;
    return (
      <Card {...cardProps} title={tReplay('challenge')}>
        <b className="result-points">{tReplay('rivalNotBeaten', { score: rival.score })}</b>
        <button type="button" className="button" onClick={onWatchRival}>
          <Film />
          {tReplay('watchRival')}
        </button>
      </Card>
    );
  }

  return (
    <PlayLayout
      {...activeGame}
      heading={<ModeTabs {...activeGame} getLevelQuery={getLevelQuery} />}
      card={renderCard()}
    >
      {problems.length > 0 && <Notice>{[t('linkProblem'), ...problems].join(' ')}</Notice>}
      {isDemo && (
        <div className="row demo-row">
          <span className="tag">{t('demo')}</span>
          <Link className="button primary" to={createRoute(getLevelQuery(request.level))}>
            {t('yourTurn')}
          </Link>
        </div>
      )}
      {rival && <RivalScore session={session} rival={rival} />}
      <AimPanel {...activeGame} />
      {!rival && <LevelGoals {...activeGame} />}
      {Panel && <Panel session={session} />}
      <RulesPanel {...activeGame} pendingValues={pendingRules} onChange={rival ? undefined : changeRules}>
        {Object.keys(pendingRules).length > 0 && (
          <PendingRulesPrompt
            isRestored={pendingRules === request.resumedRun?.savedRun.pendingRules}
            onApply={() => session.restart()}
            onUndo={controller.discardPendingRules}
          />
        )}
      </RulesPanel>
      <div className="row">
        {!isDemo && (
          <Link className="button" to={createRoute({ ...getLevelQuery(request.level), demo: 1 })}>
            <Lightbulb />
            {t('showMe')}
          </Link>
        )}
        <CopyButton label={tCommon('copyLink')} getText={createShareLink} />
      </div>
    </PlayLayout>
  );
}
