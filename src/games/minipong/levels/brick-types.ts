import type { Box } from '@/math/vector';

export const POWER_UPS = ['multiball', 'wide', 'slow', 'fireball', 'planes', 'net'] as const;
export type BricksPowerUp = (typeof POWER_UPS)[number];

const BRICK_COLORS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink'] as const;
type BrickColor = (typeof BRICK_COLORS)[number];

/** A plain colored brick, a gift that contains a power-up, or a material. */
export type BrickType = BrickColor | BricksPowerUp | 'wood' | 'stone' | 'steel' | 'glass' | 'bomb';

export interface Brick extends Box {
  kind: 'brick';
  type: BrickType;
  /** The index in `BricksState.grid`. */
  cellIndex: number;
  damage: number;
}

/** The characters used in the `rows` of a level. */
export const BRICK_TYPES_BY_SYMBOL: Readonly<Record<string, BrickType>> = {
  r: 'red',
  o: 'orange',
  y: 'yellow',
  g: 'green',
  t: 'teal',
  b: 'blue',
  p: 'purple',
  k: 'pink',
  '2': 'wood',
  '3': 'stone',
  '#': 'steel',
  '~': 'glass',
  '*': 'bomb',
  M: 'multiball',
  W: 'wide',
  S: 'slow',
  F: 'fireball',
  P: 'planes',
  N: 'net',
};

/** The damage that breaks a brick of `brickType`. Steel never takes damage. */
export function getHitPoints(brickType: BrickType): number {
  return brickType === 'stone' ? 3 : brickType === 'wood' ? 2 : 1;
}

export function isPowerUp(brickType: BrickType): brickType is BricksPowerUp {
  return POWER_UPS.some((powerUp) => powerUp === brickType);
}
