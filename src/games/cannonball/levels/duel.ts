import { nextFloatInRange, createRandom, nextIntegerInRange, type RandomState } from '@/engine/random';
import type { CannonballLevel, ShellKind } from './level';

export const DUEL_LIVES = 3;
/** Per gun. When both reach it, the gun with more lives wins. */
export const DUEL_SHOT_LIMIT = 15;
export const TWO_PLAYER_LEVEL = 4;
const MAX_WIND_SPEED = 10;

/** Initial shell counts per gun. Plain shells are unlimited. */
export const DUEL_AMMO: Readonly<Partial<Record<ShellKind, number>>> = {
  cluster: 1,
  bouncer: 2,
  roller: 1,
  digger: 2,
  dirt: 2,
};

interface OpponentSkill {
  /** Relative error of the first shot's speed. */
  initialError: number;
  /** Fraction of a miss that the next shot corrects. */
  correctionGain: number;
  /** Maximum relative random error of every shot's speed. */
  speedNoise: number;
}

export const OPPONENT_SKILLS: readonly OpponentSkill[] = [
  { initialError: 0.24, correctionGain: 0.45, speedNoise: 0.04 },
  { initialError: 0.15, correctionGain: 0.65, speedNoise: 0.025 },
  { initialError: 0.08, correctionGain: 0.95, speedNoise: 0.012 },
];

export function generateWind(random: RandomState): number {
  return nextIntegerInRange(random, -MAX_WIND_SPEED, MAX_WIND_SPEED);
}

/** Generates two plateaus with hills between them. */
export function generateDuelLevel(seed: number): CannonballLevel {
  const random = createRandom(seed);
  const nextInRange = (min: number, max: number): number => nextFloatInRange(random, min, max);
  const [leftHeight, rightHeight] = [nextInRange(14, 24), nextInRange(14, 24)];
  const hillPoints = [
    nextInRange(40, 46),
    nextInRange(11, 26),
    nextInRange(56, 64),
    nextInRange(24, 38),
    nextInRange(74, 80),
    nextInRange(11, 26),
  ];
  return {
    world: 'earth',
    wind: generateWind(random),
    // Heavy enough to cross the field into the strongest wind.
    shellMass: 2.5,
    groundPoints: [
      0,
      leftHeight + nextInRange(0, 3),
      26,
      leftHeight,
      ...hillPoints,
      94,
      rightHeight,
      120,
      rightHeight + nextInRange(0, 3),
    ],
    targets: [],
    shellKinds: ['plain', 'cluster', 'bouncer', 'roller', 'digger', 'dirt'],
    par: DUEL_SHOT_LIMIT,
    solution: [],
  };
}
