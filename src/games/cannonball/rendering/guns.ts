import { BARREL_LENGTH, drawCannon, type CannonPose } from '@/rendering/cannon';
import { drawText } from '@/rendering/text';
import { drawArrow, drawVelocity } from '@/rendering/measurements';
import { fillAndStroke, drawDots, strokeWithColor, traceLine, tracePolygon } from '@/rendering/shapes';
import { createCenteredBounds, createSprite, type DrawSpriteFrame } from '@/rendering/sprites';
import type { FrameContext } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { fromPolar } from '@/math/trigonometry';
import { clamp, lerp, type Vector } from '@/math/vector';
import { getDragDistance } from '../input';
import { getAimFromValues, usesVelocityComponents } from '../rules/parameters';
import { BARREL_ROTATION_TICKS } from '../rules/rules';
import {
  getActiveGun,
  isAwaitingPlayer,
  type CannonballAim,
  type CannonballGun,
  type CannonballState,
} from '../rules/state';
import { formatAim } from '../format';
import {
  projectInterpolated,
  getGunColor,
  getProjection,
  VIEW_SIZE,
  type CannonballDrawContext,
} from './view';
import { SHELL_SPRITES } from './shell-sprites';

const RECOIL_TICKS = 40;
const DOT_SPACING = 13;

/**
 * Returns the slider values while the player aims, an eased interpolation while `rotating`, and otherwise
 * `gun.aim`.
 */
function getDisplayedAim(state: CannonballState, gun: CannonballGun, frame: FrameContext): CannonballAim {
  if (gun !== getActiveGun(state)) return gun.aim;
  if (isAwaitingPlayer(state)) return getAimFromValues(frame.aim);
  if (state.phase !== 'rotating') return gun.aim;
  const progress = Math.min(1, (state.phaseTicks + frame.interpolationAlpha) / (0.7 * BARREL_ROTATION_TICKS));
  const interpolateAim = (key: keyof CannonballAim): number =>
    Math.round(lerp(gun.rotationStartAim[key], gun.aim[key], progress * (2 - progress)) * 10) / 10;
  return progress === 1 ? gun.aim : { speed: interpolateAim('speed'), angle: interpolateAim('angle') };
}

/** Draws a wind flag, which hangs down at a `wind` of 0 and is fully extended at 9 m/s. */
function drawFlag(
  { context, palette }: CannonballDrawContext,
  poleBase: Vector,
  wind: number,
  time: number,
  color: string,
): void {
  const top = poleBase.y - 50;
  traceLine(context, [poleBase.x, poleBase.y, poleBase.x, top]);
  strokeWithColor(context, palette.strokeColor, 2.5);
  const windFraction = Math.min(1, Math.abs(wind) / 9);
  const tipOffsetX = (Math.sign(wind) || -1) * (7 + 22 * windFraction);
  const tipY = top + 28 - 21 * windFraction + Math.sin(time * 9) * 2 * windFraction;
  tracePolygon(context, [poleBase.x, top, poleBase.x + tipOffsetX, tipY, poleBase.x, top + 15]);
  fillAndStroke(context, color, palette.strokeColor, 2);
}

/**
 * Draws an arrow as long as the drag that sets `aim`, and a cross at the tip of the previous shot's arrow.
 */
function drawAimArrow(
  { context, palette }: CannonballDrawContext,
  state: CannonballState,
  gun: CannonballGun,
  pivot: Vector,
  aim: CannonballAim,
): void {
  const getPointFromPivot = (length: number, angle: number): Vector => {
    const { x, y } = fromPolar(length, angle);
    return { x: pivot.x + x * gun.facing, y: pivot.y - y };
  };
  const color = getGunColor(palette, gun.facing);
  const muzzleDistance = state.barrelLength * getProjection(state).zoom || 48;
  const length = Math.max(getDragDistance(state, aim.speed), muzzleDistance + 16);
  const dots = Array.from({ length: Math.floor((length - muzzleDistance - 14) / DOT_SPACING) }, (_, index) =>
    getPointFromPivot(muzzleDistance + 8 + index * DOT_SPACING, aim.angle),
  );
  drawDots(context, dots, 2.6, palette.strokeColor);
  const [arrowBase, tip] = [getPointFromPivot(length - 16, aim.angle), getPointFromPivot(length, aim.angle)];
  drawArrow(context, arrowBase, { x: tip.x - arrowBase.x, y: tip.y - arrowBase.y }, { color, width: 5 });
  const lastShot = gun.recentShots.at(-1);
  if (!lastShot) return;
  const { x, y } = getPointFromPivot(getDragDistance(state, lastShot.speed), lastShot.angle);
  traceLine(context, [x - 6, y, x + 6, y, x, y, x, y - 6, x, y + 6]);
  strokeWithColor(context, palette.strokeColor, 2);
}

