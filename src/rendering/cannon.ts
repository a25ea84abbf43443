import { RADIANS_PER_DEGREE } from '@/math/trigonometry';
import type { Vector } from '@/math/vector';
import { FIXED_DARK_COLOR, type Palette } from './palette';
import {
  fillAndStroke,
  fillWithColor,
  FULL_TURN,
  strokeWithColor,
  traceBox,
  traceCircle,
  tracePolygon,
} from './shapes';

/** The distance from the pivot down to the ground, at scale 1. */
export const CANNON_HEIGHT = 20;
/** The distance from the pivot to the muzzle, at scale 1. */
export const BARREL_LENGTH = 46;

export interface CannonPose {
  /** The barrel's center of rotation, in view units. */
  pivotPosition: Vector;
  /** Counterclockwise from the horizontal. */
  angleDegrees: number;
  /** 1 fires to the right, and -1 to the left. */
  facing?: number;
  scale?: number;
  /** Defaults to `BARREL_LENGTH`. */
  barrelLength?: number;
  /** From 0 at rest to 1 at the moment of firing. */
  recoil?: number;
  /** The color of the muzzle band and the carriage. */
  color?: string;
}

export function drawCannon(context: CanvasRenderingContext2D, palette: Palette, pose: CannonPose): void {
  const {
    pivotPosition,
    angleDegrees,
    facing = 1,
    scale = 1,
    barrelLength = BARREL_LENGTH,
    recoil = 0,
    color = palette.red,
  } = pose;
  context.save();
  context.translate(pivotPosition.x - facing * scale * recoil * 5, pivotPosition.y);
  context.scale(facing * scale, scale);
  tracePolygon(context, [2, 0, -30, 14, -36, 13, -36, 19, -26, 19, 4, 12]);
  fillAndStroke(context, color, palette.strokeColor, 2);
  context.save();
  context.rotate(-angleDegrees * RADIANS_PER_DEGREE);
  context.translate(-recoil * 8, 0);
  drawBarrel(context, palette, barrelLength, color);
  drawEye(context, palette, recoil > 0.3);
  context.restore();
  drawWheel(context, palette, -recoil);
  context.restore();
}

function drawBarrel(
  context: CanvasRenderingContext2D,
  palette: Palette,
  barrelLength: number,
  color: string,
): void {
  traceCircle(context, -21, 0, 4);
  fillAndStroke(context, palette.iron, palette.strokeColor, 2);
  context.beginPath();
  context.arc(-7, 0, 12, FULL_TURN / 4, -FULL_TURN / 4);
  context.lineTo(barrelLength - 4, -8);
  context.lineTo(barrelLength - 4, 8);
  context.closePath();
  fillAndStroke(context, palette.iron, palette.strokeColor, 2);
  traceBox(context, { x: barrelLength - 17, y: -9.5, width: 4.5, height: 19 }, 2);
  fillAndStroke(context, palette.yellow, palette.strokeColor, 1.5);
  traceBox(context, { x: barrelLength - 7, y: -11, width: 8, height: 22 }, 3);
  fillAndStroke(context, color, palette.strokeColor, 2);
}

function drawEye(context: CanvasRenderingContext2D, palette: Palette, isClosed: boolean): void {
  if (isClosed) {
    context.beginPath();
    context.moveTo(12, -7);
    context.lineTo(20, -3);
    context.lineTo(12, 0);
    strokeWithColor(context, palette.white, 2);
    return;
  }
  traceCircle(context, 16, -3, 5.2);
  fillAndStroke(context, palette.white, FIXED_DARK_COLOR, 1.2);
  traceCircle(context, 18, -3, 2.5);
  fillWithColor(context, FIXED_DARK_COLOR);
}

function drawWheel(context: CanvasRenderingContext2D, palette: Palette, rotation: number): void {
  const radius = 12.5;
  const axleY = CANNON_HEIGHT - radius;
  traceCircle(context, 0, axleY, radius);
  fillAndStroke(context, palette.wood, palette.strokeColor, 2);
  traceCircle(context, 0, axleY, radius - 4);
  for (let spoke = 0; spoke < 6; spoke++) {
    const spokeAngle = rotation + (spoke / 6) * FULL_TURN;
    context.moveTo(0, axleY);
    context.lineTo((radius - 4) * Math.cos(spokeAngle), axleY + (radius - 4) * Math.sin(spokeAngle));
  }
  strokeWithColor(context, FIXED_DARK_COLOR, 1.4);
  traceCircle(context, 0, axleY, 3);
  fillAndStroke(context, palette.yellow, FIXED_DARK_COLOR, 1.4);
}
