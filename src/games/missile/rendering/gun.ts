// Draws the gun, the crosshair, shots and blasts.
import { drawText } from '@/rendering/text';
import { PALETTES, FIXED_DARK_COLOR } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, fillWithColor, traceCircle, traceStar } from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { lerp, type Vector } from '@/math/vector';
import { clampToAimArea } from '../rules/commands';
import { RAIL_Y, AIM_AREA } from '../rules/field';
import { getActiveItems } from '../rules/pool';
import { MAX_CHAIN_MULTIPLIER } from '../rules/scoring';
import type { MissileState } from '../rules/state';
import {
  createCenteredBounds,
  getFrameForDirection,
  getAnimationFrame,
  createAnimationFrames,
  createSprite,
  createRotationFrames,
} from '@/rendering/sprites';
import { interpolatePosition } from './interpolation';
import { drawCartoonEyes } from '@/rendering/faces';

const RECOIL_SECONDS = 0.16;

const BARREL = createRotationFrames(60, 44, (context, { iron, yellow, strokeColor }) => {
  drawSvgPath(context, 'M-8 0H8L7 34H-7z', iron, strokeColor);
  drawSvgPath(context, 'M-10 31H10V39H-10z', yellow, strokeColor);
});

const CARRIAGE = createAnimationFrames(
  6,
  createCenteredBounds(34, 24),
  (context, { purple, yellow, iron, strokeColor }, frameIndex) => {
    drawSvgPath(context, 'M-20 6C-22-24 22-24 20 6z', purple, strokeColor);
    drawCartoonEyes(context, { x: 7, y: -5, radius: 5, pupilOffsetY: -0.9, browSlope: 0.25 });
    drawSvgPath(context, 'M-30 12L-26 3H26L30 12z', iron, strokeColor, 2);
    for (const x of [-18, 18]) {
      const [offsetX, offsetY] = [
        5 * Math.cos((frameIndex * Math.PI) / 6),
        5 * Math.sin((frameIndex * Math.PI) / 6),
      ];
      traceCircle(context, x, 12, 7.5);
      fillAndStroke(context, yellow, strokeColor, 2);
      drawSvgPath(context, `M${x - offsetX} ${12 - offsetY}l${2 * offsetX} ${2 * offsetY}`, null, iron, 2);
    }
  },
);

const MISSILE = createRotationFrames(40, 26, (context, { white, purple, yellow, orange, strokeColor }) => {
  drawSvgPath(context, 'M-3-11L0-24L3-11z', yellow, orange, 1.5);
  drawSvgPath(context, 'M-4-3L-9-13H9L4-3z', purple, strokeColor, 1.6);
  drawSvgPath(context, 'M-4-11H4V3H-4z', white, strokeColor, 1.6);
  drawSvgPath(context, 'M-4 3H4Q4 8 0 12Q-4 8-4 3z', purple, strokeColor, 1.6);
});

const TARGET_MARKER = createSprite(createCenteredBounds(9), (context, { purple }) =>
  drawSvgPath(context, 'M-6-6L6 6M6-6L-6 6', null, purple, 3),
);

const CROSSHAIR = createAnimationFrames(
  2,
  createCenteredBounds(28),
  (context, { purple, cardColor, green }, isLocked) => {
    const ringPath = 'M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M-24 0H-9M9 0H24M0-24V-9M0 9V24';
    const path = isLocked ? `${ringPath}M-23-14V-23H-14M14-23H23V-14M23 14V23H14M-14 23H-23V14` : ringPath;
    drawSvgPath(context, path, null, cardColor, 6.5);
    drawSvgPath(context, path, null, isLocked ? green : purple, 3);
  },
);

/** A blast is drawn at the nearest multiple of this radius. */
const BLAST_RADIUS_STEP = 4;
const BLAST_SIZE_COUNT = 12;

