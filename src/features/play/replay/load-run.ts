import { isInRange, filterRuleParameters } from '@/engine/parameters';
import { ReplayTimeline } from '@/engine/replay-timeline';
import type { Recording } from '@/engine/recording';
import type { ReplayProblem } from '@/i18n/recording-problems';
import { getQueryValue } from '@/platform/url';
import { decodeRecording, type RecordingDecodeResult } from '@/codecs/recording-codec';
import { loadReplay } from '@/storage/replay-repository';
import { getReplayId } from '@/stores/replay-ids';
import { listSavedRuns, savedRuns, type SavedRunEntry } from '@/stores/saved-runs';
import type { LoadedGame } from '../shared/loaded-game';
import { decodeSegments } from '@/codecs/recording-segments';

export interface ValidatedRun {
  timeline: ReplayTimeline;
  /** Set when `timeline` is an unfinished run. */
  savedEntry?: SavedRunEntry;
  /** The rival of `savedEntry`. */
  rival?: ReplayTimeline;
}

export type RunLoadResult = ValidatedRun | { problem: ReplayProblem; recording?: Recording };

/** Validation yields to the event loop after this long. */
const TIME_SLICE_MS = 25;
const TICKS_PER_BATCH = 30;

/** The game's most recent saved run that matches the query's optional `mode` and `id`. */
function findSavedRun({ manifest }: LoadedGame, query: URLSearchParams): SavedRunEntry | undefined {
  const [requestedMode, requestedId] = [
    getQueryValue(query, 'mode')?.toLowerCase(),
    getQueryValue(query, 'id'),
  ];
  return listSavedRuns(savedRuns.records).find(
    ({ id, gameId, modeId }) =>
      gameId === manifest.id &&
      (!requestedMode || modeId === requestedMode) &&
      (!requestedId || id === requestedId),
  );
}

function findCompatibilityProblem(
  { manifest, module }: LoadedGame,
  { game, rulesVersion, config }: Recording,
): ReplayProblem | null {
  if (game !== manifest.id) return 'otherGame';
  if (rulesVersion !== module.game.rulesVersion) return 'otherRules';
  const mode = manifest.modes.find(({ id }) => id === config.mode);
  if (!mode || config.level < 1 || config.level > mode.levelCount) return 'damaged';
  const parameters = filterRuleParameters(module.game.getParameters(config.mode, config.level));
  const areAllInRange = parameters.every((parameter) =>
    isInRange(parameter, config.parameters[parameter.key] ?? NaN),
  );
  return areAllInRange && Object.keys(config.parameters).length === parameters.length ? null : 'damaged';
}

/** Loads the run that `query` identifies, and validates it by simulating it to its end. */
export async function loadRun(
  loadedGame: LoadedGame,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<RunLoadResult> {
  const [replayName, linkText] = [getQueryValue(query, 'replay'), getQueryValue(query, 'run')];
  if (replayName !== undefined) {
    const replay = await loadReplay(getReplayId(loadedGame.manifest.id, replayName));
    return replay
      ? validateRun(loadedGame, decodeRecording(replay.run, 'stored'), signal)
      : { problem: 'missing' };
  }
  if (linkText !== undefined) return validateRun(loadedGame, decodeRecording(linkText), signal);

  const savedEntry = findSavedRun(loadedGame, query);
  if (!savedEntry) return { problem: 'missing' };
  const { savedRun } = savedEntry;
  const run = await validateRun(loadedGame, decodeSegments(savedRun.segments), signal);
  if ('problem' in run) return run;
  const rival =
    savedRun.rival && (await validateRun(loadedGame, decodeRecording(savedRun.rival, 'stored'), signal));
  return { ...run, savedEntry, rival: rival && 'timeline' in rival ? rival.timeline : undefined };
}

async function validateRun(
  loadedGame: LoadedGame,
  decodeResult: RecordingDecodeResult,
  signal: AbortSignal,
): Promise<RunLoadResult> {
  if ('problem' in decodeResult) return decodeResult;
  const { recording } = decodeResult;
  const problem = findCompatibilityProblem(loadedGame, recording);
  if (problem) return { problem, recording };

  const { game } = loadedGame.module;
  await game.resources?.load();
  signal.throwIfAborted();
  const timeline = new ReplayTimeline(game, recording);
  signal.addEventListener('abort', () => timeline.dispose());
  for (let sliceEndMs = performance.now() + TIME_SLICE_MS; ;) {
    const validationResult = timeline.validate(TICKS_PER_BATCH);
    if (validationResult !== 'incomplete')
      return validationResult === 'valid' ? { timeline } : { problem: 'damaged' };
    if (performance.now() < sliceEndMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    sliceEndMs = performance.now() + TIME_SLICE_MS;
  }
}
