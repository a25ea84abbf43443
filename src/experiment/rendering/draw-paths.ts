import { getRequiredItem } from '@/math/required-item';
import { getDistance, type Vector } from '@/math/vector';
import { getPathSampleTimes } from '@/physics/flight-path';
import { sampleFlight, type Flight } from '@/physics/projectile';
import { worldToViewCoordinates } from '@/rendering/measurements';
import type { Palette } from '@/rendering/palette';
import { fillAndStroke, drawDots, strokeWithColor, traceCircle, tracePolygon } from '@/rendering/shapes';
import { drawText } from '@/rendering/text';
import { experimentMessages } from '../messages/experiment';
import { namesMessages } from '../messages/names';
import { getSampleInterval, getIntervalTimes } from '../model/display-options';
import type { Experiment } from '../model/experiment';
import { drawCard, drawLabel, isInView } from './labels';
import type { ExperimentFrame } from './scene';

const MAX_SEGMENT_LENGTH = 22;
/** In view units. Closer to the launch position, the cannon would cover the label. */
const MIN_APEX_LABEL_DISTANCE = 50;

function getShotColor(palette: Palette, index: number): string {
  return getRequiredItem([palette.teal, palette.pink, palette.orange, palette.purple], index);
}

export function getViewPosition({ projection }: ExperimentFrame, flight: Flight, t: number): Vector {
  return worldToViewCoordinates(projection, sampleFlight(flight, t));
}

/**
 * Returns `flight` as a polyline in view units. Visible segments are subdivided, so it is smooth at any
 * zoom.
 */
function samplePath(frame: ExperimentFrame, flight: Flight, endTime: number = flight.duration): Vector[] {
  const points = [getViewPosition(frame, flight, 0)];
  function subdivide(from: number, to: number, end: Vector, depth: number): void {
    const segmentLength = getDistance(getRequiredItem(points, points.length - 1), end);
    if (depth > 0 && segmentLength > MAX_SEGMENT_LENGTH && isInView(frame, end, segmentLength)) {
      const middle = (from + to) / 2;
      subdivide(from, middle, getViewPosition(frame, flight, middle), depth - 1);
      subdivide(middle, to, end, depth - 1);
    } else points.push(end);
  }
  getPathSampleTimes(flight, 16, Math.min(endTime, flight.duration)).reduce((from, to) => {
    subdivide(from, to, getViewPosition(frame, flight, to), 12);
    return to;
  });
  return points;
}

export function strokePath(
  { context }: ExperimentFrame,
  points: readonly Vector[],
  color: string,
  width: number,
  dash: number[] = [],
): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.setLineDash(dash);
  strokeWithColor(context, color, width);
  context.setLineDash([]);
}

/**
 * Draws earlier shots. Labels are staggered along their paths, so that those of similar shots do not
 * overlap.
 */
export function drawTrails(frame: ExperimentFrame): void {
  const { context, palette, trails } = frame;
  for (const { experiment } of trails) {
    for (const { flight } of [experiment.mainShot, ...experiment.extraShots]) {
      strokePath(frame, samplePath(frame, flight), palette.mutedStrokeColor, 2.5, [0, 6]);
    }
  }
  const badges = trails.map(({ number, label, experiment }) => {
    const { flight } = experiment.mainShot;
    const { x, y } = getViewPosition(frame, flight, flight.duration * (0.62 + 0.08 * (number % 4)));
    traceCircle(context, x, y, 9);
    fillAndStroke(context, palette.cardColor, palette.mutedStrokeColor, 1.5);
    drawText(
      context,
      String(number),
      { x, y: y + 1 },
      { size: 11, color: palette.strokeColor, maxWidth: 15 },
    );
    frame.labelBoxes.push({ x, y, width: 18, height: 18 });
    return { label, position: { x: x + 13, y } };
  });
  for (const { label, position } of badges) drawLabel(frame, label, position, 1);
}

function drawVacuumPath(frame: ExperimentFrame, vacuumFlight: Flight): void {
  const { palette, language } = frame;
  const points = samplePath(frame, vacuumFlight);
  strokePath(frame, points, palette.blue, 2, [7, 7]);
  const visiblePoints = points.filter((point) => isInView(frame, point, -24));
  const position = visiblePoints[Math.floor(visiblePoints.length * 0.85)];
  if (position) drawLabel(frame, namesMessages(language)('vacuum'), { x: position.x + 12, y: position.y }, 1);
}

function drawApex(frame: ExperimentFrame, flight: Flight): void {
  const { apex, duration } = flight;
  const { context, palette, projection, formatter, time } = frame;
  if (!apex || apex.t === 0 || apex.t === duration || time < apex.t) return;
  const { x, y } = worldToViewCoordinates(projection, apex);
  tracePolygon(context, [x, y - 7, x + 7, y, x, y + 7, x - 7, y]);
  fillAndStroke(context, palette.yellow, palette.strokeColor, 2);
  if (getDistance({ x, y }, getViewPosition(frame, flight, 0)) < MIN_APEX_LABEL_DISTANCE) return;
  const labeledApex = frame.isReadoutVisible('maxHeight') && frame.throttledExperiment?.mainShot.flight.apex;
  const height = labeledApex ? ` ${formatter.formatResult(labeledApex.y, 'm')}` : '';
  drawCard(frame, [experimentMessages(frame.language)('apex') + height], { x, y: y - 13 });
}

/** Draws each shot solid up to the current time and, unless `isPlaying`, dotted beyond it. */
export function drawFlights(
  frame: ExperimentFrame,
  { mainShot, extraShots, duration }: Experiment,
  isPlaying: boolean,
): void {
  const { context, palette, time, display, vacuumFlight } = frame;
  const intervalSeconds = getSampleInterval(duration, display.intervalSeconds);
  if (vacuumFlight) drawVacuumPath(frame, vacuumFlight);
  [mainShot, ...extraShots].forEach(({ flight }, index) => {
    const color = getShotColor(palette, index);
    if (!isPlaying && time < flight.duration)
      strokePath(frame, samplePath(frame, flight), color, 2.5, [0, 6]);
    strokePath(frame, samplePath(frame, flight, time), color, 4);
    if (!display.strobe) return;
    const times = getIntervalTimes(flight.duration, intervalSeconds).filter(
      (t) => t <= time && t < flight.duration,
    );
    drawDots(
      context,
      times.map((t) => getViewPosition(frame, flight, t)),
      3.4,
      palette.strokeColor,
    );
  });
  drawApex(frame, mainShot.flight);
}

/** Drawn at the top left, which the fewest paths cross, below the readout and clear of the grid labels. */
export function drawStrobeCaption(frame: ExperimentFrame, { duration }: Experiment): void {
  const { display, formatter } = frame;
  const intervalSeconds = getSampleInterval(duration, display.intervalSeconds);
  if (!display.strobe || !frame.isReadoutVisible('flightTime')) return;
  const caption = experimentMessages(frame.language)('strobeInterval', {
    interval: formatter.formatInput(intervalSeconds, 's'),
  });
  drawLabel(frame, caption, { x: 72, y: 48 }, 1);
}