const BLAST_SPRITES = [false, true].map((isChained) =>
  Array.from({ length: BLAST_SIZE_COUNT }, (_, sizeIndex) => {
    const radius = (sizeIndex + 1) * BLAST_RADIUS_STEP;
    return createSprite(
      createCenteredBounds(radius * 1.04 + 3),
      (context, { purple, pink, orange, yellow, white, strokeColor }) => {
        context.rotate(sizeIndex * 0.05);
        traceStar(context, isChained ? 11 : 16, radius * 1.04, radius * (isChained ? 0.8 : 0.88));
        fillAndStroke(context, isChained ? orange : purple, strokeColor, 2);
        traceStar(context, isChained ? 11 : 16, radius * 0.73, radius * 0.56);
        fillWithColor(context, isChained ? yellow : pink);
        traceStar(context, 8, radius * 0.37, radius * 0.23);
        fillWithColor(context, white);
      },
    );
  }),
);

/** A smaller blast cannot contain its multiplier label. */
const MIN_LABELED_BLAST_RADIUS = 20;
const CHAIN_MULTIPLIER_LABELS = createAnimationFrames(
  MAX_CHAIN_MULTIPLIER,
  createCenteredBounds(20, 16),
  (context, _, frameIndex) =>
    drawText(
      context,
      `×${frameIndex + 1}`,
      { x: 0, y: 1 },
      { size: 22, color: FIXED_DARK_COLOR, outlineColor: '#fff' },
    ),
);

/** Pointer commands are throttled, so the crosshair is drawn at the live pointer position instead. */
function getCrosshairDrawPosition(
  { crosshair }: MissileState,
  { pointerPosition, interpolationAlpha }: FrameContext,
): Vector {
  return pointerPosition && crosshair.controlMode === 'pointer'
    ? clampToAimArea(pointerPosition)
    : interpolatePosition(crosshair, interpolationAlpha);
}

export function drawBlasts({ blasts }: MissileState, frame: FrameContext): void {
  const activeBlasts = getActiveItems(blasts);
  for (const { x, y, radius, chainIndex } of activeBlasts) {
    const sizeIndex = Math.min(BLAST_SIZE_COUNT, Math.round(radius / BLAST_RADIUS_STEP)) - 1;
    if (sizeIndex >= 0)
      frame.drawSprite(
        getRequiredItem(getRequiredItem(BLAST_SPRITES, Number(chainIndex > 0)), sizeIndex),
        x,
        y,
      );
  }
  for (const { x, y, radius, chainIndex } of activeBlasts) {
    if (chainIndex > 1 && radius > MIN_LABELED_BLAST_RADIUS)
      frame.drawSprite(
        getRequiredItem(CHAIN_MULTIPLIER_LABELS, Math.min(chainIndex, MAX_CHAIN_MULTIPLIER) - 1),
        x,
        y,
      );
  }
}

export function drawShots({ shots, isClassic }: MissileState, frame: FrameContext): void {
  for (const shot of getActiveItems(shots)) {
    const { x, y } = interpolatePosition(shot, frame.interpolationAlpha);
    if (!isClassic) frame.drawSprite(TARGET_MARKER, shot.targetX, shot.targetY);
    frame.drawSprite(getFrameForDirection(MISSILE, shot.vx, shot.vy), x, y);
  }
}

export function drawGun(state: MissileState, frame: FrameContext): void {
  const { gun, isClassic, phase } = state;
  const { context, theme } = frame;
  const x = lerp(gun.previous.x, gun.x, frame.interpolationAlpha);
  const aimPoint = isClassic ? { x, y: 0 } : getCrosshairDrawPosition(state, frame);
  const [offsetX, offsetY] = [aimPoint.x - x, aimPoint.y - RAIL_Y];
  const recoilFraction =
    (10 * Math.max(0, 1 - gun.secondsSinceShot / RECOIL_SECONDS)) / Math.hypot(offsetX, offsetY);
  if (isClassic) {
    context.fillStyle = PALETTES[theme].purple;
    for (let y = RAIL_Y - 96; y > AIM_AREA.top; y -= 26) context.fillRect(x - 1.5, y, 3, 4);
  }
  frame.drawSprite(
    getFrameForDirection(BARREL, offsetX, offsetY),
    x - offsetX * recoilFraction,
    RAIL_Y - 4 - offsetY * recoilFraction,
  );
  frame.drawSprite(getAnimationFrame(CARRIAGE, x / 4), x, RAIL_Y - 2);
  if (!isClassic && phase === 'wave')
    frame.drawSprite(getAnimationFrame(CROSSHAIR, Number(state.crosshair.isLocked)), aimPoint.x, aimPoint.y);
}
