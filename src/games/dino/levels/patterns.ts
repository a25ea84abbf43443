import type { AmberPlacement, DinoObstacleName } from './obstacles';

/**
 * A sequence of obstacles. A number is the gap between two moves, in seconds on the ground. An amber
 * placement is relative to the preceding obstacle.
 */
export type ObstaclePattern = readonly (DinoObstacleName | AmberPlacement | number)[];

const SHORT_GAP = 0.22;
const MEDIUM_GAP = 0.36;
const LONG_GAP = 0.6;

export const LANDS = ['desert', 'forest', 'coast', 'glacier', 'volcano'] as const;
export type DinoLand = (typeof LANDS)[number];

/** Each land's patterns, easiest first. The first introduces the land's new hazard. */
export const LAND_PATTERNS: Readonly<Record<DinoLand, readonly ObstaclePattern[]>> = {
  desert: [
    ['low'],
    ['low', 'high', 0.8, 'low'],
    ['tall'],
    ['low', LONG_GAP, 'tall', 'behind'],
    ['lowPair', 'high', LONG_GAP, 'low'],
    ['lowRow', 'early'],
    ['low', MEDIUM_GAP, 'low', MEDIUM_GAP, 'low', 'high'],
    ['tall', 'early', LONG_GAP, 'mixedRow'],
    ['tall', MEDIUM_GAP, 'low', 'high', LONG_GAP, 'lowRow'],
    ['low', SHORT_GAP, 'low', LONG_GAP, 'tallRow'],
  ],
  forest: [
    ['midFlyer', 0.9, 'flock'],
    ['lowFlyer', 'high', LONG_GAP, 'midFlyer'],
    ['low', LONG_GAP, 'highFlyer', MEDIUM_GAP, 'low', 'high'],
    ['midFlyer', 'high', LONG_GAP, 'tall'],
    ['lowUnderFlyer', LONG_GAP, 'lowRow', 'behind'],
    ['tall', 'behind', MEDIUM_GAP, 'flock'],
    ['flock', MEDIUM_GAP, 'lowPair', 'high', MEDIUM_GAP, 'midFlyer'],
    ['lowFlyer', MEDIUM_GAP, 'highFlyer', MEDIUM_GAP, 'lowFlyer'],
    ['midFlyer', SHORT_GAP, 'midFlyer', MEDIUM_GAP, 'mixedRow', 'early'],
    ['low', SHORT_GAP, 'lowUnderFlyer', MEDIUM_GAP, 'flock', MEDIUM_GAP, 'tall'],
  ],
  coast: [
    ['creek', 0.8, 'inlet'],
    ['creek', 'high', LONG_GAP, 'tall'],
    ['creek', MEDIUM_GAP, 'creek', MEDIUM_GAP, 'creek', 'high'],
    ['reef', LONG_GAP, 'low', 'high'],
    ['inlet', MEDIUM_GAP, 'midFlyer', 'high'],
    ['tall', 'behind', MEDIUM_GAP, 'inlet'],
    ['creek', MEDIUM_GAP, 'highFlyer', SHORT_GAP, 'creek'],
    ['flock', MEDIUM_GAP, 'reef', MEDIUM_GAP, 'lowFlyer', 'high'],
    ['inlet', SHORT_GAP, 'inlet', MEDIUM_GAP, 'lowRow', 'early'],
    ['low', SHORT_GAP, 'creek', SHORT_GAP, 'lowUnderFlyer', MEDIUM_GAP, 'reef'],
  ],
  glacier: [
    ['snowball', 0.8, 'boulder'],
    ['bouncer', LONG_GAP, 'snowball', 'high'],
    ['snowball', MEDIUM_GAP, 'snowball', 'high', MEDIUM_GAP, 'boulder'],
    ['tall', 'early', MEDIUM_GAP, 'bouncer', MEDIUM_GAP, 'lowPair'],
    ['boulder', 'behind', MEDIUM_GAP, 'flock'],
    ['creek', MEDIUM_GAP, 'snowball', 'high', MEDIUM_GAP, 'inlet'],
    ['bouncer', SHORT_GAP, 'bouncer', MEDIUM_GAP, 'tallRow'],
    ['midFlyer', SHORT_GAP, 'snowball', SHORT_GAP, 'midFlyer', 'high'],
    ['snowball', SHORT_GAP, 'bouncer', SHORT_GAP, 'boulder', MEDIUM_GAP, 'lowUnderFlyer'],
    ['mixedRow', 'behind', SHORT_GAP, 'snowball', SHORT_GAP, 'snowball', SHORT_GAP, 'boulder'],
  ],
  volcano: [
    ['meteor', 0.8, 'comet'],
    ['meteor', 'high', LONG_GAP, 'shower'],
    ['comet', MEDIUM_GAP, 'tall', 'behind', MEDIUM_GAP, 'comet'],
    ['meteor', MEDIUM_GAP, 'meteor', SHORT_GAP, 'meteor', 'high'],
    ['inlet', MEDIUM_GAP, 'shower', 'early'],
    ['comet', SHORT_GAP, 'comet', 'high', MEDIUM_GAP, 'reef'],
    ['shower', SHORT_GAP, 'highFlyer', SHORT_GAP, 'meteor'],
    ['tallRow', SHORT_GAP, 'comet', SHORT_GAP, 'creek', 'high'],
    ['meteor', SHORT_GAP, 'lowUnderFlyer', SHORT_GAP, 'flock', SHORT_GAP, 'shower'],
    ['creek', SHORT_GAP, 'meteor', SHORT_GAP, 'comet', SHORT_GAP, 'mixedRow', 'behind', MEDIUM_GAP, 'shower'],
  ],
};

/** Patterns of static hazards and pterosaurs only, which later lands reuse. */
export const COMMON_PATTERNS: readonly ObstaclePattern[] = [
  ...LAND_PATTERNS.desert.slice(5),
  ...LAND_PATTERNS.forest.slice(1),
];

/** Sampled uniformly. The single cactus is listed twice to double its probability. */
export const CLASSIC_PATTERNS: readonly ObstaclePattern[] = [
  ['low'],
  ['low'],
  ['tall'],
  ['lowPair'],
  ['lowRow'],
];
