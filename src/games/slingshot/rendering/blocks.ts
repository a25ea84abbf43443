import { FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  strokeWithColor,
  traceBox,
  traceCircle,
  traceLine,
  traceEllipse,
  tracePolygon,
} from '@/rendering/shapes';
import { LruCache } from '@/rendering/lru-cache';
import type { PieceDefinition } from '../levels/parts';
import type { SlingshotBlockKind } from '../rules/materials';
import { UNITS_PER_METER } from './camera';
import { createZoomableSprite, type ZoomableSprite } from './zoomable-sprite';

/** Half of a block's width and height, in scene units. */
interface HalfExtents {
  x: number;
  y: number;
}

type DrawTexture = (context: CanvasRenderingContext2D, halfExtents: HalfExtents, palette: Palette) => void;

const OUTLINE_WIDTH = 1.7;
const SHADOW_COLOR = '#2c2a3a30';
const HIGHLIGHT_COLOR = '#ffffff90';
const spriteCache = new LruCache<ZoomableSprite>(200);

export function getBlockColor(kind: SlingshotBlockKind, palette: Palette): string {
  const { wood, stone, red, iron, pink, teal } = palette;
  return {
    wood,
    stone,
    iron,
    boulder: '#8d8796',
    glass: '#9bdcec',
    brick: '#d9825b',
    crate: red,
    balloon: pink,
    spring: teal,
  }[kind];
}

function drawPolyline(
  context: CanvasRenderingContext2D,
  coordinates: readonly number[],
  color: string,
  width = 1,
): void {
  traceLine(context, coordinates);
  strokeWithColor(context, color, width);
}

function drawDot(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  traceCircle(context, x, y, radius);
  fillWithColor(context, color);
}

// Textures are drawn along the x axis, and rotated by 90° for an upright block.
const TEXTURES: Readonly<Record<SlingshotBlockKind, DrawTexture>> = {
  wood(context, { x, y }) {
    for (let row = 0, grainY = 4 - y; grainY < y; row++, grainY += 4.5) {
      const gapX = (((row * 0.62 + x * 0.1) % 1) - 0.5) * x;
      drawPolyline(context, [7 - x, grainY, gapX - 3, grainY], SHADOW_COLOR);
      drawPolyline(context, [gapX + 3, grainY, x - 7, grainY], SHADOW_COLOR);
    }
    for (const nailX of [3.6 - x, x - 3.6]) drawDot(context, nailX, 0, 1.1, '#2c2a3a90');
  },
  glass(context, { x, y }) {
    for (let streakX = 8 - x; streakX < x; streakX += 30) {
      drawPolyline(context, [streakX - y, y, streakX + y, -y], HIGHLIGHT_COLOR, 4);
      drawPolyline(context, [streakX - y + 7, y, streakX + y + 7, -y], HIGHLIGHT_COLOR, 1.3);
    }
  },
  stone(context, { x, y }) {
    for (let speckIndex = 1; speckIndex < (x * y) / 22; speckIndex++) {
      const [xFraction, yFraction] = [(speckIndex * 0.755) % 1, (speckIndex * 0.57) % 1];
      drawDot(
        context,
        (2 * xFraction - 1) * x,
        (2 * yFraction - 1) * y,
        0.7 + (speckIndex % 3) * 0.45,
        speckIndex % 4 ? SHADOW_COLOR : HIGHLIGHT_COLOR,
      );
    }
    drawPolyline(context, [-x, y - 1.5, x, y - 1.5], SHADOW_COLOR, 3);
  },
  boulder(context, { x }) {
    context.scale(x / 20, x / 20);
    drawSvgPath(context, 'M-20 4q10 14 26 8t12-22l6 12l-8 22h-30z', SHADOW_COLOR, null);
    drawSvgPath(context, 'M-14-6q2-7 9-9', null, HIGHLIGHT_COLOR, 2);
    for (const [spotX, spotY, radius] of [
      [6, -8, 3.4],
      [-6, 3, 2.4],
      [9, 4, 1.6],
    ] as const)
      drawDot(context, spotX, spotY, radius, SHADOW_COLOR);
    context.scale(20 / x, 20 / x);
  },
  brick: (context, { x, y }) => drawPolyline(context, [3 - x, 3 - y, x - 3, 3 - y], '#ffffff50', 1.4),
  crate(context, { x, y }, { yellow }) {
    for (const edgeY of [2.5 - y, y - 2.5]) drawPolyline(context, [-x, edgeY, x, edgeY], SHADOW_COLOR, 4);
    drawDot(context, 0, 0, 9.6, yellow);
    drawDot(context, -1, 1.6, 5.4, FIXED_DARK_COLOR);
    drawSvgPath(context, 'M1-1l2.4-3.4q1.6-2 3.6-.6', null, FIXED_DARK_COLOR, 2);
    drawDot(context, -3, 0, 1.3, HIGHLIGHT_COLOR);
  },
  iron(context, { x, y }) {
    drawPolyline(context, [-x, 2 - y, x, 2 - y], '#ffffff40', 1.5);
    for (let rivetX = 6 - x; rivetX < x; rivetX += 12) drawDot(context, rivetX, 0.5, 1.4, HIGHLIGHT_COLOR);
  },
  balloon(context, { x, y }) {
    traceEllipse(context, { x: 0, y: 0 }, x * 0.42, y);
    fillWithColor(context, '#fff4d8');
    traceEllipse(context, { x: -x * 0.62, y: -y * 0.35 }, 2, 5, 0.45);
    fillWithColor(context, HIGHLIGHT_COLOR);
  },
  spring(context, { x, y }, { white }) {
    const zigzag = Array.from({ length: Math.ceil(x / 3) + 1 }, (_, index) => [
      6 * index - x,
      (index % 2 ? -1 : 1) * (y - 4),
    ]);
    drawPolyline(context, zigzag.flat(), white, 2);
  },
};

