import type { Vector } from '@/math/vector';
import type { Brick, BricksPowerUp } from '../levels/brick-types';
import type { CourtState } from './court';

interface Gift extends Vector {
  powerUp: BricksPowerUp;
}

/** Flies straight up if `target` is null. An assist plane flies to the brick at `target`. */
export interface PaperPlane extends Vector {
  target: Vector | null;
}

export interface BricksState extends CourtState {
  mode: 'bricks';
  /** In row-major order. */
  grid: (Brick | null)[];
  /** Both counts exclude steel bricks. */
  initialBrickCount: number;
  remainingBrickCount: number;
  lives: number;
  /** Bricks broken since the last return. */
  chainLength: number;
  /** The last tick on which a brick took damage. */
  lastDamageTick: number;
  /** The tick on which the ball is served automatically. */
  serveTick: number;
  /** `speedMultiplier` before the slow power-up is applied. */
  baseSpeedMultiplier: number;
  gifts: Gift[];
  planes: PaperPlane[];
  fuses: (Vector & { tick: number })[];
  /** The remaining duration of each power-up. */
  powerUpTicks: Record<BricksPowerUp, number>;
}
