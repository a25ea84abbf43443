import { FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, fillWithColor, traceCircle } from '@/rendering/shapes';
import { LruCache } from '@/rendering/lru-cache';
import type { ChickenKind } from '../rules/materials';
import { UNITS_PER_METER } from './camera';
import { createZoomableSprite, type ZoomableSprite } from './zoomable-sprite';

export type ChickenExpression = 'idle' | 'blinking' | 'scared' | 'dazed';

/** The body radius in the path data, which faces left and is scaled to the piece's radius. */
const BODY_RADIUS = 20;
const COMB_COLOR = '#e2452f';
const BEAK_COLOR = '#f7b32b';
const spriteCache = new LruCache<ZoomableSprite>(12);

export const FEATHER_COLORS: Readonly<Record<ChickenKind, readonly [body: string, wing: string]>> = {
  hen: ['#fffaf0', '#eadbc0'],
  rooster: ['#d9792f', '#a84a22'],
  giant: ['#fffaf0', '#eadbc0'],
};

function drawEye(context: CanvasRenderingContext2D, x: number, expression: ChickenExpression): void {
  if (expression === 'blinking')
    return drawSvgPath(context, `M${x - 3}-6q3 2.5 6 0`, null, FIXED_DARK_COLOR, 1.5);
  if (expression === 'dazed')
    return drawSvgPath(context, `M${x - 2.5}-9l5 5m0-5l-5 5`, null, FIXED_DARK_COLOR, 1.6);
  const isScared = expression === 'scared';
  traceCircle(context, x, -6.5, isScared ? 5.4 : 4.2);
  fillAndStroke(context, '#ffffff', FIXED_DARK_COLOR, 1.1);
  traceCircle(context, x - 1.3, isScared ? -7.5 : -5.8, isScared ? 1.4 : 2.1);
  fillWithColor(context, FIXED_DARK_COLOR);
  if (!isScared) drawSvgPath(context, `M${x - 4.4}-8.6l8.8-1`, null, FIXED_DARK_COLOR, 1.7);
}

function drawChicken(
  context: CanvasRenderingContext2D,
  { strokeColor: outlineColor, teal, stone }: Palette,
  kind: ChickenKind,
  expression: ChickenExpression,
  outlineWidth: number,
): void {
  const [bodyColor, wingColor] = FEATHER_COLORS[kind];
  const drawOutlinedPath = (pathData: string, fillColor: string | null, strokeColor = outlineColor): void =>
    drawSvgPath(context, pathData, fillColor, strokeColor, outlineWidth);
  const isScared = expression === 'scared';
  if (kind === 'rooster')
    drawOutlinedPath('M14 0q0-24 14-21q-6 4-4 8q6-2 7 6q-5-1-6 3q5 2 3 9q-6-4-12 1z', teal);
  else drawOutlinedPath('M14-6q5-12 10-10q1 4-1 8q5-2 6 2q-1 3-4 5q4 2 2 5q-4 3-11 3z', wingColor);
  drawOutlinedPath('M-12-15q-5-10 2-10q2 0 3 3q0-8 6-7q3 1 2 7q4-5 7-2q2 4-3 8z', COMB_COLOR);
  drawOutlinedPath('M0-19.5c13 0 20 10 20 21s-9 18-20 18s-20-6-20-18s7-21 20-21z', bodyColor);
  drawSvgPath(context, 'M-15 12q16 8 32-8q0 14-17 14q-10 0-15-6z', '#2c2a3a18', null);
  drawSvgPath(
    context,
    isScared
      ? 'M5 6q0-12 12-18q1 4-1 7q5-1 5 2q-2 3-5 4q3 2 1 4q-6 4-12 1z'
      : 'M3 2q8-3 14 0q0 3-3 4q2 2-1 4q-9 3-10-8z',
    wingColor,
    FIXED_DARK_COLOR,
    outlineWidth * 0.65,
  );
  drawSvgPath(context, 'M-13 4q-4 9 1 9q3 0 3-3q4 1 3-6z', COMB_COLOR, FIXED_DARK_COLOR, outlineWidth * 0.65);
  drawEye(context, -13, expression);
  drawEye(context, -3.5, expression);
  drawSvgPath(
    context,
    isScared ? 'M-8-1l-15-3l7 5.5l-5 7l13-3.5z' : 'M-8-2q-8-2-15 4q8 5 15 3q2-3 0-7z',
    BEAK_COLOR,
    FIXED_DARK_COLOR,
    outlineWidth * 0.65,
  );
  if (kind === 'rooster') drawOutlinedPath('M-19-11q3-12 19-11q14 1 18 13q-18-6-37-2z', stone);
  for (const x of [-7, 5])
    drawSvgPath(context, `M${x} 17l-5 3.4h9z`, BEAK_COLOR, FIXED_DARK_COLOR, outlineWidth * 0.55);
}

export function getChickenSprite(
  kind: ChickenKind,
  radius: number,
  expression: ChickenExpression,
): ZoomableSprite {
  return spriteCache.getOrCreate(`${kind} ${expression}`, () => {
    const scale = (radius * UNITS_PER_METER) / BODY_RADIUS;
    return createZoomableSprite({ width: 66 * scale, height: 62 * scale }, (context, palette) => {
      context.scale(scale, scale);
      drawChicken(context, palette, kind, expression, 1.8 / Math.sqrt(scale));
    });
  });
}
