import { drawCachedText } from '@/rendering/cached-text';
import { PALETTES } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  drawAtPlacements,
  strokeWithColor,
  traceCircle,
  traceStar,
} from '@/rendering/shapes';
import { TICK_SECONDS, TICKS_PER_SECOND } from '@/engine/rules';
import type { FrameContext } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { POWER_UPS } from '../levels/brick-types';
import { BRICK_LEVELS } from '../levels/brick-levels';
import { minipongMessages } from '../messages';
import { BALL_RADIUS, isAwaitingServe } from '../rules/ball';
import { getCellBox, WIDE_COURT as COURT, isBreakable } from '../rules/brick-grid';
import { INITIAL_LIVES, NET, getSecondsUnderPar } from '../rules/bricks';
import type { BricksState, PaperPlane } from '../rules/bricks-state';
import { GIFT_SPEED, POWER_UP_SECONDS, getSecondsUntilAssist } from '../rules/power-ups';
import { BRICK_SPRITES, GIFT_SPRITES, PLANE_SPRITE } from './brick-sprites';
import { getLandscapeSprite } from './landscapes';
import { STAR_SPRITE } from './star-sprite';
import { PANEL_CENTER_Y, createPanelPatch } from './hud-panel';
import { drawBall, drawPaddleWithEyes } from './paddles-and-balls';
import { drawPatchedLayer, type LayerPatch } from '@/rendering/patched-layer';
import { getBoxCenter, getBoxCenterX } from '@/math/box';
import {
  createCenteredBounds,
  createSprite,
  drawSpriteToContext,
  drawRotatedSprite,
} from '@/rendering/sprites';
import { drawHeartIcon } from '@/rendering/hud-shapes';

/** Covers the level with the most rows. */
const CELL_BOXES = Array.from(
  { length: Math.max(...BRICK_LEVELS.map(({ rows }) => rows.join('').length)) },
  (_, cellIndex) => getCellBox(cellIndex),
);

const FIREBALL_SPRITE = createSprite(createCenteredBounds(22), (context, palette) => {
  traceStar(context, 9, 20, BALL_RADIUS);
  fillAndStroke(context, palette.red, palette.strokeColor, 1.5);
  traceCircle(context, 0, 0, BALL_RADIUS - 2);
  fillWithColor(context, palette.yellow);
});

const NET_SPRITE = createSprite(createCenteredBounds(COURT.width / 2, 10), (context, palette) => {
  const left = -COURT.width / 2;
  const mesh = 'l8 14 8-14'.repeat(COURT.width / 16);
  drawSvgPath(
    context,
    `M${left}-6${mesh}M${left} 8${mesh.replaceAll('l8 14 8-14', 'l8-14 8 14')}`,
    null,
    palette.strokeColor,
    1.5,
  );
  drawSvgPath(context, `M${left}-6h${COURT.width}`, null, palette.green, 6);
});

function createBrickPatches({ grid }: BricksState, frame: FrameContext): LayerPatch[] {
  return CELL_BOXES.map((box, cellIndex) => {
    const brick = grid[cellIndex];
    const sprite = brick && getRequiredItem(BRICK_SPRITES[brick.type], brick.damage);
    return {
      box,
      version: sprite,
      draw: (context) => sprite && drawSpriteToContext(context, frame, sprite, getBoxCenter(box)),
    };
  });
}

