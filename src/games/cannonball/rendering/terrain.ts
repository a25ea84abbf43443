import { viewToWorldCoordinates } from '@/rendering/measurements';
import {
  fillAndStroke,
  fillWithColor,
  strokeWithColor,
  traceBox,
  traceLine,
  traceEllipse,
} from '@/rendering/shapes';
import { getDistanceToBox } from '@/math/box';
import type { Box } from '@/math/vector';
import type { CannonballBlock } from '../levels/level';
import type { CannonballState } from '../rules/state';
import { getGroundHeight } from '../rules/terrain';
import type { CannonballWorldColors } from './backgrounds';
import { projectBox, projectPoint, getProjection, VIEW_SIZE, type CannonballDrawContext } from './view';

/** Horizontal distance between terrain samples, in view units. */
const SAMPLE_SPACING = 4;
const TOPSOIL_DEPTH = 9;
const PEBBLE_COUNT = 46;

/** The current and the initial terrain surface at `x`, in view coordinates. */
interface TerrainSample {
  x: number;
  groundY: number;
  initialGroundY: number;
}

type LayerBoundary = (sample: TerrainSample) => number;

function sampleTerrain(state: CannonballState, x: number): TerrainSample {
  const worldX = viewToWorldCoordinates(getProjection(state), { x, y: 0 }).x;
  const getSurfaceY = (heights: readonly number[]): number =>
    projectPoint(state, { x: worldX, y: getGroundHeight(heights, worldX) }).y;
  return { x, groundY: getSurfaceY(state.ground), initialGroundY: getSurfaceY(state.initialGround) };
}

/** Samples the x range of a box, with a margin for outlines that extend into it. */
function sampleTerrainRange(state: CannonballState, { x, width }: Box): TerrainSample[] {
  const firstIndex = Math.floor(x / SAMPLE_SPACING) - 1;
  return Array.from({ length: Math.ceil(width / SAMPLE_SPACING) + 3 }, (_, index) =>
    sampleTerrain(state, (firstIndex + index) * SAMPLE_SPACING),
  );
}

const getGroundY: LayerBoundary = ({ groundY }) => groundY;
const getTopsoilTopY: LayerBoundary = ({ groundY, initialGroundY }) => Math.max(groundY, initialGroundY);
const getTopsoilBottomY: LayerBoundary = ({ x, groundY, initialGroundY }) =>
  Math.max(groundY, initialGroundY + TOPSOIL_DEPTH + 2 * Math.sin(x * 0.275));
const getDeepSoilTopY: LayerBoundary = ({ x, groundY, initialGroundY }) =>
  Math.max(groundY, 290 + initialGroundY * 0.44 + 4 * Math.sin(x / 36));

function drawPebbles(
  { context }: CannonballDrawContext,
  state: CannonballState,
  colors: CannonballWorldColors,
  bounds: Box,
): void {
  for (let index = 1; index <= PEBBLE_COUNT; index++) {
    const position = {
      x: ((index * 0.754878) % 1) * VIEW_SIZE.width,
      y: VIEW_SIZE.height - ((index * 0.56984) % 1) * 240,
    };
    if (getDistanceToBox(position, bounds) > 8) continue;
    const sample = sampleTerrain(state, position.x);
    if (position.y < sample.groundY + 20) continue;
    traceEllipse(context, position, 4 + (index % 4), 2.5 + (index % 2));
    fillWithColor(context, position.y > getDeepSoilTopY(sample) ? colors.soil : colors.deepSoil);
  }
}

