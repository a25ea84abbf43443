import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link, Navigate } from 'react-router-dom';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { usePageTitle } from '@/hooks/use-page-title';
import { useLanguage } from '@/i18n/language';
import { formatReplayProblem } from '@/i18n/recording-problems';
import { useTranslator } from '@/i18n/translator';
import { getQueryValue } from '@/platform/url';
import type { LoadedGame } from '../shared/loaded-game';
import { FreePlay } from '../free-play/free-play';
import { useGameRoute } from '../shared/use-game-route';
import { createRequestFromRecording, type PlayRequest } from '../free-play/play-request';
import { replayMessages } from '../shared/messages/replay';
import { loadRun, type RunLoadResult, type ValidatedRun } from './load-run';
import { PracticeScreen } from './practice-screen';
import { ReplayScreen } from './replay-screen';

const ENDING_TICKS = 5 * TICKS_PER_SECOND;

type RecordedRunView =
  | { kind: 'race' }
  | { kind: 'resume' }
  | { kind: 'watch' | 'practice'; startTick: number };

function getInitialView(query: URLSearchParams, { recording }: ReplayTimeline): RecordedRunView {
  const requestedView = getQueryValue(query, 'view');
  if (requestedView === 'ending')
    return { kind: 'watch', startTick: Math.max(0, recording.tickCount - ENDING_TICKS) };
  if (requestedView === 'race' || getQueryValue(query, 'run') !== undefined) return { kind: 'race' };
  return getQueryValue(query, 'replay') === undefined ? { kind: 'resume' } : { kind: 'watch', startTick: 0 };
}

interface RecordedRunProps extends LoadedGame {
  query: URLSearchParams;
}

function ValidatedRunScreen({
  manifest,
  module,
  query,
  run,
}: RecordedRunProps & { run: ValidatedRun }): ReactElement {
  const [view, setView] = useState(() => getInitialView(query, run.timeline));
  // The recording to watch or race. For a resumed challenge, it is the rival's.
  const timeline = run.rival ?? run.timeline;
  const isResuming = view.kind === 'resume';
  const request = useMemo((): PlayRequest => {
    const baseRequest = createRequestFromRecording({ manifest, module }, timeline.recording);
    const raceRequest = { ...baseRequest, seed: timeline.recording.config.seed, rival: timeline };
    if (!isResuming || !run.savedEntry) return raceRequest;
    return {
      ...(run.rival ? raceRequest : baseRequest),
      resumedRun: { ...run.savedEntry, timeline: run.timeline },
    };
  }, [manifest, module, run, timeline, isResuming]);
  const sharedProps = { manifest, module, timeline };
  const showReplay = (startTick: number): void => setView({ kind: 'watch', startTick });

  if (view.kind === 'watch') {
    const showPractice = (startTick: number): void => setView({ kind: 'practice', startTick });
    return (
      <ReplayScreen
        {...sharedProps}
        startTick={view.startTick}
        onPractice={showPractice}
        onRace={() => setView({ kind: 'race' })}
      />
    );
  }
  if (view.kind === 'practice')
    return (
      <PracticeScreen {...sharedProps} startTick={view.startTick} onBack={() => showReplay(view.startTick)} />
    );
  return (
    <FreePlay manifest={manifest} module={module} request={request} onWatchRival={() => showReplay(0)} />
  );
}

/** Loads a run from a link, a file or storage, to watch, race, practice or resume. */
export function RecordedRun({ manifest, module, query }: RecordedRunProps): ReactElement {
  const [t, language, createRoute] = [
    useTranslator(replayMessages),
    useLanguage(),
    useGameRoute({ manifest, module }),
  ];
  const [loadResult, setLoadResult] = useState<RunLoadResult | null>(null);
  const [loadError, setLoadError] = useState<unknown>(null);
  const { name } = manifest.names[language];
  usePageTitle(name);
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    loadRun({ manifest, module }, query, signal).then(
      (run) => signal.aborted || setLoadResult(run),
      (error: unknown) => signal.aborted || setLoadError(error),
    );
    return () => abortController.abort();
  }, [manifest, module, query]);

  if (loadError) throw loadError;
  if (loadResult && 'timeline' in loadResult)
    return <ValidatedRunScreen manifest={manifest} module={module} query={query} run={loadResult} />;
  // Back or a reload can return here after the run has finished and its saved copy was removed.
  if (loadResult?.problem === 'missing' && getQueryValue(query, 'resume') !== undefined)
    return <Navigate to={createRoute({ mode: getQueryValue(query, 'mode') })} replace />;
  const config = loadResult?.problem === 'otherRules' ? loadResult.recording?.config : undefined;
  return (
    <div className="page">
      <h1>{loadResult ? t('cannotOpen') : name}</h1>
      <p role="status">{loadResult ? formatReplayProblem(loadResult.problem, language) : t('validating')}</p>
      <div className="row">
        {config && (
          <Link
            className="button primary"
            to={createRoute({
              ...config.parameters,
              mode: config.mode,
              level: config.level,
              seed: config.seed,
            })}
          >
            {t('playSameLevel')}
          </Link>
        )}
        <Link className="button" to={createRoute({})}>
          {t('playGame')}
        </Link>
      </div>
    </div>
  );
}
