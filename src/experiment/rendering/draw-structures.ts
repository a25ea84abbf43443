import { clamp, type Size, type Vector } from '@/math/vector';
import { CANNON_HEIGHT } from '@/rendering/cannon';
import { worldToViewCoordinates } from '@/rendering/measurements';
import { fillAndStroke, strokeWithColor, traceBox, traceLine, tracePolygon } from '@/rendering/shapes';
import { namesMessages } from '../messages/names';
import { drawLabel, isInView } from './labels';
import type { ExperimentFrame } from './scene';

/** The cannon is not to scale: its size depends only on the view's. */
export function getCannonScale({ width, height }: Size): number {
  return clamp(Math.min(height / 300, width / 400), 1, 1.7);
}

/** Clamps `top` and `bottom` to just outside the view, so that drawing cost does not grow with the zoom. */
export function clampVerticalSpan(
  { viewSize }: ExperimentFrame,
  top: number,
  bottom: number,
): [number, number] {
  return [clamp(top, -60, viewSize.height + 60), clamp(bottom, -60, viewSize.height + 60)];
}

/** Draws a wooden trestle from `baseY` up to a deck centered on `deck`. */
function drawTrestle(frame: ExperimentFrame, deck: Vector, baseY: number, halfWidth: number): void {
  const { context, palette } = frame;
  const [top, bottom] = clampVerticalSpan(frame, deck.y, baseY);
  const [left, right] = [deck.x - halfWidth + 9, deck.x + halfWidth - 9];
  const bayCount = Math.max(1, Math.round((bottom - top) / 44));
  const getBayTop = (bay: number): number => top + ((bottom - top) * bay) / bayCount;
  const beams = [
    [left, top, left, bottom],
    [right, top, right, bottom],
  ];
  for (let bay = 0; bay < bayCount; bay++) {
    const [from, to] = bay % 2 ? [left, right] : [right, left];
    beams.unshift([from, getBayTop(bay), to, getBayTop(bay + 1)]);
  }
  for (const beam of beams) {
    traceLine(context, beam);
    strokeWithColor(context, palette.strokeColor, 8);
    strokeWithColor(context, palette.wood, 4.5);
  }
  traceBox(context, { x: deck.x - halfWidth, y: top, width: 2 * halfWidth, height: 8 }, 2);
  fillAndStroke(context, palette.wood, palette.strokeColor, 2);
}

export function drawHeightLine(frame: ExperimentFrame, height: number, color: string): number {
  const { context, viewSize, projection } = frame;
  const { y } = worldToViewCoordinates(projection, { x: 0, y: height });
  context.setLineDash([8, 7]);
  traceLine(context, [0, y, viewSize.width, y]);
  strokeWithColor(context, color, 2);
  context.setLineDash([]);
  return y;
}

function drawPlatforms(frame: ExperimentFrame): void {
  const { config, displayedExperiment, projection, palette, viewSize, formatter, language } = frame;
  const { origin } = projection;
  if (config.height > 0) {
    const { y } = worldToViewCoordinates(projection, { x: 0, y: config.height });
    const cannonScale = getCannonScale(viewSize);
    const cannonHeight = CANNON_HEIGHT * cannonScale;
    drawTrestle(
      frame,
      { x: origin.x - 10 * cannonScale, y: y + cannonHeight },
      origin.y + cannonHeight,
      32 * cannonScale,
    );
  }
  if (config.landing === 0) return;
  const y = drawHeightLine(frame, config.landing, palette.mutedStrokeColor);
  const label = `${namesMessages(language)('landing')} ${formatter.formatInput(config.landing, 'm')}`;
  const impact = displayedExperiment?.mainShot.flight.impact;
  const deck = impact?.y === config.landing ? worldToViewCoordinates(projection, impact) : null;
  if (deck) drawTrestle(frame, deck, origin.y + 8, 30);
  const isDeckOnRight = deck && deck.x > viewSize.width / 2;
  drawLabel(frame, label, { x: isDeckOnRight ? deck.x - 36 : viewSize.width, y: y + 14 }, -1);
}

function drawWall(frame: ExperimentFrame): void {
  const { context, palette, projection, config } = frame;
  if (!config.wall) return;
  const { x, y } = worldToViewCoordinates(projection, { x: config.wall.x, y: config.wall.height });
  const [top, bottom] = clampVerticalSpan(frame, y, projection.origin.y + 8);
  traceBox(context, { x, y: top, width: 20, height: bottom - top }, 2);
  fillAndStroke(context, palette.red, palette.strokeColor, 2);
  context.fillStyle = palette.cardColor;
  for (let row = 0; top + row * 10 + 11 < bottom; row++) {
    context.fillRect(x + 1, top + row * 10 + 10, 18, 1.2);
    context.fillRect(x + (row % 2 ? 6 : 13), top + row * 10 + 1, 1.2, 9);
  }
}

function drawWindsock(frame: ExperimentFrame): void {
  const { context, palette, viewSize, projection, config, formatter, language } = frame;
  const [x, y] = [viewSize.width - 70, projection.origin.y - 52];
  if (!config.air || config.wind === 0 || !isInView(frame, { x, y })) return;
  const length = Math.sign(config.wind) * (26 + Math.min(20, Math.abs(config.wind)));
  const droop = Math.max(0, 16 - 1.5 * Math.abs(config.wind));
  traceLine(context, [x, y - 8, x, y + 60]);
  strokeWithColor(context, palette.strokeColor, 3);
  for (let band = 0; band < 3; band++) {
    const [startFraction, endFraction] = [band / 3, (band + 1) / 3];
    const getEdgePoint = (fraction: number, side: number): number[] => [
      x + length * fraction,
      y + droop * fraction + side * (8 - 5 * fraction),
    ];
    tracePolygon(context, [
      ...getEdgePoint(startFraction, -1),
      ...getEdgePoint(endFraction, -1),
      ...getEdgePoint(endFraction, 1),
      ...getEdgePoint(startFraction, 1),
    ]);
    fillAndStroke(context, band === 1 ? palette.white : palette.orange, palette.strokeColor, 1.5);
  }
  drawLabel(frame, `${namesMessages(language)('wind')} ${formatter.formatInput(config.wind, 'm/s')}`, {
    x,
    y: y - 22,
  });
}

export function drawStructures(frame: ExperimentFrame): void {
  drawWindsock(frame);
  drawPlatforms(frame);
  drawWall(frame);
}
