// Draws the terrain and the trails in cached vertical strips, so that a crater invalidates only nearby
// strips.
import { drawGrid, viewToWorldCoordinates } from '@/rendering/measurements';
import { drawPatchedLayer } from '@/rendering/patched-layer';
import type { FrameContext } from '@/engine/presentation';
import { formatPlain } from '@/i18n/numbers';
import type { Box } from '@/math/vector';
import { getRestPosition } from '../rules/positions';
import { getPlayerGun, type CannonballState } from '../rules/state';
import { COLUMN_WIDTH, getGroundHeight } from '../rules/terrain';
import { BACKGROUNDS, WORLD_COLORS } from './backgrounds';
import { drawBlocks, drawGround, drawRoofPosts } from './terrain';
import { getShotLogTop, drawTrails, getShotHistoryVersion } from './shot-history';
import {
  createDrawContext,
  projectPoint,
  getProjection,
  VIEW_SIZE,
  type CannonballDrawContext,
} from './view';

const STRIP_WIDTH = 80;
/** Maximum distance beyond its own columns at which a terrain change is visible. */
const STRIP_MARGIN_METERS = 2;

const STRIPS: readonly Box[] = Array.from({ length: VIEW_SIZE.width / STRIP_WIDTH }, (_, index) => ({
  x: index * STRIP_WIDTH,
  y: 0,
  width: STRIP_WIDTH,
  height: VIEW_SIZE.height,
}));

/** Returns a checksum of the ground heights and the blocks in a strip. */
function computeTerrainChecksum(state: CannonballState, { x, width }: Box): number {
  const projection = getProjection(state);
  const left = viewToWorldCoordinates(projection, { x, y: 0 }).x - STRIP_MARGIN_METERS;
  const right = left + width / projection.zoom + 2 * STRIP_MARGIN_METERS;
  let sum = 0;
  for (let column = Math.floor(left / COLUMN_WIDTH); column * COLUMN_WIDTH < right; column++) {
    sum += getGroundHeight(state.ground, column * COLUMN_WIDTH) * (column + 100);
  }
  for (const block of state.blocks)
    if (block.x < right && block.x + block.width > left) sum += block.x + block.y + 1;
  return Math.round(100 * sum);
}

/** Draws the lab's grid with its origin at the gun's pivot. */
function drawMeasurementGrid(
  { context, palette, language, fontSize }: CannonballDrawContext,
  state: CannonballState,
): void {
  const gun = getPlayerGun(state);
  const projection = { ...getProjection(state), origin: projectPoint(state, getRestPosition(state, gun)) };
  const gridSize = { ...VIEW_SIZE, height: getShotLogTop(fontSize) };
  const formatLabel = (meters: number): string => `${formatPlain(meters, language)} m`;
  drawGrid(context, gridSize, projection, { palette, textSize: fontSize * 0.8, formatLabel });
}

export function drawField(state: CannonballState, frame: FrameContext): void {
  function drawStrip(context: CanvasRenderingContext2D, bounds: Box): void {
    const drawContext = createDrawContext(frame, context);
    drawRoofPosts(drawContext, state);
    drawBlocks(drawContext, state, true);
    drawGround(drawContext, state, WORLD_COLORS[state.world][frame.theme], bounds);
    drawBlocks(drawContext, state, false);
    if (frame.showMeasurements) drawMeasurementGrid(drawContext, state);
    drawTrails(drawContext, state);
  }
  const pivot = getRestPosition(state, getPlayerGun(state));
  const gridOrigin = frame.showMeasurements && `${pivot.x} ${pivot.y}`;
  const sharedVersion = `${state.mode} ${state.level} ${gridOrigin} ${getShotHistoryVersion(state)}`;
  const patches = STRIPS.map((box) => ({
    box,
    version: `${sharedVersion} ${computeTerrainChecksum(state, box)}`,
    draw: drawStrip,
  }));
  drawPatchedLayer(frame, BACKGROUNDS[state.world], patches);
}
