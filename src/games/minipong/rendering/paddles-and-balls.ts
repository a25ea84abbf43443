import { PALETTES, FIXED_DARK_COLOR, type PaletteColorName } from '@/rendering/palette';
import {
  fillAndStroke,
  fillWithColor,
  strokeWithColor,
  traceBox,
  traceCircle,
  traceLine,
} from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { lerp, lerpPoint, getMagnitude, type Vector } from '@/math/vector';
import { BALL_RADIUS, type MinipongBall } from '../rules/ball';
import { findNextArrivingBall } from '../rules/prediction';
import { getHitDirection, type Paddle } from '../rules/paddle';
import type { CourtState } from '../rules/court';
import { createBallSprite } from '@/rendering/ball-sprite';
import { getBoxCenterX } from '@/math/box';
import { createCenteredBounds, createDotSprite, createSprite } from '@/rendering/sprites';

const BALL_SPRITE = createBallSprite(BALL_RADIUS);
const RECOIL_TICKS = 18;
const EYE_OFFSET_X = 11;

function createTrailSprites(color: PaletteColorName): Sprite[] {
  return [4.5, 4, 3.5, 3, 2.5, 2, 1.5].map((radius) => createDotSprite(radius, color));
}

const TRAIL_SPRITES = createTrailSprites('blue');
const SPIN_TRAIL_SPRITES = createTrailSprites('pink');

/** Two arcs around a spinning ball, as four animation frames covering half a rotation. */
const SPIN_ARC_SPRITES = [0, 1, 2, 3].map((frameIndex) =>
  createSprite(createCenteredBounds(20), (context, palette) => {
    for (const startAngle of [0, Math.PI]) {
      context.beginPath();
      context.arc(
        0,
        0,
        17,
        startAngle + (frameIndex * Math.PI) / 4,
        startAngle + (frameIndex * Math.PI) / 4 + 1.3,
      );
      strokeWithColor(context, palette.strokeColor, 2);
    }
  }),
);

const EYES_SPRITE = createSprite(createCenteredBounds(22, 11), (context) => {
  for (const side of [-1, 1]) {
    traceCircle(context, side * EYE_OFFSET_X, 0, 8);
    fillAndStroke(context, PALETTES.light.white, FIXED_DARK_COLOR, 2);
  }
});

const PUPILS_SPRITE = createSprite(createCenteredBounds(16, 5), (context) => {
  for (const side of [-1, 1]) {
    traceCircle(context, side * EYE_OFFSET_X, 0, 3.8);
    fillWithColor(context, FIXED_DARK_COLOR);
  }
});

const CLOSED_EYES_SPRITE = createSprite(createCenteredBounds(22, 11), (context) => {
  for (const side of [-1, 1]) {
    traceLine(context, [side * 17, -5, side * 7, 0, side * 17, 5]);
    strokeWithColor(context, FIXED_DARK_COLOR, 3);
  }
});

export function drawBall(frame: FrameContext, ball: MinipongBall, sprite: Sprite = BALL_SPRITE): void {
  const isSpinning = Math.abs(ball.spin) > 0.25;
  const { x, y } = lerpPoint(ball.previous, ball, frame.interpolationAlpha);
  ball.trail.forEach((dot, age) =>
    frame.drawSprite(getRequiredItem(isSpinning ? SPIN_TRAIL_SPRITES : TRAIL_SPRITES, age), dot.x, dot.y),
  );
  frame.drawSprite(sprite, x, y);
  if (isSpinning)
    frame.drawSprite(
      getRequiredItem(SPIN_ARC_SPRITES, Math.floor(frame.time * 24 * Math.sign(ball.spin)) & 3),
      x,
      y,
    );
}

export function drawEyes(
  frame: FrameContext,
  position: Vector,
  gazeTarget: Vector | undefined,
  areEyesClosed: boolean,
): void {
  if (areEyesClosed) return frame.drawSprite(CLOSED_EYES_SPRITE, position.x, position.y);
  const [x, y] = gazeTarget ? [gazeTarget.x - position.x, gazeTarget.y - position.y] : [0, 0];
  const pupilScale = 3.4 / (getMagnitude(x, y) || 1);
  frame.drawSprite(EYES_SPRITE, position.x, position.y);
  frame.drawSprite(PUPILS_SPRITE, position.x + x * pupilScale, position.y + y * pupilScale);
}

function createPaddleSprite(width: number, height: number, color: PaletteColorName): Sprite {
  return createSprite(
    { x: -width / 2 - 1, y: -1, width: width + 2, height: height + 2 },
    (context, palette) => {
      traceBox(context, { x: 1 - width / 2, y: 1, width: width - 2, height: height - 2 }, 7);
      fillAndStroke(context, palette[color], palette.strokeColor);
      // Stripes mark the ends, which return the ball at a wide angle. Narrow paddles only have space for the
      // eyes.
      context.fillStyle = palette.white;
      for (const side of width > 75 ? [-1, 1] : [])
        context.fillRect(side * (width / 2 - 12) - 2, 6, 4, height - 12);
    },
  );
}

/** Draws the body of `paddle` and returns its interpolated center. */
export function drawPaddle(frame: FrameContext, paddle: Paddle, color: PaletteColorName): Vector {
  const [width, height] = [Math.round(paddle.width), paddle.height];
  const recoil = Math.max(0, 1 - paddle.ticksSinceReturn / RECOIL_TICKS) * 6 * getHitDirection(paddle);
  const [x, y] = [
    lerp(paddle.previous.centerX, getBoxCenterX(paddle), frame.interpolationAlpha),
    paddle.y - recoil,
  ];
  frame.drawSprite(
    frame.getOrCreateSprite(`paddle ${width} ${color}`, () => createPaddleSprite(width, height, color)),
    x,
    y,
  );
  return { x, y: y + height / 2 };
}

/** The eyes track the next ball, and close on a hit or a loss. */
export function drawPaddleWithEyes(
  frame: FrameContext,
  state: CourtState,
  paddle: Paddle,
  color: PaletteColorName,
): void {
  const areEyesClosed =
    paddle.ticksSinceReturn < RECOIL_TICKS || (state.outcome === 'lost' && paddle.player === 0);
  drawEyes(frame, drawPaddle(frame, paddle, color), findNextArrivingBall(state, paddle), areEyesClosed);
}
