// Each sprite's origin is the target's center. A round target has a radius of 19 view units.
import { PALETTES, FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, fillWithColor, traceBox, traceCircle } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import type { Box } from '@/math/vector';

/** `scared` is shown while a shell is near. */
export type TargetSprites = readonly [calm: Sprite, scared: Sprite];

const ROUND_BOUNDS: Box = { x: -30, y: -34, width: 60, height: 70 };

function drawFace(context: CanvasRenderingContext2D, y: number, isScared: boolean): void {
  for (const x of [-6, 6]) {
    traceCircle(context, x, y, isScared ? 6.8 : 5.6);
    fillAndStroke(context, '#ffffff', FIXED_DARK_COLOR, 1.5);
    traceCircle(context, x - (isScared ? 0.5 : 2), y - (isScared ? 1.5 : 0), isScared ? 1.6 : 2.7);
    fillWithColor(context, FIXED_DARK_COLOR);
  }
  if (!isScared) return;
  traceCircle(context, 0, y + 13, 4);
  fillWithColor(context, FIXED_DARK_COLOR);
}

function createTargetSprites(
  drawBody: (context: CanvasRenderingContext2D, palette: Palette) => void,
  faceY: number,
  bounds = ROUND_BOUNDS,
  faceScale = 1,
): TargetSprites {
  const createSprite = (isScared: boolean): Sprite => ({
    bounds,
    draw(context, theme) {
      drawBody(context, PALETTES[theme]);
      context.scale(faceScale, faceScale);
      drawFace(context, faceY / faceScale, isScared);
    },
  });
  return [createSprite(false), createSprite(true)];
}

function drawRings(context: CanvasRenderingContext2D, palette: Palette, y: number): void {
  traceCircle(context, 0, y, 18);
  fillAndStroke(context, palette.red, palette.strokeColor);
  traceCircle(context, 0, y, 12.5);
  fillWithColor(context, palette.white);
  traceCircle(context, 0, y, 7);
  fillWithColor(context, palette.red);
}

export const BULLSEYE = createTargetSprites((context, palette) => {
  drawSvgPath(context, 'M-7 10l-3 9h-6M7 10l3 9h6', null, palette.strokeColor, 3.5);
  drawRings(context, palette, -3);
}, -17);

export const CART = createTargetSprites((context, palette) => {
  drawRings(context, palette, -5);
  traceBox(context, { x: -21, y: 7, width: 42, height: 6 }, 2);
  fillAndStroke(context, palette.wood, palette.strokeColor, 2);
  for (const x of [-12, 12]) {
    traceCircle(context, x, 14, 5.5);
    fillAndStroke(context, palette.iron, palette.strokeColor, 2);
  }
}, -19);

export const BALLOON = createTargetSprites((context, palette) => {
  drawSvgPath(context, 'M0 22q-5 4 0 7t0 6', null, palette.strokeColor, 1.5);
  drawSvgPath(context, 'M0 19l-4 5h8zM0 19C-28 6-21-21 0-21S28 6 0 19z', palette.red, palette.strokeColor);
  drawSvgPath(context, 'M-13-9q2-6 8-7', null, palette.white, 2.5);
}, -2);

/** Replaces the balloon on the Moon, which has no air. */
export const PROBE = createTargetSprites((context, palette) => {
  drawSvgPath(context, 'M-28-8h12v16h-12zM16-8h12v16h-12zM-28 0h56', palette.blue, palette.strokeColor, 2);
  drawSvgPath(context, 'M0-18v-9m-5-3l5 3l5-3M-6 19l6 11l6-11', palette.orange, palette.strokeColor, 2);
  drawRings(context, palette, 0);
}, -13);

export const CHEST = createTargetSprites((context, palette) => {
  drawSvgPath(context, 'M-20 16v-20q0-13 12-13h16q12 0 12 13v20z', palette.red, palette.strokeColor);
  drawSvgPath(
    context,
    'M-20 16v-20q0-8 5-11v31zM20 16v-20q0-8-5-11v31zM-20 10h40v6h-40z',
    palette.yellow,
    palette.strokeColor,
    1.8,
  );
}, -5);

export const KEG = createTargetSprites((context, palette) => {
  drawSvgPath(context, 'M0-18q0-8 8-8', null, palette.strokeColor, 2);
  drawSvgPath(
    context,
    'M10-33l2 5l5 1l-4 3l1 5l-5-3l-4 2l1-5l-3-3l5-1z',
    palette.yellow,
    palette.strokeColor,
    1.2,
  );
  drawSvgPath(context, 'M-13-18h26q9 18 0 37h-26q-9-19 0-37z', palette.orange, palette.strokeColor);
  drawSvgPath(context, 'M-15-12h30M-15 13h30', null, FIXED_DARK_COLOR, 3);
}, -3);

export const FIRE = createTargetSprites((context, palette) => {
  const flamePath = 'M0 15c-22 0-22-20-14-30q2 6 6 6q-3-14 9-23q-1 12 8 17q3-2 4-7c12 14 10 37-13 37z';
  drawSvgPath(context, flamePath, palette.orange, palette.strokeColor);
  drawSvgPath(context, 'M0 14c-15 0-13-15-1-27c14 12 16 27 1 27z', palette.yellow, null);
  drawSvgPath(
    context,
    'M-19 12l38 4l-1 5l-38-4zM19 12l-38 4l1 5l38-4z',
    palette.wood,
    palette.strokeColor,
    2,
  );
}, -1);

export const CRATE = createTargetSprites(
  (context, palette) => {
    for (const y of [-135, -45, 45]) {
      traceBox(context, { x: -54, y, width: 108, height: 90 }, 3);
      fillAndStroke(context, palette.wood, palette.strokeColor);
      drawSvgPath(context, `M-44 ${y + 10}h88v70h-88zl88 70m0-70l-88 70`, null, palette.deepSoil, 3);
    }
    context.save();
    context.scale(2, 2);
    drawRings(context, palette, 0);
    context.restore();
  },
  -30,
  { x: -58, y: -139, width: 116, height: 278 },
  2,
);

const HILL_BOUNDS: Box = { x: -66, y: -196, width: 230, height: 350 };

/** Only the cliff has collision. The slope behind it is decorative. */
export const HILL = createTargetSprites(
  (context, palette) => {
    const bodyPath = 'M-62 149q5-10 5-60V-140q0-49 50-49q52 0 66 59C80-40 100 60 162 110V149z';
    drawSvgPath(context, bodyPath, palette.soil, palette.strokeColor);
    const grassPath =
      'M-57-116v-24q0-49 50-49q52 0 66 59l7 30q-16 14-26-6q-12 22-24 0q-14 18-28-4q-12 20-24-2q-12 14-21-4z';
    drawSvgPath(context, grassPath, palette.grass, palette.strokeColor);
    drawSvgPath(
      context,
      'M-44 10h30M20 30h44M-38 66h50M44 100h52M-46 126h32M100 130h30',
      null,
      palette.deepSoil,
      5,
    );
  },
  -62,
  HILL_BOUNDS,
  2.4,
);

export const PLATEAU: Sprite = {
  bounds: HILL_BOUNDS,
  draw(context, theme) {
    const palette = PALETTES[theme];
    drawSvgPath(context, 'M-62 149q5-10 5-80H124q16 24 38 41V149z', palette.soil, palette.strokeColor);
    drawSvgPath(
      context,
      `M-58 62H122l6 14${'q-15.5 12-31 0'.repeat(6)}z`,
      palette.grass,
      palette.strokeColor,
    );
    context.scale(2, 2);
    drawFace(context, 52, true);
  },
};
