import { FIXED_DARK_COLOR } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, fillWithColor, traceCircle } from '@/rendering/shapes';
import type { SlingshotAmmo } from '../rules/materials';
import { createZoomableSprite, type ZoomableSprite } from './zoomable-sprite';

const OUTLINE_WIDTH = 1.8;
const LEAF_COLOR = '#4fa84f';
const PEA_COLOR = '#9ad64f';
const SHADOW_COLOR = '#2c2a3a50';

/** Draws a face that looks to the right. Does not restore the transform. */
function drawFace(context: CanvasRenderingContext2D, x: number, y: number, scale: number): void {
  context.translate(x, y);
  context.scale(scale, scale);
  for (const eyeX of [-3.6, 3.6]) {
    traceCircle(context, eyeX, -1, 3.3);
    fillAndStroke(context, '#ffffff', FIXED_DARK_COLOR, 0.9);
    traceCircle(context, eyeX + 1, -0.7, 1.6);
    fillWithColor(context, FIXED_DARK_COLOR);
  }
  drawSvgPath(context, 'M-7.5-5.6l6.4 2.2M7.5-5.6l-6.4 2.2', null, FIXED_DARK_COLOR, 1.8);
  drawSvgPath(context, 'M-2 5q3 2 5.5-.6', null, FIXED_DARK_COLOR, 1.2);
}

function createVegetableSprite(
  draw: (context: CanvasRenderingContext2D, strokeColor: string) => void,
): ZoomableSprite {
  return createZoomableSprite({ width: 56, height: 48 }, (context, { strokeColor }) =>
    draw(context, strokeColor),
  );
}

export const VEGETABLE_SPRITES: Readonly<Record<SlingshotAmmo | 'pea', ZoomableSprite>> = {
  potato: createVegetableSprite((context, strokeColor) => {
    drawSvgPath(context, 'M-3-12q-1-6-6-6M-3-13q2-5 6-5', null, LEAF_COLOR, 2.4);
    drawSvgPath(
      context,
      'M-14 0q0-12 12-13q8-1 13 3q5 5 3 13q-2 10-14 10q-14 0-14-13z',
      '#cf9d5f',
      strokeColor,
      OUTLINE_WIDTH,
    );
    drawSvgPath(context, 'M-10-3l1.5-1M-8 6l2 1M-2 10h2', null, SHADOW_COLOR, 1.5);
    drawFace(context, 3.5, -1, 1);
  }),
  peas: createVegetableSprite((context, strokeColor) => {
    drawSvgPath(context, 'M-19-6q-5-2-3-7q3-2 4 1', null, LEAF_COLOR, 2);
    drawSvgPath(context, 'M-20-6q18-10 40-2q0 19-19 19q-19 0-21-17z', '#2f8347', strokeColor, OUTLINE_WIDTH);
    for (const [x, radius] of [
      [-11, 6],
      [-2, 7],
      [9, 8.5],
    ] as const) {
      traceCircle(context, x, -3, radius);
      fillAndStroke(context, PEA_COLOR, FIXED_DARK_COLOR, 1.2);
    }
    drawSvgPath(
      context,
      'M-20-6q16 17 40 3q-2 15-19 15q-19 0-21-18z',
      LEAF_COLOR,
      strokeColor,
      OUTLINE_WIDTH,
    );
    drawFace(context, 9.5, -4, 0.75);
  }),
  pea: createVegetableSprite((context, strokeColor) => {
    traceCircle(context, 0, 0, 8.6);
    fillAndStroke(context, PEA_COLOR, strokeColor, OUTLINE_WIDTH);
    drawFace(context, 1, 0, 0.78);
  }),
  carrot: createVegetableSprite((context, strokeColor) => {
    drawSvgPath(
      context,
      'M-13-2q-9-2-10-10q7-1 11 7zM-13 2q-9 2-10 10q7 1 11-7zM-13-2q-8-3-13 2q5 5 13 2z',
      LEAF_COLOR,
      strokeColor,
      1.3,
    );
    drawSvgPath(
      context,
      'M-15 0q0-11 9-11q12 1 27 11q-15 10-27 11q-9 0-9-11z',
      '#f58a24',
      strokeColor,
      OUTLINE_WIDTH,
    );
    drawSvgPath(context, 'M9-5v4M13 4v-3M-9 9v-3', null, SHADOW_COLOR, 1.2);
    drawFace(context, -2.5, -0.5, 0.88);
  }),
  pumpkin: createVegetableSprite((context, strokeColor) => {
    drawSvgPath(context, 'M-3-13q0-6 3-9l5 2q-3 3-2 7z', LEAF_COLOR, strokeColor, 1.4);
    drawSvgPath(
      context,
      'M0-13c10-6 18 3 18 14s-8 18-18 15c-10 3-18-4-18-15s8-20 18-14z',
      '#f2a52c',
      strokeColor,
      OUTLINE_WIDTH,
    );
    drawSvgPath(context, 'M-3-13q-15 12-3 28M4-13q14 12 3 28M0-13v4M0 11v5', null, SHADOW_COLOR, 1.3);
    drawFace(context, 2, 1, 1.2);
  }),
};
