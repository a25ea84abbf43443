// Marks each target's motion. With Measure on, also labels its speed and its offset from the gun.
import { drawText } from '@/rendering/text';
import { drawArrow } from '@/rendering/measurements';
import { fillAndStroke, traceBox } from '@/rendering/shapes';
import type { FrameContext } from '@/engine/presentation';
import { formatPlain } from '@/i18n/numbers';
import { clamp, type Box, type Size, type Vector } from '@/math/vector';
import type { TargetMotion } from '../levels/level';
import { getPlayerGun, getPlayerTargets, type CannonballState, type CannonballTarget } from '../rules/state';
import { formatTenths } from '../format';
import {
  projectBox,
  drawCached,
  createDrawContext,
  projectPoint,
  VIEW_SIZE,
  type CannonballDrawContext,
} from './view';
import { getShotLogTop } from './shot-history';
import { getOffsetFromGun, getRestPosition } from '../rules/positions';
import { createCenteredBox, getBoxCenter, doBoxesOverlap } from '@/math/box';

/** Bounding sizes in meters. */
const ROUND_TARGET_SIZE: Size = { width: 5, height: 6 };
const BALLOON_SIZE: Size = { width: 7, height: 8 };
/** In view units. */
const MOTION_ARROW_SIZE: Size = { width: 220, height: 120 };

/** Draws the arrow for `motion` from the target's center at `position`, and returns its bounding box. */
function drawMotionArrow(frame: FrameContext, motion: TargetMotion, position: Vector): Box {
  const speed = motion.kind === 'freeFall' ? -1 : motion.speed;
  const direction =
    motion.kind === 'horizontal' ? { x: Math.sign(speed), y: 0 } : { x: 0, y: -Math.sign(speed) };
  const getPointAhead = (length: number): Vector => ({
    x: position.x + direction.x * length,
    y: position.y + direction.y * length,
  });
  drawCached(
    frame,
    `${motion.kind} ${speed} ${position.x} ${position.y} ${frame.showMeasurements}`,
    createCenteredBox(getPointAhead(80), MOTION_ARROW_SIZE),
    ({ context, palette, language, fontSize }) => {
      const text = motion.kind === 'freeFall' ? 'g' : `${formatPlain(Math.abs(speed), language)} m/s`;
      const label = { text, size: fontSize * 0.85, outlineColor: palette.backgroundColor };
      drawArrow(
        context,
        getPointAhead(28),
        { x: direction.x * 34, y: direction.y * 34 },
        { color: palette.strokeColor, label: frame.showMeasurements ? label : undefined },
      );
    },
  );
  return createCenteredBox(getPointAhead(60), { width: 50, height: 40 });
}

/** Of several targets that move horizontally together, only the leading one gets an arrow. */
function isLeadingTarget(target: CannonballTarget, targets: readonly CannonballTarget[]): boolean {
  const { motion, homePosition } = target;
  if (motion?.kind !== 'horizontal') return true;
  return !targets.some((other) => other.motion && (other.homePosition.x - homePosition.x) * motion.speed > 0);
}

/** Returns boxes of `size` below, above, left of and right of `targetBox`, in that order. */
function getLabelCandidates(targetBox: Box, size: Size): Box[] {
  const x = clamp(targetBox.x + (targetBox.width - size.width) / 2, 4, VIEW_SIZE.width - size.width - 4);
  const y = targetBox.y + (targetBox.height - size.height) / 2;
  return [
    { x, y: targetBox.y + targetBox.height + 3 },
    { x, y: targetBox.y - size.height - 8 },
    { x: targetBox.x - size.width - 10, y },
    { x: targetBox.x + targetBox.width + 10, y },
  ].map((corner) => ({ ...corner, ...size }));
}

function drawOffsetLabel(
  { context, palette, language, fontSize }: CannonballDrawContext,
  labelBox: Box,
  offset: Vector,
): void {
  traceBox(context, labelBox, 7);
  fillAndStroke(context, palette.cardColor, palette.mutedStrokeColor, 1.2);
  const style = { size: fontSize * 0.82, color: palette.strokeColor, maxWidth: labelBox.width - 8 };
  (['x', 'y'] as const).forEach((axis, lineIndex) => {
    const text = `${axis} ${formatTenths(offset[axis], language).replace('-', '−')} m`;
    drawText(
      context,
      text,
      { x: labelBox.x + labelBox.width / 2, y: labelBox.y + fontSize * (0.55 + 0.85 * lineIndex) },
      style,
    );
  });
}

/** Labels each target that has a free candidate position. The figures panel lists all targets. */
export function drawTargetLabels(state: CannonballState, frame: FrameContext): void {
  const { fontSize } = createDrawContext(frame);
  const targets = getPlayerTargets(state);
  const getTargetBox = (target: CannonballTarget): Box =>
    projectBox(
      state,
      createCenteredBox(
        getRestPosition(state, target),
        target.size ?? (target.kind === 'balloon' ? BALLOON_SIZE : ROUND_TARGET_SIZE),
      ),
    );
  const occupiedBoxes = [...targets.map(getTargetBox), { ...VIEW_SIZE, x: 0, y: getShotLogTop(fontSize) }];
  const blockBoxes = state.blocks.map((block) => projectBox(state, block));
  for (const target of targets) {
    const position = projectPoint(state, getRestPosition(state, target));
    if (target.motion && isLeadingTarget(target, targets))
      occupiedBoxes.push(drawMotionArrow(frame, target.motion, position));
  }
  if (!frame.showMeasurements) return;
  for (const target of targets) {
    const allCandidates = getLabelCandidates(getTargetBox(target), {
      width: fontSize * 4.9,
      height: fontSize * 1.95,
    });
    // Among several targets, a label at the side could be mistaken for that of a neighbor.
    const isCrowded = targets.length > 2 && !target.motion;
    const candidates = allCandidates.slice(target.size ? 2 : 0, isCrowded ? 2 : 4);
    const freeCandidates = candidates.filter(
      (candidate) => !occupiedBoxes.some((box) => doBoxesOverlap(box, candidate)),
    );
    const labelBox =
      freeCandidates.find((candidate) => !blockBoxes.some((box) => doBoxesOverlap(box, candidate))) ??
      freeCandidates[0];
    if (!labelBox) continue;
    occupiedBoxes.push(labelBox);
    const offset = getOffsetFromGun(state, getPlayerGun(state), getRestPosition(state, target));
    const bounds = createCenteredBox(getBoxCenter(labelBox), {
      width: labelBox.width + 4,
      height: labelBox.height + 4,
    });
    drawCached(frame, `offset ${offset.x} ${offset.y} ${labelBox.x} ${labelBox.y}`, bounds, (drawContext) =>
      drawOffsetLabel(drawContext, labelBox, offset),
    );
  }
}
