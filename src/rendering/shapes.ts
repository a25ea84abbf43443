// `trace…` functions set the context's current path. `fillAndStroke` then gives it a flat fill and an
// outline.
import type { Box, Vector } from '@/math/vector';

export const FULL_TURN: number = 2 * Math.PI;
const DEFAULT_LINE_WIDTH = 2.5;

export function fillAndStroke(
  context: CanvasRenderingContext2D,
  fillColor: string,
  strokeColor: string,
  lineWidth: number = DEFAULT_LINE_WIDTH,
): void {
  fillWithColor(context, fillColor);
  strokeWithColor(context, strokeColor, lineWidth);
}

export function fillWithColor(context: CanvasRenderingContext2D, color: string): void {
  context.fillStyle = color;
  context.fill();
}

export function strokeWithColor(
  context: CanvasRenderingContext2D,
  color: string,
  width: number = DEFAULT_LINE_WIDTH,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function traceCircle(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
}

export function traceEllipse(
  context: CanvasRenderingContext2D,
  center: Vector,
  radiusX: number,
  radiusY: number,
  rotation = 0,
): void {
  context.beginPath();
  context.ellipse(center.x, center.y, radiusX, radiusY, rotation, 0, FULL_TURN);
}

export function traceBox(context: CanvasRenderingContext2D, box: Box, cornerRadius = 0): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, cornerRadius);
}

/** Traces a polyline through `coordinates`, given as x₀, y₀, x₁, y₁… */
export function traceLine(context: CanvasRenderingContext2D, coordinates: readonly number[]): void {
  context.beginPath();
  for (let index = 0; index < coordinates.length; index += 2)
    context.lineTo(coordinates[index] ?? 0, coordinates[index + 1] ?? 0);
}

export function tracePolygon(context: CanvasRenderingContext2D, coordinates: readonly number[]): void {
  traceLine(context, coordinates);
  context.closePath();
}

/**
 * Fills and strokes SVG `pathData`, skipping a null color. Parsing is slow, so call it only inside sprites.
 */
export function drawSvgPath(
  context: CanvasRenderingContext2D,
  pathData: string,
  fillColor: string | null,
  strokeColor: string | null,
  lineWidth: number = DEFAULT_LINE_WIDTH,
): void {
  const path = new Path2D(pathData);
  if (fillColor) {
    context.fillStyle = fillColor;
    context.fill(path);
  }
  if (strokeColor) {
    context.strokeStyle = strokeColor;
    context.lineWidth = lineWidth;
    context.stroke(path);
  }
}

/** Draws a filled circle at each of `points`. */
export function drawDots(
  context: CanvasRenderingContext2D,
  points: Iterable<Vector>,
  radius: number,
  color: string,
): void {
  context.fillStyle = color;
  // Many small fills are several times cheaper to rasterize than one path that spans the view.
  for (const { x, y } of points) {
    traceCircle(context, x, y, radius);
    context.fill();
  }
}

/** Calls `draw` twice: mirrored about x = 0, then unchanged. */
export function drawMirrored(context: CanvasRenderingContext2D, draw: () => void): void {
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    draw();
    context.restore();
  }
}

/** Calls `draw` under the transform of each `[x, y, scale]`. A negative scale mirrors it. */
export function drawAtPlacements(
  context: CanvasRenderingContext2D,
  placements: readonly (readonly [number, number, number])[],
  draw: () => void,
): void {
  for (const [x, y, scale] of placements) {
    context.save();
    context.translate(x, y);
    context.scale(scale, Math.abs(scale));
    draw();
    context.restore();
  }
}

/** Traces a star centered on the origin, with one point straight up. */
export function traceStar(
  context: CanvasRenderingContext2D,
  pointCount: number,
  outerRadius: number,
  innerRadius: number,
): void {
  const vertices = Array.from({ length: 2 * pointCount }, (_, index) => {
    const [angle, radius] = [
      (index / (2 * pointCount)) * FULL_TURN,
      index % 2 === 0 ? outerRadius : innerRadius,
    ];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  tracePolygon(context, vertices.flat());
}
