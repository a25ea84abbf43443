// The brick grid: layout, spatial queries and damage.
import type { EmitEvent } from '@/engine/rules';
import type { Box, Vector } from '@/math/vector';
import { isPowerUp, BRICK_TYPES_BY_SYMBOL, getHitPoints, type Brick } from '../levels/brick-types';
import type { BricksState } from './bricks-state';
import type { MinipongEvent } from './events';
import { getBoxCenter } from '@/math/box';

export const WIDE_COURT: Box = { x: 30, y: 68, width: 720, height: 600 };
export const BRICK_SIZE = { width: 60, height: 30 };
const COLUMN_COUNT = WIDE_COURT.width / BRICK_SIZE.width;
/** Leaves a gap above the first row, in which a ball can bounce behind the bricks. */
const GRID_TOP = WIDE_COURT.y + 36;
const BRICK_POINTS = 10;
const MAX_CHAIN_MULTIPLIER = 5;
const FUSE_TICKS = 9;

type BrickGrid = BricksState['grid'];

export function getCellBox(cellIndex: number): Box {
  const [column, row] = [cellIndex % COLUMN_COUNT, Math.floor(cellIndex / COLUMN_COUNT)];
  return {
    x: WIDE_COURT.x + column * BRICK_SIZE.width,
    y: GRID_TOP + row * BRICK_SIZE.height,
    ...BRICK_SIZE,
  };
}

export function createGrid(rows: readonly string[]): BrickGrid {
  return Array.from(rows.join(''), (symbol, cellIndex) => {
    const type = BRICK_TYPES_BY_SYMBOL[symbol];
    return type ? { kind: 'brick', type, cellIndex, damage: 0, ...getCellBox(cellIndex) } : null;
  });
}

export function isBreakable(brick: Brick | null): brick is Brick {
  return brick !== null && brick.type !== 'steel';
}

/** Returns the bricks that overlap the square extending `halfSize` from `position`. */
export function findBricksNear(grid: BrickGrid, position: Vector, halfSize: number): Brick[] {
  const bricks: Brick[] = [];
  const [x, y] = [position.x - WIDE_COURT.x, position.y - GRID_TOP];
  const firstColumn = Math.max(0, Math.floor((x - halfSize) / BRICK_SIZE.width));
  const lastColumn = Math.min(COLUMN_COUNT - 1, Math.floor((x + halfSize) / BRICK_SIZE.width));
  const lastRow = Math.min(grid.length / COLUMN_COUNT - 1, Math.floor((y + halfSize) / BRICK_SIZE.height));
  for (let row = Math.max(0, Math.floor((y - halfSize) / BRICK_SIZE.height)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const brick = grid[row * COLUMN_COUNT + column];
      if (brick) bricks.push(brick);
    }
  }
  return bricks;
}

/** Damages `brick` and returns true if it broke. A `'heavy'` hit breaks any type except steel. */
export function hitBrick(
  state: BricksState,
  brick: Brick,
  hitType: 'normal' | 'heavy',
  emit: EmitEvent<MinipongEvent>,
): boolean {
  const { type } = brick;
  const position = getBoxCenter(brick);
  if (type !== 'steel') {
    brick.damage = hitType === 'heavy' ? getHitPoints(type) : brick.damage + 1;
    state.lastDamageTick = state.tick;
  }
  if (brick.damage < getHitPoints(type)) {
    emit({ type: 'brickHit', position, brick });
    return false;
  }
  state.grid[brick.cellIndex] = null;
  state.remainingBrickCount--;
  state.chainLength++;
  const points = BRICK_POINTS * getHitPoints(type) * Math.min(MAX_CHAIN_MULTIPLIER, state.chainLength);
  state.score += points;
  if (type === 'bomb') state.fuses.push({ ...position, tick: state.tick + FUSE_TICKS });
  if (isPowerUp(type)) state.gifts.push({ ...position, powerUp: type });
  emit({ type: 'brickBreak', position, brick, points, chainLength: state.chainLength });
  return true;
}

/**
 * A broken bomb destroys its eight neighbors after `FUSE_TICKS`, so that a chain reaction spreads visibly.
 */
export function detonateBombs(state: BricksState, emit: EmitEvent<MinipongEvent>): void {
  while (state.fuses[0] && state.fuses[0].tick <= state.tick) {
    const { x, y } = state.fuses[0];
    state.fuses.shift();
    emit({ type: 'explosion', position: { x, y } });
    for (const brick of findBricksNear(state.grid, { x, y }, BRICK_SIZE.height + 1))
      hitBrick(state, brick, 'heavy', emit);
  }
}
