// Sprites of the seven raider kinds. Each has a distinct silhouette, so none is identified by color alone.
import { FIXED_DARK_COLOR } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  drawMirrored,
  traceCircle,
  traceEllipse,
} from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import { hasHelmet } from '../rules/blasts';
import { HAWK_DIVING } from '../rules/enemies';
import type { MissileEnemy, MissileRaiderKind } from '../rules/state';
import {
  createCenteredBounds,
  getFrameForDirection,
  getAnimationFrame,
  createAnimationFrames,
  createRotationFrames,
  type DrawSpriteFrame,
} from '@/rendering/sprites';
import { drawCartoonEye, drawCartoonEyes } from '@/rendering/faces';

const ROCKET = createRotationFrames(36, 27, (context, { red, yellow, orange, white, strokeColor }) => {
  drawSvgPath(context, 'M-5-13Q-6-20 0-26Q6-20 5-13z', yellow, orange, 1.5);
  drawSvgPath(context, 'M-7-3L-14-10V-17L-5-12H5L14-17V-10L7-3z', white, strokeColor, 2);
  drawSvgPath(context, 'M-6-14H6Q14 4 0 18Q-14 4-6-14z', red, strokeColor, 2);
  drawSvgPath(context, 'M-4 9L-2 7L0 9L2 7L4 9', null, '#fff', 1.6);
  drawCartoonEye(context, { x: 0, y: -2, radius: 5, browSlope: 0.3 });
});

const POD = createAnimationFrames(
  2,
  createCenteredBounds(24, 36),
  (context, { green, grass, red, strokeColor }, frameIndex) => {
    context.rotate(frameIndex ? 0.09 : -0.09);
    drawSvgPath(context, 'M0-25Q-2-33 6-32Q10-30 6-27', null, strokeColor, 2.5);
    drawSvgPath(context, 'M0-27C22-18 22 16 0 30C-22 16-22-18 0-27z', green, strokeColor);
    drawSvgPath(context, 'M0-22C13-14 13 14 0 24C-13 14-13-14 0-22z', FIXED_DARK_COLOR, null);
    for (const y of [-12, 1, 14]) {
      traceCircle(context, 0, y, 7.5);
      fillAndStroke(context, red, FIXED_DARK_COLOR, 1.5);
      drawCartoonEye(context, { x: 0, y, radius: 4, pupilOffsetY: frameIndex ? 0.9 : -0.4 });
    }
    drawSvgPath(context, 'M0-27L-11-26L-7-19L0-23L7-19L11-26z', grass, strokeColor, 1.8);
  },
);

const BOMB = createRotationFrames(16, 29, (context, { iron, stone, yellow, orange, strokeColor }) => {
  drawSvgPath(context, 'M0-16Q0-22 6-21', null, strokeColor, 2.2);
  drawSvgPath(context, 'M8-27l1.5 4l4 1l-3.5 2.5l0 4l-3-3l-4 1l1.5-4l-2-3.5l4 .5z', yellow, orange, 1.4);
  drawSvgPath(context, 'M-4-12V-17H4V-12z', stone, strokeColor, 2);
  traceCircle(context, 0, 0, 14);
  fillAndStroke(context, iron, strokeColor, 2.2);
  drawCartoonEye(context, { x: -5, y: -3, radius: 4.8, pupilOffsetY: -0.5 });
  drawCartoonEye(context, { x: 5.5, y: -3, radius: 3.4 });
  drawSvgPath(context, 'M-8 4H8Q0 15-8 4z', '#fff', FIXED_DARK_COLOR, 1.2);
  drawSvgPath(context, 'M-3 4V9M3 4V9', null, FIXED_DARK_COLOR, 1);
});

const SAUCER = createAnimationFrames(
  2,
  createCenteredBounds(36, 30),
  (context, { teal, sky, grass, yellow, white, iron, strokeColor }, frameIndex) => {
    drawSvgPath(context, 'M-10 10L-7 17H7L10 10z', iron, strokeColor, 2);
    drawSvgPath(context, 'M-17-2C-19-32 19-32 17-2z', sky, strokeColor, 2);
    drawSvgPath(context, 'M-4-15L-7-20M4-15L7-20', null, strokeColor, 1.6);
    drawSvgPath(context, 'M-11-2C-12-21 12-21 11-2z', grass, FIXED_DARK_COLOR, 1.5);
    drawCartoonEyes(context, { x: 4.2, y: -9, radius: 3.4, browSlope: 0.4 });
    drawSvgPath(context, 'M-33 5Q-26-4 0-4Q26-4 33 5Q24 13 0 13Q-24 13-33 5z', teal, strokeColor);
    for (let lampIndex = 0; lampIndex < 5; lampIndex++) {
      traceCircle(context, lampIndex * 11 - 22, 5, 2.8);
      fillWithColor(context, lampIndex % 2 === frameIndex ? yellow : white);
    }
  },
);

const BAT_WING_PATHS = [
  'M8-3Q18-20 31-15Q27-9 29-2Q22-5 19 3Q14 0 8 6z',
  'M8-4Q22-8 29 10Q23 7 20 13Q16 7 12 11Q11 7 7 6z',
];

