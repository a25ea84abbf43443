import { isTwoPlayerLevel, type GameMode } from '@/engine/metadata';
import {
  isInRange,
  resolveValues,
  type ParameterDefinition,
  type ParameterValues,
} from '@/engine/parameters';
import type { ReplayTimeline } from '@/engine/replay-timeline';
import { MAX_SEED } from '@/engine/random';
import type { Recording } from '@/engine/recording';
import { createDefaultConfig } from '@/engine/simulation';
import { commonMessages } from '@/i18n/messages/common';
import { findQueryKeyProblems, readQueryField } from '@/i18n/query-reader';
import { MAX_QUOTED_LENGTH, type NumberFieldDefinition } from '@/i18n/field-value';
import { getQueryValue, type QueryValues } from '@/platform/url';
import { getSavedValues } from '@/stores/saved-parameters';
import { getModeProgress, levelProgress } from '@/stores/progress';
import type { SavedRunEntry } from '@/stores/saved-runs';
import { getGameMode, type LoadedGame } from '../shared/loaded-game';
import { playMessages } from '../shared/messages/play';

/** The run that a URL requests. Parameters that it omits take their saved values. */
export interface PlayRequest {
  mode: GameMode;
  level: number;
  /** If undefined, each attempt gets a random seed. */
  seed: number | undefined;
  isDemo: boolean;
  parameters: readonly ParameterDefinition[];
  values: ParameterValues;
  /** The subset of `values` that the URL or a recording set. */
  linkValues: ParameterValues;
  /** An error message for each query value that was rejected. */
  problems: readonly string[];
  /** A recording to race, with the same seed and rules. */
  rival?: ReplayTimeline;
  /** A saved run to resume. */
  resumedRun?: SavedRunEntry & { timeline: ReplayTimeline };
}

export function getParameterScope({ manifest }: LoadedGame, modeId: string): string {
  return `${manifest.id}/${modeId}`;
}

/** The query for the request's mode, level and seed, without parameter values. */
export function createRequestQuery({ mode, level, seed }: PlayRequest): QueryValues {
  return { mode: mode.id, level: mode.levelCount > 1 ? level : undefined, seed };
}

/** The query for `level` of the request's mode, with those of `linkValues` that apply there. */
export function createLevelQuery(
  { module }: LoadedGame,
  request: PlayRequest,
  level: number,
  linkValues: ParameterValues,
): QueryValues {
  const applicableParameters = module.game
    .getParameters(request.mode.id, level)
    .filter(
      (parameter) =>
        isInRange(parameter, linkValues[parameter.key] ?? NaN) &&
        parameter.levelGroup === request.parameters.find(({ key }) => key === parameter.key)?.levelGroup,
    );
  return {
    ...createRequestQuery({ ...request, level, seed: level === request.level ? request.seed : undefined }),
    ...Object.fromEntries(applicableParameters.map(({ key }) => [key, linkValues[key]])),
  };
}

function findFirstUnwonLevel(gameId: string, mode: GameMode): number {
  const levels = getModeProgress(levelProgress.records, gameId, mode);
  const index = levels.findIndex(
    ({ isWon }, levelIndex) => !isWon && !isTwoPlayerLevel(mode, levelIndex + 1),
  );
  return Math.max(0, index) + 1;
}

/** Creates a request for the level and rules of a recording. */
export function createRequestFromRecording(loadedGame: LoadedGame, { config }: Recording): PlayRequest {
  const parameters = loadedGame.module.game.getParameters(config.mode, config.level);
  const values = resolveValues(
    parameters,
    config.parameters,
    getSavedValues(getParameterScope(loadedGame, config.mode), parameters),
  );
  return {
    mode: getGameMode(loadedGame, config),
    level: config.level,
    seed: undefined,
    isDemo: false,
    parameters,
    values,
    linkValues: config.parameters,
    problems: [],
  };
}

export function parsePlayRequest(
  loadedGame: LoadedGame,
  query: URLSearchParams,
  language: string,
): PlayRequest {
  const { manifest, module } = loadedGame;
  const t = playMessages(language);
  const problems: string[] = [];
  const readField = (key: string, field: NumberFieldDefinition): number | undefined =>
    readQueryField(query, key, field, language, problems);

  const requestedModeId = getQueryValue(query, 'mode');
  const requestedMode = manifest.modes.find(({ id }) => id === requestedModeId?.toLowerCase());
  const modeIds = manifest.modes.map(({ id }) => id).join(', ');
  if (requestedModeId && !requestedMode)
    problems.push(t('unknownMode', { mode: requestedModeId.slice(0, MAX_QUOTED_LENGTH), modes: modeIds }));
  const mode = requestedMode ?? manifest.modes[0];

  const levelField = {
    name: commonMessages(language)('level'),
    min: 1,
    max: mode.levelCount,
    isInteger: true,
  };
  const level =
    readField('level', levelField) ?? (mode.isCampaign ? findFirstUnwonLevel(manifest.id, mode) : 1);
  const seed = readField('seed', { name: t('seed'), min: 0, max: MAX_SEED, isInteger: true });

  const parameters = module.game.getParameters(mode.id, level);
  const defaultConfig = createDefaultConfig(module.game, { mode: mode.id, level, seed: 0 });
  const { getParameterName } = module.getInstructions(defaultConfig, language);
  const linkEntries = parameters.map((parameter) => [
    parameter.key,
    readField(parameter.key, { ...parameter, name: getParameterName(parameter.key) }),
  ]);
  const linkValues: ParameterValues = Object.fromEntries(
    linkEntries.filter(([, value]) => value !== undefined),
  );
  const knownKeys = ['mode', 'level', 'seed', 'demo', ...parameters.map(({ key }) => key)];
  problems.push(...findQueryKeyProblems(query, knownKeys, language));
  const isDemo = getQueryValue(query, 'demo') === '1';
  // A demo plays the level's solution, which is valid only with the default rules.
  const savedValues = isDemo ? {} : getSavedValues(getParameterScope(loadedGame, mode.id), parameters);
  return {
    mode,
    level,
    seed,
    isDemo,
    parameters,
    values: resolveValues(parameters, linkValues, savedValues),
    linkValues,
    problems,
  };
}
