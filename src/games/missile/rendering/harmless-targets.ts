// Sprites of the ammo crate and the targets of classic mode.
import { FIXED_DARK_COLOR } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, traceBox } from '@/rendering/shapes';
import type { MissileClassicTargetKind } from '../rules/state';
import { createCenteredBounds, getAnimationFrame, createAnimationFrames } from '@/rendering/sprites';
import type { EnemySpriteSelector } from './raiders';
import { drawCartoonEye, drawCartoonEyes } from '@/rendering/faces';

const CRATE = createAnimationFrames(
  2,
  createCenteredBounds(32, 46),
  (context, { white, green, wood, strokeColor }, frameIndex) => {
    context.rotate(frameIndex ? 0.07 : -0.07);
    drawSvgPath(context, 'M-25-20L-10-2M25-20L10-2M0-20V-2', null, strokeColor, 1.4);
    drawSvgPath(
      context,
      'M-26-19C-24-48 24-48 26-19Q17-25 9-19Q0-25-9-19Q-17-25-26-19z',
      white,
      strokeColor,
      2,
    );
    drawSvgPath(context, 'M-9-19Q-9-36 0-41Q9-36 9-19Q0-25-9-19z', green, strokeColor, 1.5);
    traceBox(context, { x: -14, y: -3, width: 28, height: 24 }, 3);
    fillAndStroke(context, wood, strokeColor, 2);
    drawSvgPath(context, 'M-6 9H6M0 3V15', null, '#fff', 4);
  },
);

const BALLOON = createAnimationFrames(
  2,
  createCenteredBounds(26, 52),
  (context, { red, strokeColor }, frameIndex) => {
    drawSvgPath(
      context,
      frameIndex ? 'M0 26Q8 34 0 40T2 50' : 'M0 26Q-8 34 0 40T-2 50',
      null,
      strokeColor,
      1.5,
    );
    drawSvgPath(context, 'M0 22L-5 29H5z', red, strokeColor, 2);
    drawSvgPath(context, 'M0 24C-34 8-24-24 0-24C24-24 34 8 0 24z', red, strokeColor);
    drawSvgPath(context, 'M-16-8Q-14-16-8-18', null, '#fff', 2.5);
    drawCartoonEyes(context, { x: 6.5, y: -3, radius: 4.6 });
    drawSvgPath(context, 'M-5 8Q0 13 5 8', null, FIXED_DARK_COLOR, 2);
  },
);

const KITE = createAnimationFrames(
  2,
  createCenteredBounds(50, 34),
  (context, { yellow, teal, pink, strokeColor }, facesLeft) => {
    context.scale(facesLeft ? -1 : 1, 1);
    context.rotate(0.5);
    drawSvgPath(context, 'M0 24Q-8 38-18 34T-36 40', null, strokeColor, 1.5);
    drawSvgPath(context, 'M-11 30l-2 10l7-5zM-27 30l-2 11l-5-7z', pink, strokeColor, 1.3);
    drawSvgPath(context, 'M0-24L20-4L0 26L-20-4z', yellow, strokeColor);
    drawSvgPath(context, 'M0-24L20-4H0V26L-20-4H0z', teal, strokeColor, 1.5);
    drawCartoonEyes(context, { x: 6, y: -4, radius: 4.6 });
  },
);

const GLIDER = createAnimationFrames(
  2,
  createCenteredBounds(30, 18),
  (context, { white, blue, strokeColor }, facesLeft) => {
    context.scale(facesLeft ? -1 : 1, 1);
    drawSvgPath(context, 'M26 0L-14 14L-16 2z', blue, strokeColor, 2);
    drawSvgPath(context, 'M26 0L-26 7L-16-1L-24-15z', white, strokeColor, 2);
    drawSvgPath(context, 'M26 0L-16-1', null, strokeColor, 1.2);
    drawCartoonEye(context, { x: -2, y: -5, radius: 4, browSlope: 0.3 });
  },
);

export const HARMLESS_SPRITE_SELECTORS: Readonly<
  Record<MissileClassicTargetKind | 'crate', EnemySpriteSelector>
> = {
  crate: (_, time) => getAnimationFrame(CRATE, time * 1.5),
  balloon: (_, time) => getAnimationFrame(BALLOON, time * 2),
  kite: ({ vx }) => getAnimationFrame(KITE, Number(vx < 0)),
  glider: ({ vx }) => getAnimationFrame(GLIDER, Number(vx < 0)),
};
