// Background elements that all scenes share. They are slow to rasterize, so draw them into a layer or a
// sprite.
import type { Size, Vector } from '@/math/vector';
import {
  drawSvgPath,
  fillWithColor,
  FULL_TURN,
  drawAtPlacements,
  strokeWithColor,
  traceCircle,
  traceLine,
} from './shapes';

export function drawSkyFill(context: CanvasRenderingContext2D, viewSize: Size, color: string): void {
  context.fillStyle = color;
  context.fillRect(0, 0, viewSize.width, viewSize.height);
}

export function drawGraphPaper(
  context: CanvasRenderingContext2D,
  viewSize: Size,
  color: string,
  spacing = 30,
): void {
  context.fillStyle = color;
  for (let x = spacing; x < viewSize.width; x += spacing) context.fillRect(x, 0, 1, viewSize.height);
  for (let y = spacing; y < viewSize.height; y += spacing) context.fillRect(0, y, viewSize.width, 1);
}

export interface RidgeStyle {
  /** The skyline varies between `baseY - amplitude` and `baseY + amplitude`. */
  baseY: number;
  amplitude: number;
  /** An integer, so that the ridge tiles horizontally. */
  peakCount: number;
  phase?: number;
  color: string;
}

export function drawRidge(context: CanvasRenderingContext2D, viewSize: Size, ridge: RidgeStyle): void {
  const { baseY, amplitude, peakCount, phase = 0 } = ridge;
  context.beginPath();
  context.moveTo(0, viewSize.height);
  for (let step = 0; step <= 160; step++) {
    const angle = (step / 160) * FULL_TURN;
    const offset =
      0.7 * Math.sin(angle * peakCount + phase) + 0.3 * Math.sin(angle * (2 * peakCount + 1) + 3 * phase);
    context.lineTo((step / 160) * viewSize.width, baseY - amplitude * offset);
  }
  context.lineTo(viewSize.width, viewSize.height);
  fillWithColor(context, ridge.color);
}

/** Draws a cloud of about 110 × 45 units at scale 1, with its base centered on `position`. */
export function drawCloud(
  context: CanvasRenderingContext2D,
  position: Vector,
  scale: number,
  color: string,
): void {
  const pathData = 'M-42 0a13 13 0 0 1 2-26a19 19 0 0 1 30-9a22 22 0 0 1 40 9a14 14 0 1 1 10 26z';
  drawAtPlacements(context, [[position.x, position.y, scale]], () =>
    drawSvgPath(context, pathData, color, null),
  );
}

export function drawSun(
  context: CanvasRenderingContext2D,
  position: Vector,
  radius: number,
  color: string,
): void {
  traceCircle(context, position.x, position.y, radius);
  fillWithColor(context, color);
  for (let ray = 0; ray < 12; ray++) {
    const [x, y] = [Math.cos((ray / 12) * FULL_TURN) * radius, Math.sin((ray / 12) * FULL_TURN) * radius];
    traceLine(context, [
      position.x + 1.3 * x,
      position.y + 1.3 * y,
      position.x + 1.55 * x,
      position.y + 1.55 * y,
    ]);
    strokeWithColor(context, color, radius / 8);
  }
}

export function drawCrescent(
  context: CanvasRenderingContext2D,
  position: Vector,
  radius: number,
  color: string,
): void {
  drawAtPlacements(context, [[position.x, position.y, radius / 34]], () =>
    drawSvgPath(context, 'M8-33A34 34 0 1 0 32 12A28 28 0 0 1 8-33Z', color, null),
  );
}

export function drawStarField(
  context: CanvasRenderingContext2D,
  area: Size,
  count: number,
  color: string,
): void {
  for (let index = 1; index <= count; index++) {
    // A low-discrepancy sequence gives an even, repeatable distribution.
    const [x, y] = [(index * 0.754878) % 1, (index * index * 0.56984) % 1];
    traceCircle(context, x * area.width, y * area.height, 0.8 + (index % 3) * 0.5);
    fillWithColor(context, color);
  }
}