function drawVelocityComponents(
  { context, palette, language, fontSize }: CannonballDrawContext,
  state: CannonballState,
  ballPosition: Vector,
  aim: CannonballAim,
): void {
  drawVelocity(context, ballPosition, fromPolar(aim.speed, aim.angle), {
    palette,
    arrowScale: getDragDistance(state, 1),
    textSize: fontSize,
    width: 4.5,
    color: palette.red,
    formatLabel: (component) => formatFixed(component, language, 1),
  });
}

function drawCachedCannon(frame: FrameContext, { pivotPosition, ...pose }: CannonPose): void {
  const radius = (pose.scale ?? 1) * Math.max(42, (pose.barrelLength ?? BARREL_LENGTH) + 12);
  const draw: DrawSpriteFrame = (context, palette) =>
    drawCannon(context, palette, { ...pose, pivotPosition: { x: 0, y: 0 } });
  frame.drawSprite(
    frame.getOrCreateSprite(`cannon ${Object.values(pose).join()}`, () =>
      createSprite(createCenteredBounds(radius), draw),
    ),
    pivotPosition.x,
    pivotPosition.y,
  );
}

function drawGun(
  drawContext: CannonballDrawContext,
  state: CannonballState,
  gun: CannonballGun,
  frame: FrameContext,
): void {
  const { context, palette, language, fontSize } = drawContext;
  const { facing } = gun;
  const pivot = projectInterpolated(state, gun, frame.interpolationAlpha);
  const aim = getDisplayedAim(state, gun, frame);
  const isActive = gun === getActiveGun(state) && state.outcome === 'playing';
  const isAiming = isActive && (state.phase === 'aiming' || state.phase === 'rotating');
  if (usesVelocityComponents(state)) {
    if (isAiming) drawVelocityComponents(drawContext, state, pivot, aim);
    if (isAiming) frame.drawSprite(SHELL_SPRITES.classic, pivot.x, pivot.y);
  } else {
    const color = gun.lives > 0 ? getGunColor(palette, facing) : palette.stone;
    const recoil =
      isActive && state.phase === 'flying' ? Math.max(0, 1 - state.phaseTicks / RECOIL_TICKS) : 0;
    const scale = state.barrelLength ? 1.25 : 1;
    const length = state.barrelLength ? (state.barrelLength * getProjection(state).zoom) / scale : undefined;
    const poleBase = { x: pivot.x - facing * 42, y: pivot.y + 20 };
    if (state.conditions.air)
      drawFlag(drawContext, poleBase, state.conditions.wind, frame.reducedMotion ? 0 : frame.time, color);
    if (isAiming) drawAimArrow(drawContext, state, gun, pivot, aim);
    const angle = gun.lives > 0 ? aim.angle : -14;
    const pose = {
      pivotPosition: pivot,
      angleDegrees: angle,
      facing,
      scale,
      barrelLength: length,
      recoil: recoil * recoil,
      color,
    };
    if (isAiming || recoil > 0) drawCannon(context, palette, pose);
    else drawCachedCannon(frame, pose);
  }
  if (!isActive) return;
  const label =
    state.shot && frame.showMeasurements
      ? `t = ${formatFixed(state.flightSeconds, language, 1)} s`
      : formatAim(state, aim, language);
  const margin = fontSize * 4.2;
  const position = { x: clamp(pivot.x, margin, VIEW_SIZE.width - margin), y: pivot.y + 26 + fontSize * 0.75 };
  drawText(context, label, position, {
    size: fontSize,
    color: palette.strokeColor,
    outlineColor: palette.cardColor,
  });
}

export function drawGuns(
  drawContext: CannonballDrawContext,
  state: CannonballState,
  frame: FrameContext,
): void {
  for (const gun of state.guns) drawGun(drawContext, state, gun, frame);
}
