import { getMagnitude, type Vector } from '@/math/vector';
import { sampleFlight, type Flight, type FlightSample } from '@/physics/projectile';
import { drawArrow, worldToViewCoordinates } from '@/rendering/measurements';
import { experimentMessages } from '../messages/experiment';
import type { ArrowStyle } from '../model/display-options';
import { drawLabel } from './labels';
import type { ExperimentFrame, ReadoutSample } from './scene';

const MIN_ARROW_SPACE = 60;

type VectorGetter = (sample: FlightSample, flight: Flight) => Vector;
/** The arrow uses the current time, and its label the throttled readout time. */
type VectorPair = readonly [drawn: Vector, read: Vector];

const VECTOR_GETTERS = {
  velocity: ({ vx, vy }) => ({ x: vx, y: vy }),
  acceleration: ({ ax, ay }) => ({ x: ax, y: ay }),
  force: ({ ax, ay }, { launch: { mass } }) => ({ x: mass * ax, y: mass * ay }),
  weight: (_, { launch: { mass }, gravity }) => ({ x: 0, y: -mass * gravity }),
  drag: ({ ax, ay }, { launch: { mass }, gravity }) => ({ x: mass * ax, y: mass * (ay + gravity) }),
} satisfies Record<string, VectorGetter>;

interface ArrowOptions {
  from: Vector;
  color: string;
  unit: string;
  /** View units per SI unit. */
  scale: number;
}

function drawLabeledArrow(
  frame: ExperimentFrame,
  options: ArrowOptions,
  name: string,
  vector: Vector,
  value: number,
  width = 4,
): void {
  const { from, color, scale, unit } = options;
  const offset = { x: vector.x * scale, y: -vector.y * scale };
  const length = getMagnitude(offset.x, offset.y);
  if (!(length >= 1)) return;
  drawArrow(frame.context, from, offset, { color, width });
  // A minimum distance keeps the label of a short arrow clear of the projectile.
  const labelScale = (Math.max(length, 20) + 9) / length;
  const side = Math.abs(offset.x) < 0.3 * length ? 0 : Math.sign(offset.x);
  const labelPosition = { x: from.x + offset.x * labelScale, y: from.y + offset.y * labelScale };
  drawLabel(frame, `${name} ${frame.formatter.formatResult(value, unit)}`, labelPosition, side);
}

function drawVector(
  frame: ExperimentFrame,
  options: ArrowOptions,
  symbol: string,
  [vector, labeled]: VectorPair,
  style: ArrowStyle,
): void {
  const { x, y } = vector;
  // An axis-aligned vector coincides with its component.
  const isAxisAligned = style === 'both' && Math.min(Math.abs(x), Math.abs(y)) * options.scale < 1;
  if (style !== 'total') {
    drawLabeledArrow(frame, options, `${symbol}x`, { x, y: 0 }, labeled.x, 2.5);
    drawLabeledArrow(frame, options, `${symbol}y`, { x: 0, y }, labeled.y, 2.5);
  }
  if (style !== 'components' && !isAxisAligned)
    drawLabeledArrow(frame, options, symbol, vector, getMagnitude(labeled.x, labeled.y));
}

function drawForces(
  frame: ExperimentFrame,
  options: ArrowOptions,
  getPair: (getVector: VectorGetter) => VectorPair,
  hasDrag: boolean,
): void {
  const t = experimentMessages(frame.language);
  const partOptions = { ...options, color: frame.palette.mutedStrokeColor };
  for (const name of hasDrag ? (['weight', 'drag'] as const) : []) {
    const [vector, labeled] = getPair(VECTOR_GETTERS[name]);
    drawLabeledArrow(frame, partOptions, t(name), vector, getMagnitude(labeled.x, labeled.y), 2.5);
  }
  drawVector(frame, options, 'F', getPair(VECTOR_GETTERS.force), frame.display.arrowStyle);
}

export function drawVectors(
  frame: ExperimentFrame,
  flight: Flight,
  readout: ReadoutSample,
  isPausedAtLaunch: boolean,
): void {
  const { palette, display, projection, time, viewSize } = frame;
  const sample = sampleFlight(flight, time);
  const getPair = (getVector: VectorGetter): VectorPair => [
    getVector(sample, flight),
    getVector(readout.sample, readout.flight),
  ];
  const from = worldToViewCoordinates(projection, sample);
  const maxLength = Math.min(120, viewSize.width / 6, viewSize.height / 3.6);
  // The scale is constant over a flight, unless the drag acceleration exceeds twice the gravity.
  const accelerationScale =
    maxLength / Math.max(2 * flight.gravity, getMagnitude(sample.ax, sample.ay + flight.gravity));
  if (display.force) {
    const scale = (1.6 * accelerationScale) / flight.launch.mass;
    drawForces(frame, { from, color: palette.purple, unit: 'N', scale }, getPair, flight.drag > 0);
  }
  if (display.acceleration) {
    // Force and acceleration are parallel, so their arrows are offset.
    const origin = { x: from.x - (display.force ? 11 : 0), y: from.y };
    const options = { from: origin, color: palette.red, unit: 'm/s²', scale: accelerationScale };
    drawVector(frame, options, 'a', getPair(VECTOR_GETTERS.acceleration), display.arrowStyle);
  }
  if (!display.velocity && !isPausedAtLaunch) return;
  const end = sampleFlight(flight, flight.duration);
  // Limit the scale so that the tip of the arrow at the landing stays inside the view.
  const landing = worldToViewCoordinates(projection, end);
  const getMaxScale = (space: number, speed: number): number =>
    Math.max(MIN_ARROW_SPACE, space - 4) / Math.max(0, speed);
  const maxSpeed = Math.max(flight.launch.speed, getMagnitude(end.vx, end.vy));
  const scale = Math.min(
    maxLength / maxSpeed,
    getMaxScale(viewSize.height - landing.y, -end.vy),
    getMaxScale(viewSize.width - landing.x, end.vx),
  );
  const options = { from, color: palette.blue, unit: 'm/s', scale };
  drawVector(
    frame,
    options,
    'v',
    getPair(VECTOR_GETTERS.velocity),
    isPausedAtLaunch ? 'both' : display.arrowStyle,
  );
}