const BAT = createAnimationFrames(
  2,
  createCenteredBounds(34, 23),
  (context, { purple, pink, strokeColor }, frameIndex) => {
    drawMirrored(context, () => {
      drawSvgPath(context, BAT_WING_PATHS[frameIndex] ?? '', purple, strokeColor, 2);
      drawSvgPath(context, 'M2-9L10-20L11-5z', pink, strokeColor, 2);
    });
    traceCircle(context, 0, 0, 12);
    fillAndStroke(context, purple, strokeColor, 2);
    drawCartoonEyes(context, { x: 4.6, y: -2, radius: 4, browSlope: 0.45 });
    drawMirrored(context, () => drawSvgPath(context, 'M1.5 5H5.5L3.5 11z', '#fff', FIXED_DARK_COLOR, 1));
  },
);

const KNIGHT = createAnimationFrames(
  2,
  createCenteredBounds(27, 36),
  (context, { stone, iron, blue, yellow, orange, pink, strokeColor }, isHelmetless) => {
    drawSvgPath(context, 'M-9 15L0 28L9 15z', iron, strokeColor, 2);
    if (isHelmetless) {
      drawSvgPath(context, 'M-4-13Q-7-20-3-22M2-14Q2-21 7-21', null, strokeColor, 1.8);
      traceCircle(context, 0, 1, 15);
      fillAndStroke(context, pink, strokeColor, 2);
      drawCartoonEyes(context, { x: 5.5, y: -3, radius: 4.6, browSlope: -0.4 });
      drawMirrored(context, () =>
        drawSvgPath(context, 'M0 4Q8 2 12 7Q16 7 17 4Q16 13 7 10Q2 9 0 7z', orange, FIXED_DARK_COLOR, 1.3),
      );
      return;
    }
    drawSvgPath(context, 'M-3-18Q-8-36 10-33Q22-30 22-18Q14-26 4-18z', blue, strokeColor, 2);
    drawSvgPath(context, 'M-18 16V-3C-18-26 18-26 18-3V16Q0 23-18 16z', stone, strokeColor);
    drawSvgPath(context, 'M-15-7L0-4L15-7V3H-15z', FIXED_DARK_COLOR, null);
    drawCartoonEyes(context, { x: 7, y: -1, radius: 3.2 });
    drawSvgPath(context, 'M0-19V18', null, yellow, 3.5);
    drawSvgPath(context, 'M-11 8V13M-6 8V14M6 8V14M11 8V13', null, FIXED_DARK_COLOR, 1.6);
  },
);

const drawHawkHead: DrawSpriteFrame = (context, { white, yellow, strokeColor }) => {
  traceCircle(context, 0, 5, 11);
  fillAndStroke(context, white, strokeColor, 2);
  drawCartoonEyes(context, { x: 4.8, y: 3.5, radius: 3.6, browSlope: 0.55 });
  drawSvgPath(context, 'M-5 9Q0 6 5 9L0 22z', yellow, FIXED_DARK_COLOR, 1.6);
};

const HAWK_WING_PATHS = [
  'M6-6Q16-24 38-22L31-15L35-12L26-8L29-3L19-2L20 3L7 4z',
  'M6-8Q26-14 38 3L29 2L30 8L22 4L21 10L15 4L7 5z',
];

const HAWK = createAnimationFrames(2, createCenteredBounds(41, 27), (context, colors, frameIndex) => {
  const { orange, deepSoil, strokeColor } = colors;
  drawSvgPath(context, 'M-4-10L-9-23L0-19L9-23L4-10z', deepSoil, strokeColor, 2);
  drawMirrored(context, () =>
    drawSvgPath(context, HAWK_WING_PATHS[frameIndex] ?? '', orange, strokeColor, 2),
  );
  traceEllipse(context, { x: 0, y: -3 }, 9, 11);
  fillAndStroke(context, orange, strokeColor, 2);
  drawHawkHead(context, colors, 0);
});

const DIVING_HAWK = createRotationFrames(36, 37, (context, colors) => {
  drawSvgPath(
    context,
    'M-11 4Q-19-10-15-32L-7-18L0-33L7-18L15-32Q19-10 11 4z',
    colors.orange,
    colors.strokeColor,
    2,
  );
  drawHawkHead(context, colors, 0);
});

export type EnemySpriteSelector = (
  enemy: Pick<MissileEnemy, 'kind' | 'vx' | 'vy' | 'behaviorStep' | 'cityIndex'>,
  time: number,
) => Sprite;

export const RAIDER_SPRITE_SELECTORS: Readonly<Record<MissileRaiderKind, EnemySpriteSelector>> = {
  rocket: ({ vx, vy }) => getFrameForDirection(ROCKET, vx, vy),
  pod: (_, time) => getAnimationFrame(POD, time * 2.5),
  bomb: ({ vx, cityIndex }, time) => getAnimationFrame(BOMB, Math.sign(vx) * time * 9 + cityIndex * 5),
  saucer: (_, time) => getAnimationFrame(SAUCER, time * 2),
  bat: ({ cityIndex }, time) => getAnimationFrame(BAT, time * 5 + cityIndex / 3),
  knight: (knight) => getAnimationFrame(KNIGHT, hasHelmet(knight) ? 0 : 1),
  hawk: ({ behaviorStep, vx, vy }, time) =>
    behaviorStep === HAWK_DIVING
      ? getFrameForDirection(DIVING_HAWK, vx, vy)
      : getAnimationFrame(HAWK, time * 4),
};
