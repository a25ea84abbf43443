// Level part types and factories. Coordinates are meters from the base of the slingshot, with y up. Piece
// factories take the center of the bottom edge, so that pieces stack by adding heights.
import type { Size, Vector } from '@/math/vector';
import type { SlingshotAmmo, SlingshotBlockKind, SlingshotPieceKind } from '../rules/materials';

/** A movable or destructible piece. `x` and `y` are its center. */
export interface PieceDefinition extends Vector, Size {
  type: 'piece';
  kind: SlingshotPieceKind;
  shape: 'box' | 'ball' | 'roof';
  /** In radians, counterclockwise. */
  angle: number;
  /** Whether a revolute joint attaches its center to the terrain. */
  isPinned: boolean;
}

/** A static convex polygon of terrain. */
interface RockDefinition {
  type: 'rock';
  vertices: readonly Vector[];
}

/** Each endpoint attaches to the piece that contains it, or otherwise to the terrain. */
export interface RopeDefinition {
  type: 'rope';
  endpoints: readonly [Vector, Vector];
}

type LevelPart = PieceDefinition | RockDefinition | RopeDefinition;

/** `abilityX` is the x coordinate at which the projectile's ability is activated. */
type SolutionShot = readonly [speed: number, angle: number, abilityX?: number];

export interface SlingshotLevel<Id extends string = string> {
  id: Id;
  ammo: readonly SlingshotAmmo[];
  /** Shots that win with three stars. Their count is the level's par. */
  solution: readonly SolutionShot[];
  parts: readonly LevelPart[];
}

const PLANK_THICKNESS = 0.5;

export function createBox(
  kind: SlingshotPieceKind,
  x: number,
  y: number,
  width: number,
  height: number = width,
): PieceDefinition {
  return {
    type: 'piece',
    kind,
    shape: 'box',
    x,
    y: y + height / 2,
    width,
    height,
    angle: 0,
    isPinned: false,
  };
}

export function createBall(kind: SlingshotPieceKind, x: number, y: number, radius: number): PieceDefinition {
  return { ...createBox(kind, x, y, 2 * radius), shape: 'ball' };
}

export function createPost(kind: SlingshotBlockKind, x: number, y: number, height: number): PieceDefinition {
  return createBox(kind, x, y, PLANK_THICKNESS, height);
}

export function createBeam(kind: SlingshotBlockKind, x: number, y: number, width: number): PieceDefinition {
  return createBox(kind, x, y, width, PLANK_THICKNESS);
}

export function createRoof(
  kind: SlingshotBlockKind,
  x: number,
  y: number,
  width: number,
  height = 1.5,
): PieceDefinition {
  return { ...createBox(kind, x, y, width, height), shape: 'roof' };
}

/** Creates two posts under a beam. `width` and `height` are outer dimensions. */
export function createRoom(
  kind: SlingshotBlockKind,
  x: number,
  y: number,
  width = 3,
  height = 3,
  beamKind = kind,
): PieceDefinition[] {
  const postOffset = (width - PLANK_THICKNESS) / 2;
  const posts = [x - postOffset, x + postOffset].map((postX) =>
    createPost(kind, postX, y, height - PLANK_THICKNESS),
  );
  return [...posts, createBeam(beamKind, x, y + height - PLANK_THICKNESS, width)];
}

/** Creates a stone room whose walls are too heavy for a projectile to move. */
export function createVault(x: number, y: number, width = 4.2, height = 2.8): PieceDefinition[] {
  const walls = [-1, 1].map((side) =>
    createBox('stone', x + (side * (width - 1.1)) / 2, y, 1.1, height - 0.8),
  );
  return [...walls, createBox('stone', x, y + height - 0.8, width, 0.8)];
}

/** Creates `rowCount` rows of bricks, with odd rows offset by half a brick. */
export function createBrickWall(
  x: number,
  y: number,
  columnCount: number,
  rowCount: number,
): PieceDefinition[] {
  const [width, height] = [0.8, 0.45];
  return Array.from({ length: rowCount }, (_, row) => {
    const brickCount = columnCount - (row % 2);
    const getBrickX = (column: number): number => x + (column - (brickCount - 1) / 2) * (width + 0.04);
    return Array.from({ length: brickCount }, (_brick, column) =>
      createBox('brick', getBrickX(column), y + row * height, width, height),
    );
  }).flat();
}

export function createHen(x: number, y: number): PieceDefinition {
  return createBall('hen', x, y, 0.7);
}

export function createRooster(x: number, y: number): PieceDefinition {
  return createBall('rooster', x, y, 1);
}

export function createCrate(x: number, y: number): PieceDefinition {
  return createBox('crate', x, y, 1.2);
}

export function createBoulder(x: number, y: number, radius = 1): PieceDefinition {
  return createBall('boulder', x, y, radius);
}

export function createSeesaw(x: number, y: number, width: number): PieceDefinition {
  return { ...createBeam('iron', x, y, width), isPinned: true };
}

export function createSpring(x: number, y: number, width: number, angle: number): PieceDefinition {
  return { ...createBox('spring', x, y, width, 0.7), angle };
}

export function createRope(fromX: number, fromY: number, toX: number, toY: number): RopeDefinition {
  return {
    type: 'rope',
    endpoints: [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
    ],
  };
}

/** Creates a balloon with a vertical rope that ends at `loadY`. */
export function createBalloon(x: number, y: number, loadY: number): LevelPart[] {
  return [createBall('balloon', x, y, 0.9), createRope(x, y + 0.05, x, loadY)];
}

export function createRock(...vertices: readonly (readonly [x: number, y: number])[]): RockDefinition {
  return { type: 'rock', vertices: vertices.map(([x, y]) => ({ x, y })) };
}

/** Creates a trapezoid with a flat `top`, each side of which is `flare` further out at `bottom`. */
export function createLedge(left: number, right: number, top: number, bottom = 0, flare = 0): RockDefinition {
  return createRock([left - flare, bottom], [left, top], [right, top], [right + flare, bottom]);
}
