import { PALETTES } from '@/rendering/palette';
import { fillWithColor, FULL_TURN, traceEllipse } from '@/rendering/shapes';
import type { FrameContext, Sprite, Theme } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { clamp } from '@/math/vector';
import { playMessages } from '../messages/play';
import { isCrouched } from '../rules/runner';
import { getNextObstacle, type DinoState } from '../rules/state';
import { drawDinoFigure, type DinoExpression, type DinoPose } from './dino-figure';
import { drawCachedText } from '@/rendering/cached-text';
import { DINO_X, GROUND_Y, interpolateRunnerPosition, WORLD_SIZE, UNITS_PER_METER } from './layout';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';
import { drawStarIcon } from '@/rendering/hud-shapes';

const BOUNDS = { x: -82, y: -116, width: 164, height: 124 };
const EXPRESSIONS: readonly DinoExpression[] = [
  'neutral',
  'blink',
  'happy',
  'alarmed',
  'determined',
  'dazed',
];
const STRIDE = { frameCount: 10, lengthMeters: 2.1 };
const EXPRESSION_TICKS = 55;
const SQUASH_TICKS = 7;
/** How far below the ground the dino is drawn after falling into water, in view units. */
const SINK_DEPTH = 38;
/** How far back the dino is drawn after a crash, in view units, so that the hazard stays visible. */
const CRASH_RECOIL = 26;

type PoseSprites = Record<DinoExpression | 'ghost', Sprite>;

/** Sprites are rasterized on first use, so unused combinations of pose and expression cost nothing. */
function createPoseSprites(pose: DinoPose): PoseSprites {
  const createSprite = (draw: Sprite['draw']): Sprite => ({ bounds: BOUNDS, draw });
  const expressionSprites = EXPRESSIONS.map((expression) => [
    expression,
    createSprite((context, theme) => drawDinoFigure(context, theme, pose, expression)),
  ]);
  return {
    ...Object.fromEntries(expressionSprites),
    ghost: createSprite((context, theme) => drawGhostFigure(context, theme, pose)),
  } as PoseSprites;
}

function drawGhostFigure(context: CanvasRenderingContext2D, theme: Theme, pose: DinoPose): void {
  drawDinoFigure(context, theme, pose, 'neutral');
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = '#b9c8ffa8';
  context.fillRect(BOUNDS.x, BOUNDS.y, BOUNDS.width, BOUNDS.height);
}

function createStrideFrames(isCrouching: boolean): PoseSprites[] {
  return Array.from({ length: STRIDE.frameCount }, (_, frameIndex) => {
    const phase = (frameIndex / STRIDE.frameCount) * FULL_TURN;
    const getFootPosition = (angle: number): DinoPose['feet'][0] => ({
      x: -5 + 18 * Math.cos(angle),
      y: Math.min(0, (isCrouching ? 6 : 12) * Math.sin(angle)),
    });
    const bobOffset = 1.8 * Math.cos(2 * phase + 2);
    const body = isCrouching
      ? {
          bodyOffsetY: 9 + bobOffset / 2,
          leanRadians: 0.3,
          squash: 0.34,
          head: { x: 22, y: -15 + bobOffset / 2, tiltRadians: 0.05 },
        }
      : {
          bodyOffsetY: bobOffset,
          leanRadians: 0.08,
          squash: 0,
          head: { x: 11, y: -61 + bobOffset * 1.3, tiltRadians: 0.02 * bobOffset },
        };
    return createPoseSprites({
      ...body,
      feet: [getFootPosition(phase + Math.PI), getFootPosition(phase)],
      swing: Math.sin(phase),
    });
  });
}

function createStaticPose(
  body: [number, number, number],
  head: [number, number, number],
  feet: [number, number, number, number],
  swing: number,
): PoseSprites {
  const [bodyOffsetY, leanRadians, squash] = body;
  const [x, y, tiltRadians] = head;
  return createPoseSprites({
    bodyOffsetY,
    leanRadians,
    squash,
    head: { x, y, tiltRadians },
    feet: [
      { x: feet[0], y: feet[1] },
      { x: feet[2], y: feet[3] },
    ],
    swing,
  });
}

const RUN_FRAMES = createStrideFrames(false);
const CROUCH_FRAMES = createStrideFrames(true);
// Arguments: [bodyOffsetY, leanRadians, squash], the head's [x, y, tiltRadians], x and y of each foot, swing.
const STAND_POSE = createStaticPose([0, 0, 0], [8, -62, -0.05], [6, 0, -9, 0], 0.3);
const RISE_POSE = createStaticPose([0, -0.16, -0.05], [4, -65, -0.2], [14, -10, -22, -1], 1);
const APEX_POSE = createStaticPose([0, 0.05, 0], [10, -62, -0.04], [18, -10, -22, -10], 0);
const FALL_POSE = createStaticPose([0, 0.2, 0], [15, -59, 0.14], [-12, -9, 8, -1], -1);
const LANDING_POSE = createStaticPose([5, 0.15, 0.16], [14, -50, 0.08], [10, 0, -14, 0], 0.6);
const DIVE_POSE = createStaticPose([2, 0.5, 0.25], [22, -22, 0.3], [-24, -12, -20, -6], -1);
const CRASH_POSE = createStaticPose([11, -0.3, 0.05], [-5, -52, -0.3], [24, -8, 16, -1], -0.6);

