import type { RunConfig } from '@/engine/rules';
import type { Vector } from '@/math/vector';
import type { DinoHazardKind, DinoMove } from '../levels/obstacles';
import { createEmptyTrack, updateTrack, type Track } from './track';
import type { DinoObstacle } from './obstacle';
import { readParameters } from './parameters';
import { createRunner, type DinoRunner } from './runner';

/** Statistics of one run. Only missions read them; they never affect the simulation. */
export interface DinoStats {
  amberCount: number;
  nearMissCount: number;
  maxCombo: number;
  duckCount: number;
  diveCount: number;
  /** Duck obstacles that were passed by jumping over them. */
  vaultCount: number;
  poolCount: number;
  snowballCount: number;
  meteorCount: number;
}

export type CrashReason = 'early' | 'late' | 'tooLow' | 'tooHigh' | 'notDucking' | 'notGrounded';

export interface DinoState {
  tick: number;
  track: Track;
  runner: DinoRunner;
  /** The x of the last obstacle passed. */
  lastPassedX: number;
  bonusPoints: number;
  comboCount: number;
  lastEventTicks: { landing: number; amber: number; nearMiss: number };
  /** The maximum y of the latest jump. */
  jumpPeakHeight: number;
  stats: DinoStats;
  crash: { hazard: DinoHazardKind; reason: CrashReason } | null;
}

export type DinoEvent =
  | { type: 'jump' | 'land' | 'diveLanding' | 'duck' | 'standUpCue' | 'dusk' | 'dawn' | 'crash' }
  | { type: 'amber' | 'nearMiss'; points: number }
  | { type: 'cue'; move: DinoMove; remainingBeatCount: number }
  | { type: 'impact'; position: Vector };

/** Early enough that every timer measured from `lastEventTicks` has expired at tick 0. */
const INITIAL_EVENT_TICK = -1000;

export function createInitialState({ mode, seed, parameters }: RunConfig): DinoState {
  const track = createEmptyTrack(mode === 'endless', readParameters(parameters), seed);
  updateTrack(track, 0);
  return {
    tick: 0,
    track,
    runner: createRunner(),
    lastPassedX: 0,
    bonusPoints: 0,
    comboCount: 0,
    lastEventTicks: { landing: INITIAL_EVENT_TICK, amber: INITIAL_EVENT_TICK, nearMiss: INITIAL_EVENT_TICK },
    jumpPeakHeight: 0,
    stats: {
      amberCount: 0,
      nearMissCount: 0,
      maxCombo: 0,
      duckCount: 0,
      diveCount: 0,
      vaultCount: 0,
      poolCount: 0,
      snowballCount: 0,
      meteorCount: 0,
    },
    crash: null,
  };
}

/** Returns the first obstacle not yet passed. */
export function getNextObstacle({ track, lastPassedX }: DinoState): DinoObstacle | undefined {
  return track.obstacles.find(({ x }) => x > lastPassedX);
}