/** Draws the part of the ground within `bounds`. */
export function drawGround(
  drawContext: CannonballDrawContext,
  state: CannonballState,
  colors: CannonballWorldColors,
  bounds: Box,
): void {
  const { context, palette } = drawContext;
  const samples = sampleTerrainRange(state, bounds);
  const traceBoundary = (boundary: LayerBoundary): void => {
    context.beginPath();
    for (const sample of samples) context.lineTo(sample.x, boundary(sample));
  };
  const fillBetween = (upper: LayerBoundary, lower: LayerBoundary, color: string): void => {
    traceBoundary(upper);
    for (const sample of samples.toReversed()) context.lineTo(sample.x, lower(sample));
    fillWithColor(context, color);
  };
  // The far wall of each crater.
  fillBetween(({ initialGroundY }) => initialGroundY, getTopsoilTopY, colors.deepSoil);
  fillBetween(getGroundY, (sample) => getDeepSoilTopY(sample) + 1, colors.soil);
  fillBetween(getDeepSoilTopY, () => VIEW_SIZE.height, colors.deepSoil);
  fillBetween(getTopsoilTopY, getTopsoilBottomY, colors.topsoil);
  drawPebbles(drawContext, state, colors, bounds);
  traceBoundary(getGroundY);
  strokeWithColor(context, palette.strokeColor);
}

/** Draws decorative posts under each roof. Shells do not collide with them. */
export function drawRoofPosts({ context, palette }: CannonballDrawContext, state: CannonballState): void {
  context.globalAlpha = 0.28;
  context.fillStyle = palette.iron;
  for (const block of state.blocks) {
    if (block.y === 0 || block.width <= block.height || block.kind === 'spring') continue;
    const { x, y, width } = projectBox(state, block);
    const spanCount = Math.ceil(width / 70);
    for (let index = 0; index <= spanCount; index++)
      context.fillRect(x + 6 + (index / spanCount) * (width - 19), y, 7, VIEW_SIZE.height);
  }
  context.globalAlpha = 1;
}

function traceMasonry(context: CanvasRenderingContext2D, { x, y, width, height }: Box): void {
  const rowCount = Math.max(1, Math.round(height / 16));
  const rowHeight = height / rowCount;
  for (let row = 0; row < rowCount; row++) {
    const rowTop = y + row * rowHeight;
    if (row > 0) context.rect(x, rowTop, width, 1.5);
    for (let jointX = row % 2 ? 8 : 20; jointX < width - 4; jointX += 26)
      context.rect(x + jointX, rowTop, 1.5, rowHeight);
  }
}

function drawBlock(
  { context, palette }: CannonballDrawContext,
  kind: CannonballBlock['kind'],
  box: Box,
): void {
  const { x, y, width, height } = box;
  traceBox(context, box, 3);
  fillAndStroke(
    context,
    { stone: palette.stone, wood: palette.wood, spring: palette.pink }[kind],
    palette.strokeColor,
  );
  if (kind === 'stone') {
    context.beginPath();
    traceMasonry(context, box);
    fillWithColor(context, palette.iron);
    return;
  }
  // A zigzag along its length: the coils of a spring, or the bracing of a wooden beam.
  const isHorizontal = width > height;
  const segmentCount = Math.round(Math.max(width, height) / (kind === 'spring' ? 8 : 22));
  const zigzag = Array.from({ length: segmentCount + 1 }, (_, index) => {
    const [lengthFraction, widthFraction] = [index / segmentCount, index % 2];
    const [xFraction, yFraction] = isHorizontal
      ? [lengthFraction, widthFraction]
      : [widthFraction, lengthFraction];
    return [x + 5 + xFraction * (width - 10), y + 5 + yFraction * (height - 10)];
  });
  traceLine(context, zigzag.flat());
  strokeWithColor(context, kind === 'spring' ? palette.white : palette.deepSoil, 3);
}

/**
 * Draws the blocks at y = 0 if `isGrounded`, and otherwise the rest. The ground is drawn in between, to
 * cover wall bases.
 */
export function drawBlocks(
  drawContext: CannonballDrawContext,
  state: CannonballState,
  isGrounded: boolean,
): void {
  for (const block of state.blocks) {
    if ((block.y === 0) === isGrounded) drawBlock(drawContext, block.kind, projectBox(state, block));
  }
}
