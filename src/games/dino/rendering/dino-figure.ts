// Draws the dino from separately posed parts, with the origin between its feet.
import { PALETTES, FIXED_DARK_COLOR } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  strokeWithColor,
  traceCircle,
  traceLine,
  traceEllipse,
} from '@/rendering/shapes';
import type { Theme } from '@/engine/presentation';
import type { Vector } from '@/math/vector';

export type DinoExpression = 'neutral' | 'blink' | 'happy' | 'alarmed' | 'determined' | 'dazed';

export interface DinoPose {
  bodyOffsetY: number;
  leanRadians: number;
  /** The fraction by which the body's height is reduced. */
  squash: number;
  head: Vector & { tiltRadians: number };
  /** The far foot, then the near one. */
  feet: readonly [Vector, Vector];
  /** From -1 to 1: swings the tail, arm and scarf. */
  swing: number;
}

const DINO_COLORS = {
  skin: '#58bd6b',
  shade: '#3a9655',
  belly: '#f8efc4',
  plates: '#f59a3c',
  scarf: '#e2503a',
};
const HIP = { x: -6, y: -28 };

export function drawDinoFigure(
  context: CanvasRenderingContext2D,
  theme: Theme,
  pose: DinoPose,
  expression: DinoExpression,
): void {
  const { strokeColor: outlineColor } = PALETTES[theme];
  const hip = { x: HIP.x, y: HIP.y + pose.bodyOffsetY };
  drawLeg(context, { x: hip.x + 8, y: hip.y }, pose.feet[0], DINO_COLORS.shade, outlineColor);
  context.save();
  context.translate(hip.x, hip.y);
  context.scale(1 + pose.squash / 3, 1 - pose.squash);
  context.rotate(pose.leanRadians);
  context.translate(-HIP.x, -HIP.y);
  drawBody(context, pose.swing, outlineColor);
  context.restore();
  drawLeg(context, hip, pose.feet[1], DINO_COLORS.skin, outlineColor);
  context.save();
  context.translate(pose.head.x, pose.head.y);
  context.rotate(pose.head.tiltRadians);
  drawScarf(context, pose.swing, outlineColor);
  drawHead(context, expression, outlineColor);
  context.restore();
}

function drawBody(context: CanvasRenderingContext2D, swing: number, outlineColor: string): void {
  const tailTipY = -50 + 5 * swing;
  const platesPath = `M-50 ${tailTipY + 7}l3-11l9 12l2-13l10 8l1-14l12 7L-10-40Z`;
  drawSvgPath(context, platesPath, DINO_COLORS.plates, outlineColor, 2);
  const bodyPath = `M-62 ${tailTipY}C-48-40-32-42-20-50Q-8-58-4-68L21-62C27-46 25-28 13-19C2-12-14-14-26-20C-42-24-57-34-62 ${tailTipY}Z`;
  drawSvgPath(context, bodyPath, DINO_COLORS.skin, null);
  drawSvgPath(context, 'M21-60C27-46 25-28 13-19Q6-15-2-15C10-26 6-48 12-60Z', DINO_COLORS.belly, null);
  drawSvgPath(context, 'M-36-36l2 5M-28-39l2 6M-20-43l2 6', null, DINO_COLORS.shade, 3);
  drawSvgPath(context, bodyPath, null, outlineColor);
  const armPath = `M13-42L24 ${-38 + 2 * swing}l5 ${3 * swing - 1}`;
  drawSvgPath(context, armPath, null, outlineColor, 9.5);
  drawSvgPath(context, armPath, null, DINO_COLORS.skin, 5);
}

function drawLeg(
  context: CanvasRenderingContext2D,
  hip: Vector,
  foot: Vector,
  color: string,
  outlineColor: string,
): void {
  const ankle = { x: foot.x, y: foot.y - 6 };
  const toeLift = Math.min(8, -foot.y * 0.6);
  const drawLimb = (extraWidth: number, limbColor: string): void => {
    traceLine(context, [
      hip.x,
      hip.y + 4,
      ankle.x,
      ankle.y,
      ankle.x + 9,
      ankle.y + (foot.x < hip.x ? toeLift : -toeLift / 2),
    ]);
    strokeWithColor(context, limbColor, 8 + extraWidth);
    traceEllipse(
      context,
      { x: hip.x + (foot.x - hip.x) / 6, y: hip.y + 3 },
      9 + extraWidth / 2,
      10 + extraWidth / 2,
    );
    fillWithColor(context, limbColor);
  };
  drawLimb(5, outlineColor);
  drawLimb(0, color);
  // Covers the top of the thigh's outline, so that the leg joins the body without a seam.
  traceEllipse(context, { x: hip.x, y: hip.y - 4 }, 10, 8);
  if (color === DINO_COLORS.skin) fillWithColor(context, color);
}