const SHADOW_SPRITES: readonly Sprite[] = [34, 27, 20, 14].map((radius) => ({
  bounds: { x: -36, y: 0, width: 72, height: 14 },
  draw(context) {
    traceEllipse(context, { x: 0, y: 5 }, radius, radius / 7);
    fillWithColor(context, '#14122030');
  },
}));

const STAR_SPRITE = createSprite(createCenteredBounds(12), (context, { yellow, strokeColor }) =>
  drawStarIcon(context, yellow, strokeColor),
);

function getPoseSprites({ runner, crash, tick, lastEventTicks, track }: DinoState, x: number): PoseSprites {
  if (crash) return CRASH_POSE;
  if (tick === 0) return STAND_POSE;
  if (runner.isDiving) return DIVE_POSE;
  const riseFraction = runner.vy / track.parameters.jumpSpeed;
  if (runner.y > 0) return riseFraction > 0.25 ? RISE_POSE : riseFraction > -0.25 ? APEX_POSE : FALL_POSE;
  const frameIndex = Math.floor((x / STRIDE.lengthMeters) * STRIDE.frameCount) % STRIDE.frameCount;
  if (isCrouched(runner)) return getRequiredItem(CROUCH_FRAMES, frameIndex);
  return tick - lastEventTicks.landing < SQUASH_TICKS
    ? LANDING_POSE
    : getRequiredItem(RUN_FRAMES, frameIndex);
}

function getExpression({ runner, crash, tick, lastEventTicks }: DinoState): DinoExpression {
  if (crash) return 'dazed';
  if (tick - lastEventTicks.nearMiss < EXPRESSION_TICKS) return 'alarmed';
  if (tick - lastEventTicks.amber < EXPRESSION_TICKS) return 'happy';
  if (isCrouched(runner)) return 'determined';
  return tick % 330 > 312 ? 'blink' : 'neutral';
}

export function drawDino(frame: FrameContext, state: DinoState): void {
  const { x, y } = interpolateRunnerPosition(state, frame);
  const pool = state.crash?.hazard === 'water' ? getNextObstacle(state) : undefined;
  const recoil = state.crash && !pool ? CRASH_RECOIL : 0;
  const centerX = DINO_X - recoil + (pool ? clamp(pool.x - x, -0.6, 0.6) * UNITS_PER_METER : 0);
  const feetY = pool ? GROUND_Y + SINK_DEPTH : GROUND_Y - y * UNITS_PER_METER;
  if (!pool)
    frame.drawSprite(getRequiredItem(SHADOW_SPRITES, Math.min(3, Math.floor(y * 2))), centerX - 4, GROUND_Y);
  frame.drawSprite(getPoseSprites(state, x)[getExpression(state)], centerX, feetY);
  if (!state.crash) return;
  for (let starIndex = 0; starIndex < 3; starIndex++) {
    const phase = (frame.reducedMotion ? 0 : frame.time * 5) + (starIndex * FULL_TURN) / 3;
    frame.drawSprite(STAR_SPRITE, centerX + 28 * Math.cos(phase), feetY - 108 + 8 * Math.sin(phase));
  }
}

/** Draws `ghost` relative to the player. Both have the same x until one of them crashes. */
export function drawGhost(state: DinoState, ghost: DinoState, frame: FrameContext): void {
  const { context, language } = frame;
  const ghostPosition = interpolateRunnerPosition(ghost, state.crash ? { interpolationAlpha: 1 } : frame);
  const playerPosition = interpolateRunnerPosition(state, frame);
  const x = DINO_X + (ghostPosition.x - playerPosition.x) * UNITS_PER_METER;
  if (x < -BOUNDS.width || x > WORLD_SIZE.width) return;
  const feetY = GROUND_Y - ghostPosition.y * UNITS_PER_METER;
  context.globalAlpha = 0.7;
  frame.drawSprite(getPoseSprites(ghost, ghostPosition.x).ghost, x, feetY);
  context.globalAlpha = 1;
  const { strokeColor, cardColor } = PALETTES[frame.theme];
  drawCachedText(
    frame,
    playMessages(language)('ghost'),
    { x: x - 80, y: feetY - 96 },
    { size: 22, color: strokeColor, outlineColor: cardColor, maxWidth: 90 },
  );
  // Redraws the player on top, so that the ghost never hides it.
  if (!state.crash)
    frame.drawSprite(
      getPoseSprites(state, playerPosition.x)[getExpression(state)],
      DINO_X,
      GROUND_Y - playerPosition.y * UNITS_PER_METER,
    );
}
