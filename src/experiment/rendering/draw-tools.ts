import { getDistance } from '@/math/vector';
import type { FlightSample } from '@/physics/projectile';
import { worldToViewCoordinates } from '@/rendering/measurements';
import { fillAndStroke, strokeWithColor, traceCircle, traceLine, tracePolygon } from '@/rendering/shapes';
import { QUANTITIES, type FlightQuantity } from '../model/quantities';
import type { UnitFormatter } from '../model/units';
import { getViewPosition, strokePath } from './draw-paths';
import { drawHeightLine } from './draw-structures';
import { drawCard, drawLabel, isInView } from './labels';
import type { LabeledPath, PredictionMarker, ExperimentFrame, TapeMeasure } from './scene';

export function formatProbeLines(sample: FlightSample, { formatResult }: UnitFormatter): string[] {
  const formatQuantity = ({ symbol, unit, getValue }: FlightQuantity): string =>
    `${symbol} ${formatResult(getValue(sample), unit)}`;
  const { t, x, y, v, vx, vy } = QUANTITIES;
  return [
    [t, v],
    [x, vx],
    [y, vy],
  ].map((pair) => pair.map(formatQuantity).join(' · '));
}

export function formatTapeLines({ start, end }: TapeMeasure, { formatResult }: UnitFormatter): string[] {
  const [deltaX, deltaY] = [formatResult(end.x - start.x, 'm'), formatResult(end.y - start.y, 'm')];
  return [formatResult(getDistance(start, end), 'm'), `Δx ${deltaX} · Δy ${deltaY}`];
}

function drawProbe(frame: ExperimentFrame, probe: FlightSample): void {
  const { context, palette, projection, formatter } = frame;
  const { x, y } = worldToViewCoordinates(projection, probe);
  traceCircle(context, x, y, 12);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    context.moveTo(x + dx * 6, y + dy * 6);
    context.lineTo(x + dx * 17, y + dy * 17);
  }
  strokeWithColor(context, palette.cardColor, 6);
  strokeWithColor(context, palette.purple, 3);
  const isCardAbove = y > 140;
  drawCard(
    frame,
    formatProbeLines(probe, formatter),
    { x, y: isCardAbove ? y - 22 : y + 80 },
    palette.purple,
  );
}

function drawTape(frame: ExperimentFrame, tape: TapeMeasure): void {
  const { context, palette, projection, formatter } = frame;
  const [start, end] = [
    worldToViewCoordinates(projection, tape.start),
    worldToViewCoordinates(projection, tape.end),
  ];
  strokePath(frame, [start, end], palette.strokeColor, 10);
  strokePath(frame, [start, end], palette.yellow, 7);
  strokePath(frame, [start, end], palette.iron, 2.5, [0, 9]);
  for (const { x, y } of [start, end]) {
    traceCircle(context, x, y, 9);
    fillAndStroke(context, palette.yellow, palette.strokeColor, 2);
    traceCircle(context, x, y, 1.5);
    fillAndStroke(context, palette.iron, palette.iron, 1);
  }
  drawCard(frame, formatTapeLines(tape, formatter), {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2 - 12,
  });
}

function drawMarker(frame: ExperimentFrame, { kind, value, label }: PredictionMarker): void {
  const { context, palette, projection, config, displayedExperiment, viewSize } = frame;
  if (kind === 'height') {
    const y = drawHeightLine(frame, value, palette.purple);
    drawCard(frame, [label], { x: viewSize.width * 0.75, y: y - 5 }, palette.purple);
  } else if (kind === 'range') {
    const { x, y } = worldToViewCoordinates(projection, { x: value, y: config.landing });
    traceLine(context, [x, y, x, y - 48]);
    strokeWithColor(context, palette.strokeColor, 3);
    tracePolygon(context, [x, y - 48, x + 26, y - 39, x, y - 30]);
    fillAndStroke(context, palette.purple, palette.strokeColor, 2);
    frame.labelBoxes.push({ x: x + 13, y: y - 39, width: 26, height: 18 });
    drawCard(frame, [label], { x, y: y - 54 }, palette.purple);
  } else if (displayedExperiment) {
    const { x, y } = getViewPosition(frame, displayedExperiment.mainShot.flight, value);
    traceCircle(context, x, y, 15);
    strokeWithColor(context, palette.purple, 4);
    drawCard(frame, [label], { x, y: y - 22 }, palette.purple);
  }
}

function drawLabeledPath(frame: ExperimentFrame, { points, label }: LabeledPath): void {
  const viewPoints = points.map((point) => worldToViewCoordinates(frame.projection, point));
  strokePath(frame, viewPoints, frame.palette.orange, 3, [9, 8]);
  const visiblePoints = viewPoints.filter((point) => isInView(frame, point));
  const position = visiblePoints[Math.floor(visiblePoints.length / 2)];
  // A plain label, because on a phone a card would cover most of the path.
  if (position) drawLabel(frame, label, { x: position.x, y: position.y + 14 });
}

/** Draws a lesson's annotations, the tape measure and the probe. */
export function drawTools(frame: ExperimentFrame): void {
  const { paths = [], marker, tape, probe } = frame;
  if (marker) drawMarker(frame, marker);
  for (const path of paths) drawLabeledPath(frame, path);
  if (tape) drawTape(frame, tape);
  if (probe) drawProbe(frame, probe);
}
