import { TICKS_PER_SECOND, type RunOutcome } from '@/engine/rules';
import type { Vector } from '@/math/vector';
import type { SlingshotLevel } from '../levels/parts';
import { createPiece, createAnchoredRope, type Rope, type SlingshotPiece } from './entities';
import { isChicken, type SlingshotAmmo, type SlingshotPieceKind } from './materials';
import type { SlingshotAim } from './parameters';
import type { PhysicsWorld } from './world';

export interface SlingshotExplosion extends Vector {
  /** Ticks since detonation; negative during the fuse delay. */
  ageTicks: number;
}

interface Flight {
  aim: SlingshotAim;
  /** The projectile that the trail and the camera follow. */
  projectileId: number;
  trail: Vector[];
  abilityPosition: Vector | null;
  impactPosition: Vector | null;
}

export interface SlingshotState {
  level: SlingshotLevel;
  gravity: number;
  phase: 'aiming' | 'winding' | 'flying' | 'reloading';
  /** Ticks since the phase began, since any piece moved, and since the last chicken was destroyed. */
  elapsedTicks: { inPhase: number; atRest: number; sinceCleared: number };
  outcome: RunOutcome;
  score: number;
  shotCount: number;
  /** The aim that will be launched at the end of the `winding` phase. */
  windUpAim: SlingshotAim | null;
  /** The current flight, or the most recent one. */
  flight: Flight | null;
  pieces: SlingshotPiece[];
  ropes: Rope[];
  explosions: SlingshotExplosion[];
  /** `focus` runs from 0 (the whole level) to 1 (zoomed in on the structure). */
  camera: { focus: number; previous: { focus: number } };
  /** Created by the first step. Rendering reads only the plain data in the other fields. */
  world: PhysicsWorld | null;
}

export type SlingshotEvent =
  | { type: 'windUp'; aim: SlingshotAim }
  | { type: 'launch'; aim: SlingshotAim }
  | { type: 'ability'; ammo: SlingshotAmmo; position: Vector }
  | { type: 'impact'; kind: SlingshotPieceKind; position: Vector; impulse: number }
  | { type: 'destroy'; piece: SlingshotPiece; points: number }
  | { type: 'ropeCut' | 'explosion' | 'despawn'; position: Vector }
  | { type: 'reload' | 'won' | 'lost' };

/** The level is at rest once no piece has moved for this many ticks. */
export const REST_TICKS = 0.5 * TICKS_PER_SECOND;

export function createLevelState(level: SlingshotLevel, gravity: number): SlingshotState {
  const pieces = level.parts.filter((part) => part.type === 'piece').map(createPiece);
  return {
    level,
    gravity,
    phase: 'aiming',
    elapsedTicks: { inPhase: 0, atRest: REST_TICKS, sinceCleared: 0 },
    outcome: 'playing',
    score: 0,
    shotCount: 0,
    windUpAim: null,
    flight: null,
    pieces,
    ropes: level.parts
      .filter((part) => part.type === 'rope')
      .map((definition) => createAnchoredRope(definition, pieces)),
    explosions: [],
    camera: { focus: 0, previous: { focus: 0 } },
    world: null,
  };
}

export function getChickens(state: SlingshotState): SlingshotPiece[] {
  return state.pieces.filter((piece) => !piece.isRemoved && isChicken(piece.kind));
}

export function getRemainingAmmo(state: SlingshotState): readonly SlingshotAmmo[] {
  return state.level.ammo.slice(state.shotCount);
}
