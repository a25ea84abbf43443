import { PALETTES } from '@/rendering/palette';
import {
  fillAndStroke,
  fillWithColor,
  strokeWithColor,
  traceCircle,
  traceLine,
  traceEllipse,
  tracePolygon,
} from '@/rendering/shapes';
import { LruCache } from '@/rendering/lru-cache';
import type { Theme } from '@/engine/presentation';
import type { Vector } from '@/math/vector';
import { getBiome } from '../levels/catalog';
import type { SlingshotLevel } from '../levels/parts';
import { BIOME_COLORS, type BiomeColors } from './biome-colors';
import { GROUND_Y, metersToScene, WORLD_SIZE } from './camera';

type Polygon = readonly Vector[];
type Edge = readonly [Vector, Vector];

interface Pebble extends Vector {
  radiusX: number;
  radiusY: number;
}

interface TerrainGeometry {
  rocks: readonly Polygon[];
  pebbles: readonly Pebble[];
  surfaceEdges: readonly Edge[];
}

const geometryCache = new LruCache<TerrainGeometry>(2);

function traceVertices(context: CanvasRenderingContext2D, polygon: Polygon): void {
  tracePolygon(
    context,
    polygon.flatMap(({ x, y }) => [x, y]),
  );
}

/** Whether `point` is at least `margin` inside `polygon`, which must be convex and clockwise on screen. */
function containsPoint(polygon: Polygon, point: Vector, margin = 0): boolean {
  return getEdges(polygon).every(([a, b]) => {
    const crossProduct = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
    return crossProduct >= margin * Math.hypot(b.x - a.x, b.y - a.y);
  });
}

function getEdges(polygon: Polygon): Edge[] {
  return polygon.map((vertex, index) => [vertex, polygon[(index + 1) % polygon.length] ?? vertex]);
}

function createPebbles(rocks: readonly Polygon[]): Pebble[] {
  return Array.from({ length: 260 }, (_, index) => ({
    x: ((index * 0.754878) % 1) * WORLD_SIZE.width,
    y: ((index * 0.56984) % 1) * WORLD_SIZE.height,
    radiusX: 4 + (index % 4) * 1.5,
    radiusY: 2.4 + (index % 3) * 0.6,
  })).filter((pebble) => pebble.y > GROUND_Y + 22 || rocks.some((rock) => containsPoint(rock, pebble, 9)));
}

/** Returns the upward-facing edges that are not steep and not covered by another rock. */
function findSurfaceEdges(rocks: readonly Polygon[]): Edge[] {
  return rocks.flatMap(getEdges).filter(([a, b]) => {
    const above = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - 2 };
    return b.x - a.x >= 0.7 * Math.abs(b.y - a.y) && !rocks.some((rock) => containsPoint(rock, above));
  });
}

/** Cached by level id, because the terrain is redrawn on every frame while the camera moves. */
function getTerrainGeometry({ id, parts }: SlingshotLevel): TerrainGeometry {
  return geometryCache.getOrCreate(id, () => {
    const rocks = parts
      .filter((part) => part.type === 'rock')
      .map(({ vertices }) => vertices.map(metersToScene));
    return { rocks, pebbles: createPebbles(rocks), surfaceEdges: findSurfaceEdges(rocks) };
  });
}

/** Draws a back wall from each overhanging rock to the ground, so that it looks like a cave. */
function drawCaveWalls(
  context: CanvasRenderingContext2D,
  rocks: readonly Polygon[],
  { caveWall }: BiomeColors,
): void {
  for (const rock of rocks) {
    const bottomY = Math.max(...rock.map(({ y }) => y));
    if (bottomY >= GROUND_Y) continue;
    const [left, right] = [Math.min(...rock.map(({ x }) => x)), Math.max(...rock.map(({ x }) => x))];
    const wallHeight = GROUND_Y - bottomY;
    const edgeProfile = [
      [14, 0],
      [30, 0.3],
      [20, 0.55],
      [26, 0.75],
      [4, 1],
    ] as const;
    const edgeCoordinates = edgeProfile.flatMap(([inset, heightFraction]) => [
      left + inset,
      bottomY - 1 + heightFraction * wallHeight,
    ]);
    tracePolygon(context, [...edgeCoordinates, right - 2, GROUND_Y - 1, right - 6, bottomY - 1]);
    fillWithColor(context, caveWall);
  }
}

function drawAxles(context: CanvasRenderingContext2D, { parts }: SlingshotLevel, theme: Theme): void {
  const { stone, strokeColor, mutedStrokeColor } = PALETTES[theme];
  for (const part of parts) {
    if (part.type !== 'piece' || !part.isPinned) continue;
    const { x, y } = metersToScene(part);
    // The support has no collider, so it is drawn in a faint color.
    const spread = 10 + (GROUND_Y - y) * 0.16;
    traceLine(context, [x - spread, GROUND_Y, x, y, x + spread, GROUND_Y]);
    strokeWithColor(context, mutedStrokeColor, 3.5);
    traceCircle(context, x, y, 10);
    fillAndStroke(context, stone, strokeColor, 1.7);
  }
}

/** Draws the rocks of `level` with one shared outline. Pebbles to the left of `left` are culled. */
export function drawTerrain(
  context: CanvasRenderingContext2D,
  level: SlingshotLevel,
  theme: Theme,
  left: number,
): void {
  const colors = BIOME_COLORS[getBiome(level)][theme];
  const { rocks, pebbles, surfaceEdges } = getTerrainGeometry(level);
  drawCaveWalls(context, rocks, colors);
  drawAxles(context, level, theme);
  for (const rock of rocks) {
    traceVertices(context, rock);
    strokeWithColor(context, PALETTES[theme].strokeColor, 4);
  }
  for (const rock of rocks) {
    traceVertices(context, rock);
    fillAndStroke(context, colors.earth, colors.earth, 0.5);
  }
  for (const pebble of pebbles) {
    if (pebble.x + pebble.radiusX < left) continue;
    traceEllipse(context, pebble, pebble.radiusX, pebble.radiusY);
    fillWithColor(context, pebble.y > GROUND_Y ? '#2c2a3a24' : colors.deepEarth);
  }
  for (const [a, b] of surfaceEdges) {
    tracePolygon(context, [a.x, a.y, b.x, b.y, b.x - 1, b.y + 7, a.x + 1, a.y + 7]);
    fillWithColor(context, colors.groundCover);
  }
}
