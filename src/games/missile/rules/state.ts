import type { RandomState } from '@/engine/random';
import type { EmitEvent } from '@/engine/rules';
import type { Vector } from '@/math/vector';
import type { ObjectPool } from './pool';

export type MissileRaiderKind = 'rocket' | 'pod' | 'bomb' | 'saucer' | 'bat' | 'knight' | 'hawk';
/** Harmless targets that cross the field in classic mode. */
export type MissileClassicTargetKind = 'balloon' | 'kite' | 'glider';
export type MissileEnemyKind = MissileRaiderKind | MissileClassicTargetKind | 'crate';
export type MissileBossName = 'baron' | 'queen' | 'kraken' | 'moon';

/** `burst` enlarges the blasts of shots, and `chain` those of destroyed enemies. */
export type MissileUpgrade =
  | 'burst'
  | 'boosters'
  | 'magazine'
  | 'chain'
  | 'blastDuration'
  | 'updraught'
  | 'salvage'
  | 'bounty'
  | 'domes'
  | 'rebuild';

export interface MissileInterpolatedPosition extends Vector {
  /** The position on the previous tick, for interpolation. */
  previous: Vector;
}

export interface MissileBody extends MissileInterpolatedPosition {
  vx: number;
  vy: number;
  gravity: number;
}

export interface MissileEnemy extends MissileBody {
  kind: MissileEnemyKind;
  /** Index of the target city, or -1 if there is none. */
  cityIndex: number;
  /** Time since it spawned or last changed course. */
  ageSeconds: number;
  /**
   * Depends on `kind`: rockets dropped (saucer), 1 without a helmet (knight), `HAWK_HOVERING` or
   * `HAWK_DIVING`.
   */
  behaviorStep: number;
  /** The blast that removed its helmet, which cannot hit it again; otherwise 0. */
  survivedBlastId: number;
}

export interface MissileShot extends MissileBody {
  targetX: number;
  targetY: number;
  /** Time until it reaches (`targetX`, `targetY`). */
  fuseSeconds: number;
}

export interface MissileBlast extends Vector {
  id: number;
  /** The `id` of the chain's first blast, which the shot caused. */
  chainId: number;
  /** 0 for the shot's blast, 1 for the first kill's, and so on. */
  chainIndex: number;
  /** Points for its own kill, plus those transferred from expired blasts of the same chain. */
  points: number;
  /** Equal in all active blasts of a chain. */
  chainKillCount: number;
  radius: number;
  maxRadius: number;
  ageSeconds: number;
  lifetimeSeconds: number;
  hasHitBoss: boolean;
}

export interface MissileBoss extends MissileBody {
  name: MissileBossName;
  health: number;
  ageSeconds: number;
  volleyCount: number;
  /** Remaining invulnerability after a hit. */
  hitCooldownSeconds: number;
}

interface City {
  isStanding: boolean;
  hasDome: boolean;
}

export interface MissileCrosshair extends MissileInterpolatedPosition {
  vx: number;
  vy: number;
  /** `auto` is the auto-aim of one-switch play. */
  controlMode: 'keys' | 'pointer' | 'auto';
  /** The argument of the last `STEER` command; see `encodeDirection`. */
  directionCode: number;
  steeringSeconds: number;
  secondsSincePointerUpdate: number;
  /** True while auto-aim is within `LOCK_DISTANCE` of its aim point. */
  isLocked: boolean;
}

export interface MissileGun {
  x: number;
  previous: { x: number };
  secondsSinceShot: number;
  /** Target of a shot that was requested before the gun was ready. */
  queuedShot: Vector | null;
  ammo: number;
  /** Progress toward `AMMO_REGENERATION_SECONDS` while `ammo` is 0. */
  ammoRegenerationSeconds: number;
}

export interface MissileSalvo {
  tick: number;
  kind: MissileEnemyKind;
  enemyCount: number;
}

interface WaveTally {
  cityCount: number;
  ammoCount: number;
  points: number;
}

export interface MissileState {
  isClassic: boolean;
  missileSpeed: number;
  fireRate: number;
  random: RandomState;
  phase: 'wave' | 'tally' | 'upgradeSelection' | 'over';
  phaseTicks: number;
  wave: number;
  clearedWaveCount: number;
  score: number;
  shotCount: number;
  killCount: number;
  /** Consecutive hits in classic mode. */
  streak: number;
  /** The longest streak in classic mode, or the longest chain in defense mode. */
  bestCombo: number;
  crosshair: MissileCrosshair;
  gun: MissileGun;
  cities: City[];
  waveCityLossCount: number;
  /** The current wave's salvos, sorted by `tick`. */
  salvos: MissileSalvo[];
  spawnedSalvoCount: number;
  enemies: ObjectPool<MissileEnemy>;
  shots: ObjectPool<MissileShot>;
  blasts: ObjectPool<MissileBlast>;
  lastBlastId: number;
  boss: MissileBoss | null;
  upgradeLevels: Record<MissileUpgrade, number>;
  tally: WaveTally;
  offeredUpgrades: MissileUpgrade[];
  highlightIndex: number;
}

export type MissileEvent =
  | {
      type:
        | 'waveStarted'
        | 'outOfAmmo'
        | 'lowAmmo'
        | 'ammoRegenerated'
        | 'targetLocked'
        | 'streakEnded'
        | 'citiesSheltered';
    }
  | { type: 'waveCleared' | 'upgradesOffered' | 'highlightMoved' | 'upgradeSelected' | 'gameOver' }
  | { type: 'tallyAdvanced'; step: number }
  | { type: 'countdown'; seconds: number }
  | ({
      type:
        | 'shotFired'
        | 'shotDetonated'
        | 'salvoSpawned'
        | 'raidersReleased'
        | 'diveStarted'
        | 'hitBlocked'
        | 'groundHit'
        | 'ammoSalvaged';
    } & Vector)
  | ({ type: 'bossHit' | 'bossEscaped' } & Vector)
  | ({ type: 'bossDefeated'; points: number } & Vector)
  | ({ type: 'crateCollected'; shotCount: number } & Vector)
  | ({ type: 'enemyKilled'; kind: MissileEnemyKind; chainLength: number } & Vector)
  | ({ type: 'chainEnded'; chainLength: number; points: number } & Vector)
  | { type: 'cityLost' | 'domeHit'; cityIndex: number };

export type EmitMissileEvent = EmitEvent<MissileEvent>;
