// Level coordinates are in meters, with y up from the bottom of the view.
import type { Box, Size } from '@/math/vector';
import type { CannonballWorldId } from './worlds';

export const SHELL_KINDS = ['plain', 'cluster', 'bouncer', 'roller', 'digger', 'dirt'] as const;
export type ShellKind = (typeof SHELL_KINDS)[number];

export interface CannonballBlock extends Box {
  /** Stone is indestructible, wood is destroyed by explosions, and a spring reflects any shell. */
  kind: 'stone' | 'wood' | 'spring';
}

/**
 * Starts when the gun fires and resets after the shot, so the result does not depend on when the player
 * fires.
 */
export type TargetMotion =
  | { kind: 'horizontal' | 'vertical'; speed: number; maxDistance: number }
  | { kind: 'freeFall' };

export type CannonballTargetKind =
  | 'bullseye'
  | 'balloon'
  | 'chest'
  | 'keg'
  | 'fire'
  | 'gun'
  | 'crate'
  | 'hill';

export interface CannonballTargetDefinition {
  kind: CannonballTargetKind;
  x: number;
  /** Height of the center. If omitted, the target rests on the terrain and follows changes in its height. */
  y?: number;
  motion?: TargetMotion;
  /** Size of a rectangular target. If omitted, the target is a circle. */
  size?: Size;
}

export type CannonballSolutionStep = readonly [shell: ShellKind, speed: number, angle: number];

export interface CannonballLevel {
  world: CannonballWorldId;
  /** In m/s, positive to the right. If omitted, the level has no drag. */
  wind?: number;
  /** In kilograms. Defaults to the world's `shellMass`. */
  shellMass?: number;
  /** Control points of the terrain profile as x, y, x, y…, interpolated with smoothstep. */
  groundPoints: readonly number[];
  /** Defaults to `DEFAULT_GUN_X`. */
  gunX?: number;
  /** Distance from the pivot to the launch point. Defaults to 0. */
  barrelLength?: number;
  blocks?: readonly CannonballBlock[];
  targets: readonly CannonballTargetDefinition[];
  /** The available shells. The first is loaded initially. */
  shellKinds: readonly [ShellKind, ...ShellKind[]];
  /** Maximum shot count that earns three stars. */
  par: number;
  solution: readonly CannonballSolutionStep[];
}

export type CannonballCampaignLevel = CannonballLevel & { name: string };

export function createWall(x: number, top: number, width = 3): CannonballBlock {
  return { kind: 'stone', x, y: 0, width, height: top };
}

export function createRoof(left: number, right: number, bottom: number): CannonballBlock {
  return { kind: 'stone', x: left, y: bottom, width: right - left, height: 2.5 };
}

export function createBlock(
  kind: CannonballBlock['kind'],
  x: number,
  y: number,
  width: number,
  height: number,
): CannonballBlock {
  return { kind, x, y, width, height };
}

export function createTargetDefinition(
  kind: CannonballTargetKind,
  x: number,
  y?: number,
): CannonballTargetDefinition {
  return { kind, x, y };
}

export function createGroundTargets(
  kind: CannonballTargetKind,
  ...xPositions: number[]
): CannonballTargetDefinition[] {
  return xPositions.map((x) => ({ kind, x }));
}

export function createCart(x: number, speed: number, maxDistance: number): CannonballTargetDefinition {
  return { kind: 'bullseye', x, motion: { kind: 'horizontal', speed, maxDistance } };
}
