// An obstacle is one or more hazards that are passed with a single move. Lengths are in meters.

interface HazardDefinition {
  /** The size of the hit box. */
  width: number;
  height: number;
  /** The hazard's speed toward the runner, as a fraction of the runner's speed. */
  approachSpeedFraction: number;
}

export const HAZARDS = {
  low: { width: 0.22, height: 0.46, approachSpeedFraction: 0 },
  tall: { width: 0.2, height: 0.92, approachSpeedFraction: 0 },
  flyer: { width: 0.52, height: 0.18, approachSpeedFraction: 0.08 },
  /** The width is computed from the obstacle's `waterSeconds`. */
  water: { width: 0, height: 0.08, approachSpeedFraction: 0 },
  snowball: { width: 0.4, height: 0.52, approachSpeedFraction: 0.2 },
  boulder: { width: 0.56, height: 0.9, approachSpeedFraction: 0.12 },
  bouncer: { width: 0.4, height: 0.52, approachSpeedFraction: 0.2 },
  meteor: { width: 0.4, height: 0.48, approachSpeedFraction: 0 },
  comet: { width: 0.34, height: 0.3, approachSpeedFraction: 0.2 },
} as const satisfies Record<string, HazardDefinition>;

export type DinoHazardKind = keyof typeof HAZARDS;

/** `hop` is a tapped jump, `leap` a held jump, and `stay` running on without input. */
export type DinoMove = 'hop' | 'leap' | 'duck' | 'stay';

type HazardLayout = readonly (readonly [kind: DinoHazardKind, x?: number, y?: number])[];

export const FAST_LAYOUT_MIN_SPEED = 8.5;

/** Lays out `kinds` at intervals of `spacing`, centered on the obstacle. */
function createRow(spacing: number, ...kinds: DinoHazardKind[]): HazardLayout {
  return kinds.map((kind, index) => [kind, spacing * (index - (kinds.length - 1) / 2)]);
}

export interface ObstacleDefinition {
  move: DinoMove;
  layout: HazardLayout;
  /** A wider layout used from `FAST_LAYOUT_MIN_SPEED` m/s, where `layout` would be too easy to clear. */
  fastLayout?: HazardLayout;
  /** The pool's width in seconds of running, so that it stays as hard to clear at higher speeds. */
  waterSeconds?: number;
}

// oxfmt-ignore
export const OBSTACLES = {
  low: { move: 'hop', layout: [['low']] },
  lowPair: { move: 'hop', layout: createRow(0.34, 'low', 'low'), fastLayout: createRow(0.44, 'low', 'low', 'low') },
  lowRow: { move: 'leap', layout: createRow(0.38, 'low', 'low', 'low'), fastLayout: createRow(0.46, 'low', 'low', 'low', 'low', 'low', 'low') },
  tall: { move: 'leap', layout: [['tall']] },
  mixedRow: { move: 'leap', layout: createRow(0.4, 'low', 'tall', 'low'), fastLayout: createRow(0.52, 'low', 'tall', 'low', 'tall', 'low') },
  tallRow: { move: 'leap', layout: createRow(0.5, 'tall', 'tall'), fastLayout: createRow(0.62, 'tall', 'tall', 'tall') },
  lowFlyer: { move: 'hop', layout: [['flyer', 0, 0.26]] },
  midFlyer: { move: 'duck', layout: [['flyer', 0, 0.64]] },
  flock: { move: 'duck', layout: [['flyer', 0, 0.64], ['flyer', 0.3, 1.28], ['flyer', 0.6, 1.92]] },
  highFlyer: { move: 'stay', layout: [['flyer', 0, 1.3]] },
  lowUnderFlyer: { move: 'hop', layout: [['low'], ['flyer', 0, 2.3]] },
  creek: { move: 'hop', layout: [['water']], waterSeconds: 0.25 },
  inlet: { move: 'leap', layout: [['water']], waterSeconds: 0.42 },
  reef: { move: 'leap', layout: [['water'], ['tall']], waterSeconds: 0.36 },
  snowball: { move: 'hop', layout: [['snowball']] },
  boulder: { move: 'leap', layout: [['boulder']] },
  bouncer: { move: 'stay', layout: [['bouncer']] },
  meteor: { move: 'hop', layout: [['meteor']] },
  shower: { move: 'leap', layout: createRow(0.55, 'meteor', 'meteor', 'meteor'), fastLayout: createRow(0.66, 'meteor', 'meteor', 'meteor', 'meteor') },
  comet: { move: 'duck', layout: [['comet', 0, 0.64]] },
} as const satisfies Record<string, ObstacleDefinition>;

export type DinoObstacleName = keyof typeof OBSTACLES;

/** Amber positions: running time from the obstacle, and height. The safest trajectory misses all three. */
export const AMBER_PLACEMENTS = {
  /** Requires a leap where a hop or a duck would clear the obstacle. */
  high: { offsetSeconds: 0, y: 2.4 },
  /** Requires a takeoff so early that the landing is close to the obstacle. */
  early: { offsetSeconds: -0.33, y: 1.72 },
  /** On the ground just past the obstacle: requires an early jump or a dive. */
  behind: { offsetSeconds: 0.17, y: 0.2 },
} as const;

export type AmberPlacement = keyof typeof AMBER_PLACEMENTS;
