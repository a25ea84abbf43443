import type { ParameterDefinition } from '@/engine/parameters';
import { findQueryKeyProblems, readQueryField } from '@/i18n/query-reader';
import { getQueryValue, formatRoute, type QueryValues } from '@/platform/url';
import { namesMessages } from '../messages/names';
import {
  DEFAULT_EXPERIMENT_CONFIG,
  LAUNCH_KEYS,
  MAX_EXTRA_SHOT_COUNT,
  EXPERIMENT_PARAMETERS,
  UNIT_SYSTEMS,
  withObject,
  type ExperimentConfig,
  type ExperimentParameterKey,
} from './config';
import { OBJECT_IDS } from './objects';

/** The main shot is number 1, so the keys of extra shots end in 2, 3 and 4. */
const EXTRA_SHOT_NUMBERS = Array.from({ length: MAX_EXTRA_SHOT_COUNT }, (_, index) => index + 2);

const LINK_KEYS = [
  ...Object.keys(EXPERIMENT_PARAMETERS),
  'object',
  'units',
  'falls',
  'present',
  ...EXTRA_SHOT_NUMBERS.flatMap((shotNumber) => [
    `speed${shotNumber}`,
    `angle${shotNumber}`,
    `object${shotNumber}`,
  ]),
];

/** Encodes `config` as link keys. Apart from speed and angle, default values are omitted. */
export function encodeConfigQuery(config: ExperimentConfig): QueryValues {
  const { speed, angle, object, units, target, wall, extras } = config;
  const defaults = withObject(DEFAULT_EXPERIMENT_CONFIG, object);
  const changedEntries = LAUNCH_KEYS.filter((key) => config[key] !== defaults[key]).map((key) => [
    key,
    config[key],
  ]);
  const extraEntries = extras.flatMap((extra, index) =>
    Object.entries(extra).map(([key, value]) => [`${key}${index + 2}`, value ?? undefined]),
  );
  return {
    speed,
    angle,
    ...Object.fromEntries(changedEntries),
    ...(object !== DEFAULT_EXPERIMENT_CONFIG.object && { object }),
    ...(units !== DEFAULT_EXPERIMENT_CONFIG.units && { units }),
    ...(target && { targetx: target.x, targety: target.y, falls: target.falls ? 1 : undefined }),
    ...(target?.radius !== undefined && { targetradius: target.radius }),
    ...(wall && { wallx: wall.x, wallheight: wall.height }),
    ...Object.fromEntries(extraEntries),
  };
}

export interface ParsedConfigQuery {
  config: ExperimentConfig;
  /** One message for each rejected key or value. A rejected value takes its default. */
  problems: string[];
}

export function parseConfigQuery(query: URLSearchParams, language: string): ParsedConfigQuery {
  const t = namesMessages(language);
  const problems: string[] = [];
  const hasAnyKey = (...keys: string[]): boolean =>
    keys.some((key) => getQueryValue(query, key) !== undefined);

  function readField(key: string, parameter: ParameterDefinition, name: string): number | undefined {
    return readQueryField(query, key, { ...parameter, name }, language, problems);
  }

  function readNumber(
    key: ExperimentParameterKey,
    defaultValue = EXPERIMENT_PARAMETERS[key].default,
    suffix = '',
  ): number {
    return readField(key + suffix, EXPERIMENT_PARAMETERS[key], `${t(key)} ${suffix}`.trim()) ?? defaultValue;
  }

  function readOption<Option extends string>(key: string, options: readonly Option[]): Option | undefined {
    const text = getQueryValue(query, key)?.toLowerCase();
    const option = options.find((candidate) => candidate === text);
    if (text !== undefined && !option) problems.push(t('oneOf', { key, options: options.join(', ') }));
    return option;
  }

  const config = withObject(
    DEFAULT_EXPERIMENT_CONFIG,
    readOption('object', OBJECT_IDS) ?? DEFAULT_EXPERIMENT_CONFIG.object,
  );
  for (const key of LAUNCH_KEYS) config[key] = readNumber(key, config[key]);
  config.units = readOption('units', UNIT_SYSTEMS) ?? config.units;
  if (hasAnyKey('targetx', 'targety', 'targetradius')) {
    const falls = readOption('falls', ['0', '1']) === '1';
    config.target = { x: readNumber('targetx'), y: readNumber('targety'), falls };
    const radius = readField('targetradius', EXPERIMENT_PARAMETERS.targetradius, t('targetradius'));
    if (radius !== undefined) config.target.radius = radius;
  }
  if (hasAnyKey('wallx', 'wallheight'))
    config.wall = { x: readNumber('wallx'), height: readNumber('wallheight') };
  config.extras = EXTRA_SHOT_NUMBERS.filter((shotNumber) =>
    hasAnyKey(`speed${shotNumber}`, `angle${shotNumber}`, `object${shotNumber}`),
  ).map((shotNumber) => ({
    speed: readNumber('speed', config.speed, String(shotNumber)),
    angle: readNumber('angle', config.angle, String(shotNumber)),
    object: readOption(`object${shotNumber}`, OBJECT_IDS) ?? null,
  }));
  problems.push(...findQueryKeyProblems(query, LINK_KEYS, language));
  return { config, problems };
}

/** Serializes `config` as the query string of a lab link, the form that the notebook and lessons store. */
export function serializeConfig(config: ExperimentConfig): string {
  return formatRoute('', encodeConfigQuery(config)).slice(1);
}

export function deserializeConfig(text: string): ExperimentConfig {
  return parseConfigQuery(new URLSearchParams(text), 'en').config;
}
