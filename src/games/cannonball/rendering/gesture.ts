// Illustrates the aiming drag with a hand at the tip of the aim arrow. It is static, because an idle game
// requests no frames.
import type { FrameContext, Sprite } from '@/engine/presentation';
import { fromPolar } from '@/math/trigonometry';
import { clamp, type Vector } from '@/math/vector';
import { FIXED_DARK_COLOR } from '@/rendering/palette';
import { drawSvgPath, fillAndStroke, strokeWithColor, traceBox, traceCircle } from '@/rendering/shapes';
import { createSprite, drawScaledSprite } from '@/rendering/sprites';
import { drawText } from '@/rendering/text';
import { getDragHint, type DragHint } from '../drag-hint';
import { getDragDistance } from '../input';
import { playMessages } from '../messages/play';
import { getAimFromValues } from '../rules/parameters';
import { getActiveGun, type CannonballState } from '../rules/state';
import { createDrawContext, projectPoint, VIEW_SIZE } from './view';

/** The fractions of the drag at which a faded hand is drawn, and their opacities. */
const HAND_STEPS = [
  { fraction: 0.45, alpha: 0.25 },
  { fraction: 0.72, alpha: 0.5 },
  { fraction: 1, alpha: 1 },
] as const;

/** The origin is the fingertip. */
const HAND: Sprite = createSprite({ x: -30, y: -24, width: 110, height: 116 }, (context, palette) => {
  traceCircle(context, 0, 0, 18);
  strokeWithColor(context, palette.orange, 5);
  context.rotate(-0.45);
  const outline =
    'M-7 4a7 7 0 0 1 14 0v22a6 6 0 0 1 12 2a6 6 0 0 1 12 3a5.5 5.5 0 0 1 11 3v18q0 12-7 22h-34' +
    'l-22-27a6.5 6.5 0 0 1 9-9l5 6zM7 26v10M19 28v9M31 31v8';
  drawSvgPath(context, outline, palette.white, FIXED_DARK_COLOR, 3);
});

function drawCaption(frame: FrameContext, hint: DragHint, tip: Vector, facing: number): void {
  const { palette, language, fontSize } = createDrawContext(frame);
  const t = playMessages(language);
  const size = fontSize * 1.2;
  const [width, height] = [size * 13, size * 3];
  const sprite = frame.getOrCreateSprite(`${hint} ${language} ${fontSize}`, () =>
    createSprite({ x: -3, y: -3, width: width + 6, height: height + 6 }, (context) => {
      traceBox(context, { x: 0, y: 0, width, height }, 14);
      fillAndStroke(context, palette.cardColor, hint === 'dragHint' ? palette.strokeColor : palette.red, 3);
      const style = { size, color: palette.strokeColor, maxWidth: width - size };
      drawText(context, t(hint), { x: width / 2, y: size * 0.92 }, style);
      const mutedStyle = { ...style, size: size * 0.85, color: palette.mutedStrokeColor };
      drawText(context, t(`${hint}Detail`), { x: width / 2, y: size * 2.15 }, mutedStyle);
    }),
  );
  frame.drawSprite(
    sprite,
    clamp(facing > 0 ? tip.x + 44 : tip.x - 44 - width, 8, VIEW_SIZE.width - width - 8),
    Math.max(fontSize * 2.6 + 20, tip.y - height - 14),
  );
}

export function drawGesture(state: CannonballState, frame: FrameContext): void {
  const hint = getDragHint(state);
  if (!hint || frame.isDragging) return;
  const gun = getActiveGun(state);
  const pivot = projectPoint(state, gun);
  const { speed, angle } = getAimFromValues(frame.aim);
  const drag = fromPolar(getDragDistance(state, speed), angle);
  const getDragPoint = (fraction: number): Vector => ({
    x: pivot.x + drag.x * gun.facing * fraction,
    y: pivot.y - drag.y * fraction,
  });
  for (const { fraction, alpha } of HAND_STEPS) {
    frame.context.globalAlpha = alpha;
    drawScaledSprite(frame, HAND, getDragPoint(fraction), fraction);
  }
  drawCaption(frame, hint, getDragPoint(1), gun.facing);
}