function drawScarf(context: CanvasRenderingContext2D, swing: number, outlineColor: string): void {
  const flapOffset = 4 * swing;
  const scarfEndsPath = `M-12 2Q-24 ${-8 - flapOffset}-42 ${-8 + flapOffset}l6 6l-5 7Q-26 ${2 - flapOffset}-12 6Z`;
  drawSvgPath(context, scarfEndsPath, DINO_COLORS.scarf, outlineColor, 2);
  drawSvgPath(context, 'M-15-3L17 2Q18 12 10 13Q-8 13-16 6Z', DINO_COLORS.scarf, outlineColor, 2);
}

function drawHead(context: CanvasRenderingContext2D, expression: DinoExpression, outlineColor: string): void {
  drawSvgPath(context, 'M-15-14l-9-6l9-5l-4-10l11 2l1-9l10 7Z', DINO_COLORS.plates, outlineColor, 2);
  const headPath =
    'M-16-8C-21-26-8-37 7-37C17-37 22-32 31-31C41-30 45-22 44-13C43-2 34 3 20 4C4 6-13 4-16-8Z';
  drawSvgPath(context, headPath, DINO_COLORS.skin, outlineColor);
  traceEllipse(context, { x: 1, y: -6 }, 5.5, 3.5);
  fillWithColor(context, '#f59d8a');
  traceEllipse(context, { x: 36, y: -23 }, 1.6, 2.1);
  fillWithColor(context, FIXED_DARK_COLOR);
  drawMouth(context, expression);
  drawEye(context, expression);
}

function drawMouth(context: CanvasRenderingContext2D, expression: DinoExpression): void {
  if (expression === 'happy' || expression === 'alarmed') {
    const mouthPath =
      expression === 'happy'
        ? 'M14-11Q28-9 41-12Q37 0 26 0Q17-1 14-11Z'
        : 'M21-4Q22-13 30-13Q38-13 37-5Q30 2 21-4Z';
    drawSvgPath(context, mouthPath, '#8f2f3a', FIXED_DARK_COLOR, 2);
    drawSvgPath(context, 'M25-11l2.5 4l2.5-4l2.5 4l2.5-4Z', '#fff', null);
  } else if (expression === 'dazed') {
    drawSvgPath(context, 'M26-7v7a4 4 0 0 0 8 0v-8Z', '#f07f8f', FIXED_DARK_COLOR, 1.5);
    drawSvgPath(context, 'M15-5q5-5 10-2t16-3', null, FIXED_DARK_COLOR, 2);
  } else {
    drawSvgPath(context, 'M24-7l3 5l3-5ZM32-7l3 4.5l2.5-5.5Z', '#fff', FIXED_DARK_COLOR, 1.2);
    drawSvgPath(
      context,
      expression === 'determined' ? 'M15-6Q28-8 42-9' : 'M14-11Q22-4 42-9',
      null,
      FIXED_DARK_COLOR,
      2,
    );
  }
}

function drawEye(context: CanvasRenderingContext2D, expression: DinoExpression): void {
  if (expression === 'blink') return drawSvgPath(context, 'M3-21Q10-15 17-21', null, FIXED_DARK_COLOR);
  if (expression === 'happy') return drawSvgPath(context, 'M3-18Q10-29 17-18', null, FIXED_DARK_COLOR, 3);
  const isAlarmed = expression === 'alarmed';
  traceEllipse(context, { x: 10, y: -22 }, isAlarmed ? 9.5 : 8, isAlarmed ? 11 : 9);
  fillAndStroke(context, '#fff', FIXED_DARK_COLOR, 2);
  if (expression === 'dazed') return drawSvgPath(context, 'M6-26l8 8M14-26l-8 8', null, FIXED_DARK_COLOR);
  traceCircle(context, isAlarmed ? 11 : 12.5, -21.5, isAlarmed ? 2.6 : 4.6);
  fillWithColor(context, FIXED_DARK_COLOR);
  if (isAlarmed) return drawSvgPath(context, 'M-8-28q-6 9 0 9t0-9Z', '#bfe8ff', FIXED_DARK_COLOR, 1.2);
  traceCircle(context, 14, -23.5, 1.6);
  fillWithColor(context, '#fff');
  if (expression !== 'determined') return;
  drawSvgPath(context, 'M0-30L8-34L20-31V-25Z', DINO_COLORS.skin, null);
  drawSvgPath(context, 'M1-30L20-25', null, FIXED_DARK_COLOR, 3);
}
