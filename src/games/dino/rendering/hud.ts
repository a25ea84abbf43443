import { drawText } from '@/rendering/text';
import { PALETTES } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, drawDots, traceCircle } from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { getBoxCenterX } from '@/math/box';
import { lerp, type Box } from '@/math/vector';
import { playMessages } from '../messages/play';
import { getLand, getSegment } from '../rules/track';
import { getComboTimeFraction, MAX_MULTIPLIER, getScore } from '../rules/scoring';
import type { DinoState } from '../rules/state';
import { drawCachedText } from '@/rendering/cached-text';
import { DUCK_TOUCH_AREA } from './layout';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';
import { createCardSprite } from '@/rendering/hud-shapes';

const PROGRESS_BOX: Box = { x: 14, y: 14, width: 390, height: 72 };
const SCORE_BOX: Box = { x: 806, y: 14, width: 140, height: 50 };
const COMBO_BOX: Box = { x: 706, y: 14, width: 90, height: 50 };
const PROGRESS_BAR = { left: 34, right: 370, y: 69 };

const SCORE_CARD = createCardSprite(SCORE_BOX);
const COMBO_CARD = createCardSprite(COMBO_BOX);

const PROGRESS_MARKER = createSprite(createCenteredBounds(10), (context, { green, strokeColor }) => {
  traceCircle(context, 0, 0, 7.5);
  fillAndStroke(context, green, strokeColor, 2);
});

const DUCK_ICON = createSprite(createCenteredBounds(26), (context, { cardColor, strokeColor }) => {
  traceCircle(context, 0, 0, 23);
  fillAndStroke(context, cardColor, strokeColor, 2);
  drawSvgPath(context, 'M-9-9L0-1L9-9M-9 2L0 10L9 2', null, strokeColor, 3.5);
});

/** Draws one cached sprite per digit, because `score` changes several times a second. */
function drawScore(frame: FrameContext, score: number): void {
  const style = { size: 34, color: PALETTES[frame.theme].strokeColor };
  const digits = String(score);
  const lastDigitX = SCORE_BOX.x + SCORE_BOX.width - 22;
  for (let indexFromRight = 0; indexFromRight < digits.length; indexFromRight++) {
    drawCachedText(
      frame,
      digits.charAt(digits.length - 1 - indexFromRight),
      { x: lastDigitX - 20 * indexFromRight, y: 41 },
      style,
    );
  }
}

export function drawHud(frame: FrameContext, state: DinoState): void {
  frame.drawSprite(SCORE_CARD, 0, 0);
  drawScore(frame, getScore(state));
  if (state.comboCount > 0) drawCombo(frame, state);
  if (!state.track.isEndless) return;
  drawLandProgress(frame, state);
  frame.drawSprite(DUCK_ICON, 44, DUCK_TOUCH_AREA.y + DUCK_TOUCH_AREA.height - 42);
}

/** Draws the multiplier of the next bonus, and the time until the combo expires. */
function drawCombo(frame: FrameContext, state: DinoState): void {
  const { strokeColor, orange } = PALETTES[frame.theme];
  const multiplierLabel = `×${Math.min(state.comboCount + 1, MAX_MULTIPLIER)}`;
  frame.drawSprite(COMBO_CARD, 0, 0);
  drawCachedText(
    frame,
    multiplierLabel,
    { x: getBoxCenterX(COMBO_BOX), y: 36 },
    { size: 28, color: strokeColor },
  );
  frame.context.fillStyle = orange;
  frame.context.fillRect(COMBO_BOX.x + 10, 51, (COMBO_BOX.width - 20) * getComboTimeFraction(state), 6);
}

function createProgressCard(label: string): Sprite {
  return createCardSprite(PROGRESS_BOX, (context, { mutedStrokeColor, strokeColor, red }) => {
    const dots = Array.from({ length: 28 }, (_, dotIndex) => ({
      x: PROGRESS_BAR.left + dotIndex * 12,
      y: PROGRESS_BAR.y,
    }));
    drawDots(context, dots, 2, mutedStrokeColor);
    drawSvgPath(context, `M${PROGRESS_BAR.right} ${PROGRESS_BAR.y + 8}v-19l17 6l-17 6`, red, strokeColor, 2);
    drawText(
      context,
      label,
      { x: getBoxCenterX(PROGRESS_BOX), y: 39 },
      { size: 28, color: strokeColor, maxWidth: PROGRESS_BOX.width - 32 },
    );
  });
}

function drawLandProgress(frame: FrameContext, { track, runner }: DinoState): void {
  const { index, startX, endX } = getSegment(track, runner.x);
  const [nextLand, meters] = [getLand(index + 1), Math.ceil((endX - runner.x) / 10) * 10];
  const t = playMessages(frame.language);
  frame.drawSprite(
    frame.getOrCreateSprite(`${nextLand} ${meters}`, () =>
      createProgressCard(t('landAhead', { land: t(nextLand), meters })),
    ),
    0,
    0,
  );
  frame.drawSprite(
    PROGRESS_MARKER,
    lerp(PROGRESS_BAR.left, PROGRESS_BAR.right, (runner.x - startX) / (endX - startX)),
    PROGRESS_BAR.y,
  );
}
