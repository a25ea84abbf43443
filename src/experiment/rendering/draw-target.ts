import { clamp, type Vector } from '@/math/vector';
import { worldToViewCoordinates } from '@/rendering/measurements';
import { fillAndStroke, fillWithColor, strokeWithColor, traceCircle, traceLine } from '@/rendering/shapes';
import { experimentMessages } from '../messages/experiment';
import { getTargetRadius } from '../model/target';
import { clampVerticalSpan } from './draw-structures';
import { drawCard } from './labels';
import type { ExperimentFrame } from './scene';

/** In view units. */
const SYMBOL_RADIUS = 17;
const MIN_DRAWN_RADIUS = 2.5;
const MAX_DRAWN_RADIUS = 1e5;
const MIN_RADIUS_WITH_RINGS = 6;

/** Draws four tick marks around a target that is too small to see. */
function drawCrosshair({ context, palette }: ExperimentFrame, { x, y }: Vector, radius: number): void {
  const [inner, outer] = [Math.SQRT1_2 * (radius + 6), Math.SQRT1_2 * (radius + 15)];
  for (const signX of [-1, 1]) {
    for (const signY of [-1, 1]) {
      traceLine(context, [x + signX * inner, y + signY * inner, x + signX * outer, y + signY * outer]);
      strokeWithColor(context, palette.strokeColor, 6);
      strokeWithColor(context, palette.red, 3);
    }
  }
}

function drawBullseye({ context, palette }: ExperimentFrame, { x, y }: Vector, radius: number): void {
  traceCircle(context, x, y, radius);
  fillAndStroke(context, palette.red, palette.strokeColor, Math.min(2, radius / 4));
  if (radius < MIN_RADIUS_WITH_RINGS) return;
  traceCircle(context, x, y, (2 * radius) / 3);
  fillWithColor(context, palette.white);
  traceCircle(context, x, y, radius / 3);
  fillWithColor(context, palette.red);
}

/**
 * Draws the target to scale. If the outcome is hidden, the radius is irrelevant and `SYMBOL_RADIUS` is used.
 */
export function drawTarget(frame: ExperimentFrame): void {
  const { context, palette, projection, config, displayedExperiment, time } = frame;
  const { target } = config;
  if (!target) return;
  const experiment = displayedExperiment?.config.target === target ? displayedExperiment : null;
  const start = worldToViewCoordinates(projection, target);
  const center = experiment?.getTargetMotion
    ? worldToViewCoordinates(projection, experiment.getTargetMotion(time))
    : start;
  const isOutcomeVisible = frame.isReadoutVisible('outcome');
  const radius = isOutcomeVisible
    ? clamp(getTargetRadius(target, config.height) * projection.zoom, MIN_DRAWN_RADIUS, MAX_DRAWN_RADIUS)
    : SYMBOL_RADIUS;

  const [top, bottom] = target.falls
    ? clampVerticalSpan(frame, -Infinity, start.y - radius)
    : clampVerticalSpan(frame, center.y, projection.origin.y + 22);
  const postWidth = clamp(radius / 2, 2, 6);
  traceLine(context, [start.x, top, start.x, bottom]);
  strokeWithColor(context, palette.strokeColor, target.falls ? 2 : postWidth);
  if (!target.falls) strokeWithColor(context, palette.wood, postWidth / 2);
  drawBullseye(frame, center, radius);
  if (radius < SYMBOL_RADIUS) drawCrosshair(frame, center, radius);

  const approach = experiment?.approach;
  if (!approach?.isHit || time < approach.sample.t || !isOutcomeVisible) return;
  const { x, y } = worldToViewCoordinates(projection, approach.sample);
  drawCard(frame, [experimentMessages(frame.language)('hitLabel')], { x, y: y - 24 }, palette.green);
}
