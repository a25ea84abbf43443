import * as v from 'valibot';
import type { ParameterDefinition } from '@/engine/parameters';
import type { Launch } from '@/physics/projectile';
import { OBJECT_IDS, OBJECTS, type ObjectId } from './objects';

export type LaunchKey = keyof Launch;
export type TargetOrWallKey = 'targetx' | 'targety' | 'targetradius' | 'wallx' | 'wallheight';
export type ExperimentParameterKey = LaunchKey | TargetOrWallKey;

type Bounds = readonly [min: number, max: number];

function defineParameter(
  unit: string,
  [min, max]: Bounds,
  defaultValue: number,
  slider: Bounds,
  step: number,
): Omit<ParameterDefinition, 'key'> {
  return { unit, min, max, default: defaultValue, sliderRange: { min: slider[0], max: slider[1] }, step };
}

const { mass, diameter, cd } = OBJECTS.cannonball;

const LAUNCH_PARAMETERS = {
  speed: defineParameter('m/s', [0, 2000], 20, [0, 100], 0.5),
  angle: defineParameter('°', [-90, 90], 45, [-90, 90], 1),
  height: defineParameter('m', [0, 10_000], 0, [0, 100], 0.5),
  landing: defineParameter('m', [0, 10_000], 0, [0, 100], 0.5),
  gravity: defineParameter('m/s²', [0, 300], 9.8, [0, 30], 0.1),
  air: { ...defineParameter('', [0, 1], 0, [0, 1], 1), isInteger: true },
  mass: defineParameter('kg', [0.001, 10_000], mass, [0.05, 20], 0.05),
  diameter: defineParameter('m', [0.001, 5], diameter, [0.01, 1], 0.01),
  cd: defineParameter('', [0, 2], cd, [0, 2], 0.01),
  density: defineParameter('kg/m³', [0, 100], 1.225, [0, 3], 0.025),
  wind: defineParameter('m/s', [-50, 50], 0, [-20, 20], 0.5),
} satisfies Record<LaunchKey, unknown>;

const TARGET_AND_WALL_PARAMETERS = {
  targetx: defineParameter('m', [-1e6, 1e6], 30, [0, 200], 0.5),
  targety: defineParameter('m', [0, 10_000], 0, [0, 100], 0.5),
  // The default is the upper bound of `getDefaultTargetRadius`.
  targetradius: defineParameter('m', [0.001, 10_000], 0.4, [0.05, 5], 0.05),
  wallx: defineParameter('m', [-1e6, 1e6], 15, [0, 200], 0.5),
  wallheight: defineParameter('m', [0, 10_000], 5, [0, 100], 0.5),
} satisfies Record<TargetOrWallKey, unknown>;

export const LAUNCH_KEYS = Object.keys(LAUNCH_PARAMETERS) as LaunchKey[];

/** The parameter definitions, in SI units and degrees. The keys are also link keys. */
export const EXPERIMENT_PARAMETERS = Object.fromEntries(
  Object.entries({ ...LAUNCH_PARAMETERS, ...TARGET_AND_WALL_PARAMETERS }).map(([key, definition]) => [
    key,
    { key, ...definition },
  ]),
) as Readonly<Record<ExperimentParameterKey, ParameterDefinition>>;

export const UNIT_SYSTEMS = ['m', 'ft'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export const MAX_EXTRA_SHOT_COUNT = 3;
/** The labels of the main shot and the extra shots. */
export const SHOT_LETTERS = 'ABCD';

export interface TargetConfig {
  x: number;
  y: number;
  /** If true, the target is released from rest at launch. */
  falls: boolean;
  /** In meters. If omitted, `getTargetRadius` derives it from the target's distance. */
  radius?: number;
}

export interface WallConfig {
  x: number;
  height: number;
}

/** A shot launched at the same position and time as the main shot. */
export interface ExtraShotConfig {
  speed: number;
  angle: number;
  /** Null for the same object as the main shot. */
  object: ObjectId | null;
}

/** Every input of an experiment. Values are always in SI units: `units` affects only their display. */
export interface ExperimentConfig extends Launch {
  object: ObjectId;
  units: UnitSystem;
  target: TargetConfig | null;
  wall: WallConfig | null;
  extras: ExtraShotConfig[];
}

export const DEFAULT_EXPERIMENT_CONFIG: ExperimentConfig = {
  ...(Object.fromEntries(LAUNCH_KEYS.map((key) => [key, EXPERIMENT_PARAMETERS[key].default])) as Record<
    LaunchKey,
    number
  >),
  object: 'cannonball',
  units: 'm',
  target: null,
  wall: null,
  extras: [],
};

type NumberSchema = v.GenericSchema<number>;

function createRangeSchema(key: ExperimentParameterKey): NumberSchema {
  return v.pipe(
    v.number(),
    v.minValue(EXPERIMENT_PARAMETERS[key].min),
    v.maxValue(EXPERIMENT_PARAMETERS[key].max),
  );
}

export const experimentConfigSchema: v.GenericSchema<unknown, ExperimentConfig> = v.object({
  ...(Object.fromEntries(LAUNCH_KEYS.map((key) => [key, createRangeSchema(key)])) as Record<
    LaunchKey,
    NumberSchema
  >),
  air: v.picklist([0, 1]),
  object: v.picklist(OBJECT_IDS),
  units: v.picklist(UNIT_SYSTEMS),
  target: v.nullable(
    v.object({
      x: createRangeSchema('targetx'),
      y: createRangeSchema('targety'),
      radius: v.optional(createRangeSchema('targetradius')),
      falls: v.boolean(),
    }),
  ),
  wall: v.nullable(v.object({ x: createRangeSchema('wallx'), height: createRangeSchema('wallheight') })),
  extras: v.pipe(
    v.array(
      v.object({
        speed: createRangeSchema('speed'),
        angle: createRangeSchema('angle'),
        object: v.nullable(v.picklist(OBJECT_IDS)),
      }),
    ),
    v.maxLength(MAX_EXTRA_SHOT_COUNT),
  ),
});

/** Returns `config` with `object` and its mass, diameter and drag coefficient. */
export function withObject(config: ExperimentConfig, object: ObjectId): ExperimentConfig {
  return { ...config, ...OBJECTS[object], object };
}
