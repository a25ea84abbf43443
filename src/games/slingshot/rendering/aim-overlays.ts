// Aiming aids: the trajectory preview, the trail of the last shot and the Measure overlay.
import { drawGrid, drawVelocity, worldToViewCoordinates, type Projection } from '@/rendering/measurements';
import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, strokeWithColor, traceCircle, traceLine } from '@/rendering/shapes';
import { createDotSprite } from '@/rendering/sprites';
import type { FrameContext } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { getRequiredItem } from '@/math/required-item';
import { fromPolar } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import { LAUNCH_POSITION } from '../rules/parameters';
import { predictPosition } from '../rules/flight';
import type { SlingshotState } from '../rules/state';
import { getProjection, metersToScene, WORLD_SIZE, type CameraFrame } from './camera';
import { interpolatePose } from './pieces';
import { getDisplayedAim } from './sling';

const PREVIEW = { dotCount: 8, intervalSeconds: 0.07 };
/** Arrow length in view units per m/s. */
const ARROW_SCALE = 5;

const TRAIL_DOT = createDotSprite(2.3, 'mutedStrokeColor');

export function isAiming({ phase, outcome }: SlingshotState): boolean {
  return outcome === 'playing' && (phase === 'aiming' || phase === 'winding');
}

export function drawTrail({ flight }: SlingshotState, frame: CameraFrame): void {
  if (!flight) return;
  const { context, theme } = frame;
  const projection = getProjection(frame.camera);
  const { mutedStrokeColor } = PALETTES[theme];
  for (const point of flight.trail) {
    const { x, y } = worldToViewCoordinates(projection, point);
    if (x > 0 && y > 0) frame.drawSprite(TRAIL_DOT, x, y);
  }
  if (flight.abilityPosition) {
    const { x, y } = metersToScene(flight.abilityPosition);
    traceCircle(context, x, y, 7);
    strokeWithColor(context, mutedStrokeColor, 2);
  }
  if (flight.impactPosition) {
    const { x, y } = metersToScene(flight.impactPosition);
    for (const offsetY of [-4, 4]) {
      traceLine(context, [x - 4, y - offsetY, x + 4, y + offsetY]);
      strokeWithColor(context, mutedStrokeColor, 2);
    }
  }
}

export function drawTrajectoryPreview(state: SlingshotState, frame: FrameContext): void {
  const { orange, strokeColor } = PALETTES[frame.theme];
  const aim = getDisplayedAim(state, frame);
  for (let dotNumber = 1; dotNumber <= PREVIEW.dotCount; dotNumber++) {
    const point = predictPosition(aim, state.gravity, dotNumber * PREVIEW.intervalSeconds);
    const { x, y } = metersToScene(point);
    if (point.y > 0) {
      traceCircle(frame.context, x, y, 5.2 - 0.3 * dotNumber);
      fillAndStroke(frame.context, orange, strokeColor, 1.3);
    }
  }
}

function getDisplayedMotion(
  state: SlingshotState,
  frame: FrameContext,
): { position: Vector; velocity: Vector } | null {
  if (isAiming(state)) {
    const { speed, angle } = getDisplayedAim(state, frame);
    return { position: LAUNCH_POSITION, velocity: fromPolar(speed, angle) };
  }
  if (!state.flight || state.flight.impactPosition) return null;
  const projectile = getRequiredItem(state.pieces, state.flight.projectileId);
  return projectile.isRemoved
    ? null
    : { position: interpolatePose(projectile, frame.interpolationAlpha), velocity: projectile.velocity };
}

export function drawMeasurements(state: SlingshotState, frame: FrameContext, projection: Projection): void {
  const { context, language } = frame;
  const palette = PALETTES[frame.theme];
  drawGrid(context, WORLD_SIZE, projection, {
    palette,
    textSize: 16,
    formatLabel: (meters) => `${formatFixed(meters, language)} m`,
  });
  const motion = getDisplayedMotion(state, frame);
  if (!motion) return;
  drawVelocity(context, worldToViewCoordinates(projection, motion.position), motion.velocity, {
    palette,
    arrowScale: ARROW_SCALE,
    textSize: 16,
    formatLabel: (speed) => `${formatFixed(speed, language, 1)} m/s`,
  });
}
