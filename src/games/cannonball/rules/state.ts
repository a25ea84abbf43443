import type { RandomState } from '@/engine/random';
import type { RunOutcome } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import type { Flight, Launch } from '@/physics/projectile';
import type { Size, Vector } from '@/math/vector';
import type { CannonballBlock, TargetMotion, ShellKind, CannonballTargetKind } from '../levels/level';
import type { FlightConditions, CannonballWorldId } from '../levels/worlds';

export interface CannonballAim {
  speed: number;
  angle: number;
}

/** From a shell's position to a target's position at the same instant. */
export interface MissSegment {
  from: Vector;
  to: Vector;
}

export interface CannonballTarget extends Vector {
  kind: CannonballTargetKind;
  radius: number;
  size: Size | null;
  homePosition: Vector;
  previous: Vector;
  isGrounded: boolean;
  motion: TargetMotion | null;
  lives: number;
  /** True once the current shot has hit this target, so that several bomblets remove only one life. */
  wasHit: boolean;
  /** Closest approach of the current shot. */
  closestApproach: MissSegment | null;
}

export interface CannonballGun extends CannonballTarget {
  facing: 1 | -1;
  isComputer: boolean;
  aim: CannonballAim;
  /** The aim that the barrel is animated from in the `rotating` phase. */
  rotationStartAim: CannonballAim;
  loadedShell: ShellKind;
  /** Remaining count of each limited shell kind. An absent kind is unlimited. */
  ammo: Partial<Record<ShellKind, number>>;
  shotCount: number;
  /** The last three, oldest first. */
  recentShots: CannonballShot[];
}

type ShotResult = 'hit' | 'short' | 'long' | 'high' | 'low' | 'wrongShell' | 'dirtAdded';

export interface ShotReport {
  result: ShotResult;
  /** In meters. */
  missDistance: number;
  /** True if a block stopped the shell. */
  isBlocked: boolean;
  /** The segment along which `missDistance` was measured. */
  missSegment: MissSegment | null;
}

export interface CannonballShot extends CannonballAim {
  number: number;
  shellKind: ShellKind;
  /** Launch parameters of the first ballistic segment, in the lab's coordinates. */
  launch: Launch;
  /** Where the first ballistic segment landed. Null until then, or if it ended before descending. */
  touchdown: { range: number; time: number } | null;
  trail: Vector[];
  endPoints: Vector[];
  hitCount: number;
  isBlocked: boolean;
  report: ShotReport | null;
}

export interface Shell extends Vector {
  kind: ShellKind | 'bomblet';
  previous: Vector;
  velocity: Vector;
  /** The current ballistic segment, or null while the shell rolls or digs. */
  trajectory: { flight: Flight; origin: Vector; facing: number; startTime: number } | null;
  bounceCount: number;
  /** Meters dug by a digger, or seconds rolled by a roller. */
  fuseProgress: number;
  isFinished: boolean;
}

export interface CannonballState {
  mode: string;
  level: number;
  world: CannonballWorldId;
  conditions: FlightConditions;
  barrelLength: number;
  shellRadius: number;
  par: number;
  shellKinds: readonly ShellKind[];
  /** Terrain heights at intervals of `COLUMN_WIDTH` from the left edge. */
  ground: number[];
  /** `ground` before the first shot. */
  initialGround: readonly number[];
  blocks: CannonballBlock[];
  targets: CannonballTarget[];
  guns: CannonballGun[];
  activeGunIndex: number;
  /** `rotating` animates the barrel of a gun that the computer or autoplay aims. */
  phase: 'aiming' | 'rotating' | 'flying' | 'settling';
  phaseTicks: number;
  /** Simulated time since the gun fired. */
  flightSeconds: number;
  shot: CannonballShot | null;
  shells: Shell[];
  score: number;
  outcome: RunOutcome;
  random: RandomState;
}

export type CannonballEvent =
  | { type: 'shellLoaded' | 'turnStarted' }
  | { type: 'fired'; position: Vector; headingDegrees: number; aim: CannonballAim }
  | { type: 'flying' | 'digging' | 'split' | 'bounced' | 'dirtAdded' | 'stopped'; position: Vector }
  | { type: 'exploded'; position: Vector; radius: number }
  | { type: 'blockDestroyed'; block: CannonballBlock }
  | { type: 'targetHit'; target: CannonballTarget; points: number }
  | { type: 'shotReported'; shot: CannonballShot };

export function getActiveGun(state: CannonballState): CannonballGun {
  return getRequiredItem(state.guns, state.activeGunIndex);
}

/** Returns the active gun's targets that have lives left. In a duel, that is the other gun. */
export function getRemainingTargets(state: CannonballState): CannonballTarget[] {
  const candidates =
    state.guns.length > 1 ? [getRequiredItem(state.guns, 1 - state.activeGunIndex)] : state.targets;
  return candidates.filter(({ lives }) => lives > 0);
}

/** Returns the active gun or, during the computer's turn, the human player's gun. */
export function getPlayerGun(state: CannonballState): CannonballGun {
  const gun = getActiveGun(state);
  return gun.isComputer ? getRequiredItem(state.guns, 0) : gun;
}

export function isAwaitingPlayer(state: CannonballState): boolean {
  return state.phase === 'aiming' && state.outcome === 'playing' && !getActiveGun(state).isComputer;
}

/** Returns the remaining targets of `getPlayerGun`, even during the computer's turn. */
export function getPlayerTargets(state: CannonballState): CannonballTarget[] {
  return getRemainingTargets({ ...state, activeGunIndex: state.guns.indexOf(getPlayerGun(state)) });
}
