import type { PlayerIndex } from '@/engine/input';
import type { Vector } from '@/math/vector';
import type { Brick, BricksPowerUp } from '../levels/brick-types';

/** The fields of each event type, in addition to `type` and `position`. */
interface EventPayloads {
  serve: object;
  wall: object;
  return: { player: PlayerIndex; spin: number };
  miss: object;
  star: { points: number; combo: number };
  comboLost: object;
  bumper: object;
  modifier: object;
  point: { player: PlayerIndex };
  brickHit: { brick: Brick };
  brickBreak: { brick: Brick; points: number; chainLength: number };
  explosion: object;
  powerUp: { powerUp: BricksPowerUp };
  assist: object;
  cleared: object;
  sting: object;
  countdown: object;
}

export type MinipongEventType = keyof EventPayloads;
export type MinipongEvent<Type extends MinipongEventType = MinipongEventType> = {
  [Key in Type]: { type: Key; position: Vector } & EventPayloads[Key];
}[Type];

/** Events store a copy, because the source object is mutated on later ticks. */
export function copyPosition({ x, y }: Vector): Vector {
  return { x, y };
}
