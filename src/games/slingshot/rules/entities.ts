// Pieces and ropes: the plain data that both the game state and the physics world use.
import { cosDeg, RADIANS_PER_DEGREE, sinDeg } from '@/math/trigonometry';
import { getDistance, type Vector } from '@/math/vector';
import type { RopeDefinition, PieceDefinition } from '../levels/parts';
import { MATERIALS } from './materials';

export interface PiecePose extends Vector {
  angle: number;
}

export interface SlingshotPiece extends PieceDefinition {
  /** Index in `SlingshotState.pieces`. Removed pieces stay in the array, so it is stable. */
  id: number;
  previous: PiecePose;
  velocity: Vector;
  angularVelocity: number;
  /** From 1 (undamaged) to 0 (destroyed). */
  health: number;
  isRemoved: boolean;
}

/** An offset from the center of the piece `pieceId`, or a world position if `pieceId` is null. */
export interface RopeAnchor extends Vector {
  pieceId: number | null;
}

export interface Rope {
  anchors: readonly [RopeAnchor, RopeAnchor];
  length: number;
  isCut: boolean;
}

export function createPiece(definition: PieceDefinition, id: number): SlingshotPiece {
  const { x, y, angle } = definition;
  return {
    ...definition,
    id,
    previous: { x, y, angle },
    velocity: { x: 0, y: 0 },
    angularVelocity: 0,
    health: 1,
    isRemoved: false,
  };
}

export function createAnchoredRope({ endpoints }: RopeDefinition, pieces: readonly SlingshotPiece[]): Rope {
  const createAnchor = ({ x, y }: Vector): RopeAnchor => {
    const piece = pieces.find(
      (candidate) =>
        Math.abs(x - candidate.x) < candidate.width / 2 && Math.abs(y - candidate.y) < candidate.height / 2,
    );
    return piece ? { pieceId: piece.id, x: x - piece.x, y: y - piece.y } : { pieceId: null, x, y };
  };
  return {
    anchors: [createAnchor(endpoints[0]), createAnchor(endpoints[1])],
    length: getDistance(...endpoints),
    isCut: false,
  };
}

/** Returns the impulse that destroys an undamaged piece. It grows with the square root of the thickness. */
export function getStrength({ kind, width, height }: SlingshotPiece): number {
  return (MATERIALS[kind].toughness ?? Infinity) * Math.sqrt(2 * Math.min(width, height));
}

/** Converts a point from the local coordinates of `pose` to world coordinates. */
export function localToWorld(pose: PiecePose, { x, y }: Vector): Vector {
  const degrees = pose.angle / RADIANS_PER_DEGREE;
  const [cos, sin] = [cosDeg(degrees), sinDeg(degrees)];
  return { x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos };
}
