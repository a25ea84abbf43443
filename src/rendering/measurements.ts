// The grid and vector arrows that the lab and the games' Measure switch share.
import type { Size, Vector } from '@/math/vector';
import { drawText } from './text';
import type { Palette } from './palette';
import { fillWithColor, strokeWithColor, traceLine, tracePolygon } from './shapes';

/** The transform from world coordinates (y up) to view coordinates (y down). */
export interface Projection {
  /** The view position of the world's origin. */
  origin: Vector;
  /** View units per world unit. */
  zoom: number;
}

export function worldToViewCoordinates({ origin, zoom }: Projection, point: Vector): Vector {
  return { x: origin.x + point.x * zoom, y: origin.y - point.y * zoom };
}

export function viewToWorldCoordinates({ origin, zoom }: Projection, point: Vector): Vector {
  return { x: (point.x - origin.x) / zoom, y: (origin.y - point.y) / zoom };
}

/** The smallest value of the form 1, 2 or 5 × 10ⁿ that is at least `minStep`. */
export function getGridStep(minStep: number): number {
  const decade = 10 ** Math.floor(Math.log10(minStep));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= minStep) ?? 10);
}

export interface GridStyle {
  palette: Palette;
  textSize: number;
  formatLabel(worldUnits: number): string;
}

/** Draws grid lines at round world distances, labeled along the bottom and left edges. */
export function drawGrid(
  context: CanvasRenderingContext2D,
  viewSize: Size,
  projection: Projection,
  style: GridStyle,
): void {
  const { palette, textSize } = style;
  const step = getGridStep((textSize * 5) / projection.zoom);
  const worldMin = viewToWorldCoordinates(projection, { x: 0, y: viewSize.height });
  const worldMax = viewToWorldCoordinates(projection, { x: viewSize.width, y: 0 });
  const textStyle = { size: textSize, color: palette.strokeColor, outlineColor: palette.backgroundColor };
  const drawGridLine = (x: number, y: number, width: number, height: number): void => {
    context.globalAlpha = 0.22;
    context.fillStyle = palette.strokeColor;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  };
  for (let lineIndex = Math.ceil(worldMin.x / step); lineIndex * step <= worldMax.x; lineIndex++) {
    const { x } = worldToViewCoordinates(projection, { x: lineIndex * step, y: 0 });
    drawGridLine(x - 0.5, 0, 1, viewSize.height);
    const isClearOfEdges = x > textSize * 1.5 && x < viewSize.width - textSize * 2;
    if (isClearOfEdges)
      drawText(context, style.formatLabel(lineIndex * step), { x, y: viewSize.height - textSize }, textStyle);
  }
  for (let lineIndex = Math.ceil(worldMin.y / step); lineIndex * step <= worldMax.y; lineIndex++) {
    const { y } = worldToViewCoordinates(projection, { x: 0, y: lineIndex * step });
    drawGridLine(0, y - 0.5, viewSize.width, 1);
    const isClearOfEdges = y > textSize && y < viewSize.height - textSize * 2.5;
    if (isClearOfEdges)
      drawText(context, style.formatLabel(lineIndex * step), { x: 6, y }, { ...textStyle, align: 'left' });
  }
}

interface ArrowStyle {
  color: string;
  width?: number;
  /** Drawn beyond the tip, so that color is never an arrow's only identification. */
  label?: { text: string; size: number; outlineColor: string };
}

/** Draws an arrow from `from` along `offset`, both in view units. */
export function drawArrow(
  context: CanvasRenderingContext2D,
  from: Vector,
  offset: Vector,
  style: ArrowStyle,
): void {
  const length = Math.hypot(offset.x, offset.y);
  if (length < 1) return;
  const { color, width = 3, label } = style;
  const [x, y] = [offset.x / length, offset.y / length];
  const headLength = Math.min(length, width * 3.6);
  const tip = { x: from.x + offset.x, y: from.y + offset.y };
  const headBase = { x: tip.x - x * headLength, y: tip.y - y * headLength };
  const headOffset = { x: (y * headLength) / 2, y: (-x * headLength) / 2 };
  traceLine(context, [from.x, from.y, headBase.x, headBase.y]);
  strokeWithColor(context, color, width);
  tracePolygon(context, [
    tip.x,
    tip.y,
    headBase.x + headOffset.x,
    headBase.y + headOffset.y,
    headBase.x - headOffset.x,
    headBase.y - headOffset.y,
  ]);
  fillWithColor(context, color);
  if (!label) return;
  const align = Math.abs(x) < 0.3 ? 'center' : x > 0 ? 'left' : 'right';
  const position = { x: tip.x + x * 6, y: tip.y + y * label.size * 0.8 };
  drawText(context, label.text, position, {
    size: label.size,
    color,
    outlineColor: label.outlineColor,
    align,
  });
}

export interface VelocityStyle {
  palette: Palette;
  /** View units of arrow for each unit of speed. */
  arrowScale: number;
  textSize: number;
  width?: number;
  /** The color of the resultant's arrow. */
  color?: string;
  formatLabel(component: number): string;
}

/** Draws `velocity` (world axes, y up) and its two components from the view position `from`. */
export function drawVelocity(
  context: CanvasRenderingContext2D,
  from: Vector,
  velocity: Vector,
  style: VelocityStyle,
): void {
  const { palette, arrowScale, textSize, width, color = palette.strokeColor } = style;
  const [x, y] = [velocity.x * arrowScale, -velocity.y * arrowScale];
  const createLabel = (axis: keyof Vector): ArrowStyle['label'] => ({
    text: `v${axis} ${style.formatLabel(velocity[axis])}`,
    size: textSize,
    outlineColor: palette.backgroundColor,
  });
  drawArrow(context, from, { x, y: 0 }, { color: palette.blue, width, label: createLabel('x') });
  drawArrow(context, from, { x: 0, y }, { color: palette.purple, width, label: createLabel('y') });
  drawArrow(context, from, { x, y }, { color, width });
}
