import { FIXED_DARK_COLOR } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  drawMirrored,
  strokeWithColor,
  traceBox,
  traceCircle,
  traceEllipse,
} from '@/rendering/shapes';
import type { FrameContext, Sprite } from '@/engine/presentation';
import { BOSSES } from '../levels/bosses';
import { isEnraged, isShielded } from '../rules/boss';
import type { MissileBoss, MissileBossName } from '../rules/state';
import {
  createCenteredBounds,
  getAnimationFrame,
  createAnimationFrames,
  createSprite,
  type DrawSpriteFrame,
} from '@/rendering/sprites';
import { interpolatePosition } from './interpolation';
import { drawCartoonEyes } from '@/rendering/faces';

const [SMUG, ANGRY, HURT] = [0, 1, 2];

/** Draws the eyes at the origin and the mouth below, for a head about 100 units wide. */
function drawFace(context: CanvasRenderingContext2D, expression: number): void {
  if (expression === HURT) {
    drawMirrored(context, () => drawSvgPath(context, 'M26-8L10 0L26 7', null, FIXED_DARK_COLOR, 4));
    traceEllipse(context, { x: 0, y: 28 }, 9, 8);
    return fillWithColor(context, FIXED_DARK_COLOR);
  }
  drawCartoonEyes(context, { x: 17, y: 0, radius: 10, browSlope: expression === ANGRY ? 0.55 : 0.18 });
  if (expression === SMUG) return drawSvgPath(context, 'M-15 24Q2 35 18 21', null, FIXED_DARK_COLOR, 3.5);
  drawSvgPath(context, 'M-18 34Q-18 20 0 20Q18 20 18 34z', '#fff', FIXED_DARK_COLOR, 2.5);
  drawSvgPath(context, 'M-9 22V34M0 20V34M9 22V34', null, FIXED_DARK_COLOR, 1.8);
}

const drawBaron: DrawSpriteFrame = (
  context,
  { red, white, wood, iron, yellow, sky, strokeColor },
  expression,
) => {
  drawMirrored(context, () => {
    drawSvgPath(context, 'M52-18L80-36L84-8L72 0L84 8L80 36L52 18z', white, strokeColor);
    drawSvgPath(context, 'M26 38L18 52', null, strokeColor, 2);
  });
  traceBox(context, { x: -25, y: 48, width: 50, height: 17 }, 7);
  fillAndStroke(context, wood, strokeColor);
  for (const x of [-13, 0, 13]) {
    traceCircle(context, x, 56.5, 3.6);
    fillAndStroke(context, sky, strokeColor, 1.5);
  }
  traceEllipse(context, { x: 0, y: 0 }, 70, 45);
  fillAndStroke(context, red, strokeColor, 3);
  drawMirrored(context, () => drawSvgPath(context, 'M40-36Q62 0 40 36', null, white, 5));
  drawSvgPath(context, 'M-17-43L-20-72H20L17-43z', iron, strokeColor);
  drawSvgPath(context, 'M-16-50H16', null, yellow, 5);
  drawSvgPath(context, 'M-29-42Q0-48 29-42', null, strokeColor, 5);
  context.translate(0, -10);
  drawFace(context, expression);
  traceCircle(context, 17, 0, 14);
  strokeWithColor(context, yellow, 3);
  drawSvgPath(context, 'M30 6Q40 20 36 34', null, yellow, 1.5);
  drawMirrored(context, () =>
    drawSvgPath(context, 'M0 12Q14 7 26 16Q38 20 41 7Q46 28 24 26Q8 25 0 18z', white, FIXED_DARK_COLOR, 2),
  );
};

const drawQueen: DrawSpriteFrame = (
  context,
  { stone, yellow, pink, blue, white, strokeColor },
  expression,
) => {
  drawMirrored(context, () => {
    drawSvgPath(context, 'M42 30L30 54H40L33 76L56 47H45L55 30z', yellow, strokeColor, 2);
    drawSvgPath(context, 'M14 54L12 63M22 68L20 75', null, blue, 3.5);
  });
  const cloudPath =
    'M-48 40a24 24 0 0 1-8-46a27 27 0 0 1 28-29a34 34 0 0 1 56 0a27 27 0 0 1 28 29a24 24 0 0 1-8 46';
  drawSvgPath(context, `${cloudPath}q-12 10-24 3q-24 14-48 0q-12 7-24-3z`, stone, strokeColor, 3);
  drawSvgPath(context, 'M-22-43L-29-72L-12-59L0-77L12-59L29-72L22-43Q0-49-22-43z', yellow, strokeColor);
  traceCircle(context, 0, -56, 4);
  fillAndStroke(context, pink, strokeColor, 1.5);
  for (let pearlIndex = -4; pearlIndex <= 4; pearlIndex++) {
    traceCircle(context, pearlIndex * 9, 46 - pearlIndex * pearlIndex * 0.7, 4.2);
    fillAndStroke(context, white, FIXED_DARK_COLOR, 1.3);
  }
  context.translate(0, -10);
  drawMirrored(context, () => {
    traceEllipse(context, { x: 36, y: 16 }, 9, 6);
    fillWithColor(context, pink);
    drawSvgPath(context, 'M26-3L34-6M26 2L34 2', null, FIXED_DARK_COLOR, 2);
  });
  drawFace(context, expression);
};