function createHudPatches(state: BricksState, frame: FrameContext): LayerPatch[] {
  const [t, palette] = [minipongMessages(frame.language), PALETTES[frame.theme]];
  const [{ level, remainingBrickCount, initialBrickCount, lives }, seconds] = [
    state,
    getSecondsUnderPar(state),
  ];
  const drawLives = (context: CanvasRenderingContext2D): void => {
    for (let lifeIndex = 0; lifeIndex < INITIAL_LIVES; lifeIndex++) {
      const fillColor = lifeIndex < lives ? palette.red : palette.cardColor;
      drawAtPlacements(context, [[40 + lifeIndex * 38, PANEL_CENTER_Y, 1.25]], () =>
        drawHeartIcon(context, fillColor, palette.strokeColor),
      );
    }
  };
  const drawParStar = (context: CanvasRenderingContext2D): void => {
    context.globalAlpha = seconds > 0 ? 1 : 0.2;
    context.drawImage(frame.getBitmap(STAR_SPRITE), 616, PANEL_CENTER_Y - 16, 34, 34);
  };
  return [
    createPanelPatch(frame, { x: 10, width: 136 }, lives, () => ({ drawDecoration: drawLives })),
    createPanelPatch(frame, { x: 156, width: 438 }, `${level} ${remainingBrickCount}`, () => ({
      text: `${t(getRequiredItem(BRICK_LEVELS, level - 1).id)} · ${t('bricksRemaining', { remainingBrickCount })}`,
      progress: 1 - remainingBrickCount / initialBrickCount,
    })),
    createPanelPatch(frame, { x: 604, width: 166 }, seconds, () => ({
      text: t('seconds', { seconds }),
      drawDecoration: drawParStar,
    })),
  ];
}

function drawPowerUpTimers(state: BricksState, frame: FrameContext): void {
  const { context } = frame;
  POWER_UPS.filter((powerUp) => state.powerUpTicks[powerUp] > 0).forEach((powerUp, index) => {
    const [x, y] = [COURT.x + 30, 560 - index * 52];
    frame.drawSprite(GIFT_SPRITES[powerUp], x, y);
    context.fillStyle = PALETTES[frame.theme].strokeColor;
    context.fillRect(
      x - 18,
      y + 23,
      (36 * state.powerUpTicks[powerUp]) / (POWER_UP_SECONDS[powerUp] * TICKS_PER_SECOND),
      5,
    );
  });
}

function drawPlane(frame: FrameContext, plane: PaperPlane): void {
  if (!plane.target) return frame.drawSprite(PLANE_SPRITE, plane.x, plane.y);
  drawRotatedSprite(
    frame,
    PLANE_SPRITE,
    plane,
    Math.atan2(plane.target.x - plane.x, plane.y - plane.target.y),
    1.3,
  );
}

/** Draws a progress ring around the brick that the next assist plane will target. */
function drawAssistCountdown(state: BricksState, { context, theme }: FrameContext): void {
  const seconds = getSecondsUntilAssist(state);
  const brick = seconds < 2.5 && state.grid.findLast(isBreakable);
  if (!brick) return;
  const { x, y } = getBoxCenter(brick);
  context.beginPath();
  context.arc(x, y, 40, -Math.PI / 2, Math.PI * (1.5 - seconds / 1.25));
  strokeWithColor(context, PALETTES[theme].purple, 5);
}

export function drawBricks(state: BricksState, frame: FrameContext): void {
  const { powerUpTicks } = state;
  const [paddle] = state.paddles;
  drawPatchedLayer(frame, getLandscapeSprite(state.level), [
    ...createHudPatches(state, frame),
    ...createBrickPatches(state, frame),
  ]);
  drawPowerUpTimers(state, frame);
  drawAssistCountdown(state, frame);
  if (powerUpTicks.net > 0) frame.drawSprite(NET_SPRITE, getBoxCenterX(COURT), NET.y + 8);
  for (const gift of state.gifts)
    frame.drawSprite(
      GIFT_SPRITES[gift.powerUp],
      gift.x,
      gift.y + (frame.interpolationAlpha - 1) * GIFT_SPEED * TICK_SECONDS,
    );
  for (const plane of state.planes) drawPlane(frame, plane);
  drawPaddleWithEyes(frame, state, paddle, powerUpTicks.planes > 0 ? 'purple' : 'blue');
  for (const ball of state.balls)
    drawBall(frame, ball, powerUpTicks.fireball > 0 ? FIREBALL_SPRITE : undefined);
  if (state.tick > 0 && state.balls.some(isAwaitingServe)) {
    const { strokeColor, backgroundColor } = PALETTES[frame.theme];
    const countdownText = String(Math.ceil((state.serveTick - state.tick) * TICK_SECONDS));
    drawCachedText(
      frame,
      countdownText,
      { x: getBoxCenterX(paddle), y: paddle.y - 56 },
      { size: 34, color: strokeColor, outlineColor: backgroundColor },
    );
  }
  frame.drawEffects();
}