function traceShape(
  context: CanvasRenderingContext2D,
  shape: PieceDefinition['shape'],
  { x, y }: HalfExtents,
): void {
  if (shape === 'ball') traceCircle(context, 0, 0, x);
  else if (shape === 'roof') tracePolygon(context, [-x, y, 0, -y, x, y]);
  else traceBox(context, { x: -x, y: -y, width: 2 * x, height: 2 * y }, 2);
}

function drawShingles(context: CanvasRenderingContext2D, { x, y }: HalfExtents): void {
  for (let row = 0, rowY = y - 6; rowY > -y; row++, rowY -= 8) {
    for (let shingleX = (row % 2) * 6 - x; shingleX < x; shingleX += 12) {
      context.beginPath();
      context.arc(shingleX, rowY - 2, 6, 0, Math.PI);
      strokeWithColor(context, '#2c2a3a55', 1.1);
    }
  }
}

function drawCracks(context: CanvasRenderingContext2D, { x, y }: HalfExtents, crackLevel: number): void {
  for (const [xFraction, side] of [
    [-0.2, 1],
    [0.45, -1],
    [-0.62, -1],
    [0.1, -1],
  ].slice(0, 2 * crackLevel) as [number, number][]) {
    const [crackX, edgeY] = [xFraction * x, side * y];
    drawPolyline(
      context,
      [crackX, edgeY, crackX + 3, edgeY * 0.5, crackX - 2, edgeY * 0.1, crackX + 4, -edgeY * 0.45],
      FIXED_DARK_COLOR,
      1.2,
    );
    drawPolyline(context, [crackX - 2, edgeY * 0.1, crackX - 8, -edgeY * 0.1], FIXED_DARK_COLOR, 0.9);
  }
}

function drawBlock(
  context: CanvasRenderingContext2D,
  palette: Palette,
  block: PieceDefinition,
  kind: SlingshotBlockKind,
  crackLevel: number,
): void {
  const { shape } = block;
  const halfExtents = {
    x: (block.width * UNITS_PER_METER - 0.6) / 2,
    y: (block.height * UNITS_PER_METER - 0.6) / 2,
  };
  if (kind === 'balloon') {
    tracePolygon(context, [0, halfExtents.y - 2, -4, halfExtents.y + 4, 4, halfExtents.y + 4]);
    fillAndStroke(context, palette.pink, palette.strokeColor, OUTLINE_WIDTH);
  }
  traceShape(context, shape, halfExtents);
  const isWoodenRoof = shape === 'roof' && kind === 'wood';
  fillWithColor(context, isWoodenRoof ? '#c9743f' : getBlockColor(kind, palette));
  context.save();
  context.clip();
  const isUpright = shape === 'box' && halfExtents.y > halfExtents.x;
  const textureExtents = isUpright ? { x: halfExtents.y, y: halfExtents.x } : halfExtents;
  if (isUpright) context.rotate(-Math.PI / 2);
  if (shape === 'roof' && kind !== 'glass') drawShingles(context, textureExtents);
  else TEXTURES[kind](context, textureExtents, palette);
  drawCracks(context, textureExtents, crackLevel);
  context.restore();
  traceShape(context, shape, halfExtents);
  strokeWithColor(context, palette.strokeColor, kind === 'brick' ? 1.1 : OUTLINE_WIDTH);
}

/** Returns the cached sprite of `block`, with cracks added below `health` 0.8 and again below 0.4. */
export function getBlockSprite(
  block: PieceDefinition,
  kind: SlingshotBlockKind,
  health: number,
): ZoomableSprite {
  const crackLevel = Number(health < 0.8) + Number(health < 0.4);
  return spriteCache.getOrCreate(
    `${kind} ${block.shape} ${block.width} ${block.height} ${crackLevel}`,
    () => {
      const margin = kind === 'balloon' ? 12 : 3;
      const size = {
        width: block.width * UNITS_PER_METER + margin,
        height: block.height * UNITS_PER_METER + margin,
      };
      return createZoomableSprite(size, (context, palette) =>
        drawBlock(context, palette, block, kind, crackLevel),
      );
    },
  );
}