const TENTACLE_PATHS = [
  'M30 8Q56 30 66 14Q70 2 62-4Q84-4 80 20Q70 52 26 34z',
  'M20 30Q40 58 56 52Q62 48 60 42Q74 54 58 66Q30 76 6 38z',
  'M-1 36Q0 62 10 76Q24 82 28 72Q16 72 17 36z',
];

const drawKraken: DrawSpriteFrame = (
  context,
  { teal, iron, yellow, white, pink, strokeColor },
  expression,
) => {
  drawMirrored(context, () => {
    for (const tentacle of TENTACLE_PATHS) drawSvgPath(context, tentacle, teal, strokeColor);
    drawSvgPath(context, 'M58 32h0M70 23h0M40 60h0M52 61h0M10 62h0', null, pink, 5);
  });
  drawSvgPath(context, 'M-38 30C-70-20-40-56 0-56C40-56 70-20 38 30Q0 52-38 30z', teal, strokeColor, 3);
  drawSvgPath(context, 'M-62-34Q-40-46-30-64Q0-88 30-64Q40-46 62-34Q0-50-62-34z', iron, strokeColor);
  drawSvgPath(context, 'M-50-39Q0-53 50-39', null, yellow, 3);
  drawSvgPath(context, 'M0-70V-54M-5-66H5M-8-59Q0-49 8-59', null, white, 2.5);
  context.translate(0, -10);
  drawFace(context, expression);
};

const CRATERS = [
  [-52, 22, 11],
  [50, 30, 9],
  [-30, 56, 7],
  [56, -8, 6],
  [26, 60, 6],
] as const;

const drawMoon: DrawSpriteFrame = (context, { yellow, orange, blue, white, strokeColor }, expression) => {
  traceCircle(context, 0, 0, 75);
  fillAndStroke(context, yellow, strokeColor, 3.5);
  for (const [x, y, radius] of CRATERS) {
    traceCircle(context, x, y, radius);
    fillWithColor(context, orange);
  }
  drawSvgPath(context, 'M-62-46Q-40-104 26-96Q76-88 90-40Q72-62 52-58z', blue, strokeColor, 3);
  drawSvgPath(context, 'M-30-62Q-22-84-4-92M8-66Q16-84 34-90', null, white, 6);
  drawSvgPath(context, 'M-68-46Q-8-80 58-60Q66-52 58-44Q-6-62-60-32Q-72-36-68-46z', white, strokeColor);
  traceCircle(context, 90, -34, 10);
  fillAndStroke(context, white, strokeColor);
  context.translate(0, -8);
  context.scale(1.45, 1.45);
  drawMirrored(context, () => drawSvgPath(context, 'M9 12Q17 17 26 11', null, orange, 2.5));
  drawFace(context, expression);
  drawSvgPath(context, 'M-2 4Q-9 16 0 16Q6 16 6 13', null, FIXED_DARK_COLOR, 2);
};

const BOSS_SPRITES: Readonly<Record<MissileBossName, readonly Sprite[]>> = {
  baron: createAnimationFrames(3, createCenteredBounds(88, 76), drawBaron),
  queen: createAnimationFrames(3, createCenteredBounds(80, 80), drawQueen),
  kraken: createAnimationFrames(3, createCenteredBounds(86, 82), drawKraken),
  moon: createAnimationFrames(3, { x: -80, y: -102, width: 184, height: 182 }, drawMoon),
};

const SHIELD_PLATE_COUNT = 14;
const SHIELD_PLATE = createSprite(createCenteredBounds(11), (context, { white, blue, strokeColor }) => {
  drawSvgPath(context, 'M-8-8H8V1Q8 7 0 10Q-8 7-8 1z', white, strokeColor, 2);
  drawSvgPath(context, 'M0-5V6M-5-1H5', null, blue, 2.5);
});

export function drawBoss(boss: MissileBoss, frame: FrameContext): void {
  const { interpolationAlpha, time, reducedMotion } = frame;
  const { x, y } = interpolatePosition(boss, interpolationAlpha);
  const expression = boss.hitCooldownSeconds > 0 ? HURT : isEnraged(boss) ? ANGRY : SMUG;
  frame.drawSprite(
    getAnimationFrame(BOSS_SPRITES[boss.name], expression),
    x,
    y - (reducedMotion ? 0 : boss.hitCooldownSeconds * 20),
  );
  if (!isShielded(boss.name, boss.ageSeconds)) return;
  const orbitRadius = BOSSES[boss.name].radius + 30;
  for (let plateIndex = 0; plateIndex < SHIELD_PLATE_COUNT; plateIndex++) {
    const angle = (plateIndex / SHIELD_PLATE_COUNT) * 2 * Math.PI + (reducedMotion ? 0 : time);
    frame.drawSprite(SHIELD_PLATE, x + orbitRadius * Math.cos(angle), y + orbitRadius * Math.sin(angle));
  }
}
