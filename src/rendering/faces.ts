import { FIXED_DARK_COLOR } from './palette';
import { fillAndStroke, fillWithColor, strokeWithColor, traceCircle, traceLine } from './shapes';

export interface EyeStyle {
  x: number;
  y: number;
  radius: number;
  /** From -1 (up) to 1 (down). */
  pupilOffsetY?: number;
  /** Positive descends to the right. Undefined draws no brow. */
  browSlope?: number;
}

export function drawCartoonEye(
  context: CanvasRenderingContext2D,
  { x, y, radius, pupilOffsetY = 0.6, browSlope }: EyeStyle,
): void {
  traceCircle(context, x, y, radius);
  fillAndStroke(context, '#fff', FIXED_DARK_COLOR, Math.min(2, radius / 3.5));
  traceCircle(context, x, y + pupilOffsetY * radius * 0.45, radius * 0.48);
  fillWithColor(context, FIXED_DARK_COLOR);
  if (browSlope === undefined) return;
  const [browHalfWidth, browY] = [radius * 1.1, y - radius * 0.95];
  traceLine(context, [
    x - browHalfWidth,
    browY - browSlope * browHalfWidth,
    x + browHalfWidth,
    browY + browSlope * browHalfWidth,
  ]);
  strokeWithColor(context, FIXED_DARK_COLOR, Math.max(1.8, radius / 2.4));
}

/** Draws mirrored eyes at `±eye.x`. A positive `browSlope` looks angry, and a negative one worried. */
export function drawCartoonEyes(context: CanvasRenderingContext2D, eye: EyeStyle): void {
  drawCartoonEye(context, { ...eye, x: -eye.x });
  drawCartoonEye(context, { ...eye, browSlope: eye.browSlope && -eye.browSlope });
}

/** Draws two dots and an arc, about 12 units wide at scale 1. */
export function drawSmile(context: CanvasRenderingContext2D, x: number, y: number, scale: number): void {
  for (const side of [-1, 1]) {
    traceCircle(context, x + side * 4.5 * scale, y - scale, 1.8 * scale);
    fillWithColor(context, FIXED_DARK_COLOR);
  }
  context.beginPath();
  context.arc(x, y + 1.5 * scale, 3.4 * scale, 0.5, Math.PI - 0.5);
  strokeWithColor(context, FIXED_DARK_COLOR, 1.6 * scale);
}
