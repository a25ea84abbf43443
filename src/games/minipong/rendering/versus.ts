import { drawText } from '@/rendering/text';
import { PALETTES, type PaletteColorName, type Palette } from '@/rendering/palette';
import { fillAndStroke, drawDots, traceBox, traceCircle } from '@/rendering/shapes';
import type { PlayerIndex } from '@/engine/input';
import type { FrameContext } from '@/engine/presentation';
import type { MessageKey } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { cosDeg, sinDeg } from '@/math/trigonometry';
import { RIVALS, type Rival } from '../levels/rivals';
import { minipongMessages } from '../messages';
import { isAwaitingServe } from '../rules/ball';
import { SQUARE_COURT as COURT, COURT_WORLD_SIZE } from '../rules/court';
import { POINTS_TO_WIN, type VersusState } from '../rules/versus';
import { createHallSprite, drawCourtMarkings, drawStands } from './hall';
import { drawBall, drawEyes, drawPaddle, drawPaddleWithEyes } from './paddles-and-balls';
import { FACE_SPRITES } from './rival-faces';
import { drawPatchedLayer, type LayerPatch } from '@/rendering/patched-layer';
import { getBoxCenterX } from '@/math/box';

const RIVAL_COLORS: Readonly<Record<Rival['id'], PaletteColorName>> = {
  sloth: 'green',
  puppy: 'teal',
  crab: 'yellow',
  fox: 'pink',
  owl: 'red',
};
const CENTER_Y = COURT.y + COURT.height / 2;

const HALL_SPRITE = createHallSprite(COURT, false, (context, palette) => {
  drawCourtMarkings(context, palette, COURT);
  drawStands(context, palette, 104, 180);
  drawStands(context, palette, 566, 650);
});

/** Shows `points` on the half of `player`: a numeral on the left and `POINTS_TO_WIN` dots on the right. */
function createScorePatches(
  palette: Palette,
  player: PlayerIndex,
  points: number,
  color: string,
): LayerPatch[] {
  const directionY = player === 0 ? 1 : -1;
  const patchBox = { y: player === 0 ? CENTER_Y : CENTER_Y - 160, width: 74, height: 160 };
  const version = `${points} ${color}`;
  const drawNumeral = (context: CanvasRenderingContext2D): void => {
    traceBox(context, { x: 7, y: CENTER_Y + directionY * 52 - 44, width: 62, height: 88 }, 10);
    fillAndStroke(context, palette.cardColor, palette.strokeColor);
    context.fillStyle = color;
    context.fillRect(15, CENTER_Y + directionY * 84 - 4, 46, 8);
    drawText(
      context,
      String(points),
      { x: 38, y: CENTER_Y + directionY * 46 + 4 },
      { size: 62, color: palette.strokeColor },
    );
  };
  const drawScoreDots = (context: CanvasRenderingContext2D): void => {
    for (let dotIndex = 0; dotIndex < POINTS_TO_WIN; dotIndex++) {
      traceCircle(
        context,
        COURT_WORLD_SIZE.width - 38,
        CENTER_Y + directionY * (148 - dotIndex * 22),
        dotIndex < points ? 9 : 5,
      );
      fillAndStroke(context, dotIndex < points ? color : palette.cardColor, palette.strokeColor, 2);
    }
  };
  return [
    { box: { ...patchBox, x: 0 }, version, draw: drawNumeral },
    { box: { ...patchBox, x: COURT_WORLD_SIZE.width - patchBox.width }, version, draw: drawScoreDots },
  ];
}

function createHudPatches({ points, level }: VersusState, { theme, language }: FrameContext): LayerPatch[] {
  const [palette, rival] = [PALETTES[theme], RIVALS[level - 1]];
  const textStyle = { size: 26, color: palette.mutedStrokeColor, maxWidth: COURT.width - 40 };
  const createCaptionPatch = (key: MessageKey<typeof minipongMessages>, y: number): LayerPatch => ({
    box: { x: COURT.x + 10, y: y - 24, width: COURT.width - 20, height: 48 },
    version: key,
    draw: (context) =>
      drawText(context, minipongMessages(language)(key), { x: getBoxCenterX(COURT), y }, textStyle),
  });
  return [
    ...createScorePatches(palette, 0, points[0], palette.blue),
    ...createScorePatches(palette, 1, points[1], palette[rival ? RIVAL_COLORS[rival.id] : 'pink']),
    createCaptionPatch(rival?.id ?? 'twoPlayerTitle', CENTER_Y - 125),
    createCaptionPatch(
      Math.max(...points) === POINTS_TO_WIN - 1 ? 'matchPoint' : 'firstToSeven',
      CENTER_Y + 128,
    ),
  ];
}

function drawRival(state: VersusState, rival: Rival, frame: FrameContext): void {
  const paddle = getRequiredItem(state.paddles, 1);
  const paddleCenter = drawPaddle(frame, paddle, RIVAL_COLORS[rival.id]);
  // The head lags slightly behind the paddle.
  const head = { x: paddleCenter.x - paddle.smoothedVx * 0.02, y: paddleCenter.y - 40 };
  const ball = getRequiredItem(state.balls, 0);
  const hasLostPoint = state.outcome === 'won' || (isAwaitingServe(ball) && state.serve.receiver === 1);
  frame.drawSprite(FACE_SPRITES[rival.id], head.x, head.y);
  drawEyes(frame, head, ball, hasLostPoint);
}

export function drawVersus(state: VersusState, frame: FrameContext): void {
  const { paddles, serve, level } = state;
  const [rival, ball] = [RIVALS[level - 1], getRequiredItem(state.balls, 0)];
  drawPatchedLayer(frame, HALL_SPRITE, createHudPatches(state, frame));
  if (isAwaitingServe(ball)) {
    const [x, y] = [sinDeg(serve.angleDegrees), cosDeg(serve.angleDegrees) * (serve.receiver === 0 ? 1 : -1)];
    const dots = [28, 46, 64, 82].map((distance) => ({ x: ball.x + x * distance, y: ball.y + y * distance }));
    drawDots(frame.context, dots, 4, PALETTES[frame.theme].orange);
  }
  drawPaddleWithEyes(frame, state, paddles[0], 'blue');
  if (rival) drawRival(state, rival, frame);
  else drawPaddleWithEyes(frame, state, getRequiredItem(paddles, 1), 'pink');
  drawBall(frame, ball);
  frame.drawEffects();
}
