import type { Sprite } from '@/engine/presentation';
import { PALETTES, FIXED_DARK_COLOR, type Palette } from '@/rendering/palette';
import { fillAndStroke, drawSvgPath, drawDots, traceCircle } from '@/rendering/shapes';
import type { ObjectId } from '../model/objects';

type DrawObject = (context: CanvasRenderingContext2D, palette: Palette) => void;

export const OBJECT_BOUNDS = { x: -24, y: -24, width: 48, height: 48 };

function createObjectSprite(draw: DrawObject): Sprite {
  return { bounds: OBJECT_BOUNDS, draw: (context, theme) => draw(context, PALETTES[theme]) };
}

/** The output of `drawMarkings` is clipped to the ball. */
function createBallSprite(radius: number, color: keyof Palette, drawMarkings: DrawObject): Sprite {
  return createObjectSprite((context, palette) => {
    traceCircle(context, 0, 0, radius + 0.5);
    fillAndStroke(context, palette[color], palette.strokeColor, 3);
    context.save();
    traceCircle(context, 0, 0, radius - 0.5);
    context.clip();
    drawMarkings(context, palette);
    context.restore();
  });
}

const SEAM_PATH = 'M-8-10Q0 0-8 10M8-10Q0 0 8 10';
const DIMPLE_POSITIONS = [-4, 0, 4].flatMap((x) => [-4, 0, 4].map((y) => ({ x: x + y / 2, y })));

/** The sprites face right and are not to scale. */
export const OBJECT_SPRITES: Readonly<Record<ObjectId, Sprite>> = {
  cannonball: createBallSprite(9, 'iron', (context, { white }) =>
    drawSvgPath(context, 'M-5.5-1A6 6 0 0 1-1-5.5', null, white, 2),
  ),
  baseball: createBallSprite(10, 'white', (context, { red }) =>
    drawSvgPath(context, SEAM_PATH, null, red, 1.8),
  ),
  basketball: createBallSprite(13, 'orange', (context) =>
    drawSvgPath(context, 'M-13 0H13M0-13V13M-11-11Q-1 0-11 11M11-11Q1 0 11 11', null, FIXED_DARK_COLOR, 1.3),
  ),
  football: createBallSprite(12, 'white', (context) => {
    drawSvgPath(context, 'M0-4.6L4.4-1.4L2.7 3.7H-2.7L-4.4-1.4Z', FIXED_DARK_COLOR, null);
    for (let patch = 0; patch < 5; patch++) {
      drawSvgPath(context, 'M0-4V-8.5L4-12H-4L0-8.5', FIXED_DARK_COLOR, FIXED_DARK_COLOR, 1);
      context.rotate((2 * Math.PI) / 5);
    }
  }),
  tennis: createBallSprite(9, 'yellow', (context) => {
    drawSvgPath(context, 'M-10-10h20v20h-20z', '#cfe04a', null);
    drawSvgPath(context, SEAM_PATH, null, '#fff', 1.8);
  }),
  golf: createBallSprite(8, 'white', (context, { stone }) => drawDots(context, DIMPLE_POSITIONS, 1.1, stone)),
  bowling: createBallSprite(13, 'purple', (context) =>
    drawDots(
      context,
      [
        { x: -1, y: -7 },
        { x: 5, y: -5 },
        { x: 0, y: 1 },
      ],
      2.1,
      FIXED_DARK_COLOR,
    ),
  ),
  shuttlecock: createObjectSprite((context, { white, strokeColor, red, stone }) => {
    drawSvgPath(context, 'M4-5L-16-12Q-20-8-17-4Q-21 0-17 4Q-20 8-16 12L4 5Z', white, strokeColor, 2);
    drawSvgPath(context, 'M3-2L-16-4M3 2L-16 4M-6-8V8', null, stone, 1.2);
    drawSvgPath(context, 'M4-5H7A5 5 0 0 1 7 5H4Z', red, strokeColor, 2);
  }),
  balloon: createObjectSprite((context, { pink, strokeColor, white }) => {
    drawSvgPath(context, 'M0 13Q4 17 0 19T1 23', null, strokeColor, 1.3);
    drawSvgPath(context, 'M0 11C-17 2-13-17 0-17S17 2 0 11L3 15H-3Z', pink, strokeColor, 2);
    drawSvgPath(context, 'M-7-6Q-7-11-3-12', null, white, 2);
  }),
  pumpkin: createObjectSprite((context, { orange, green, strokeColor }) => {
    drawSvgPath(context, 'M-2-9Q-3-15 1-18L5-16Q2-13 3-9Z', green, strokeColor, 2);
    drawSvgPath(context, 'M0-9C-20-17-21 17 0 12C21 17 20-17 0-9Z', orange, strokeColor, 2);
    drawSvgPath(context, 'M-2-9C-10-5-10 8-2 12M2-9C10-5 10 8 2 12', null, FIXED_DARK_COLOR, 1.2);
  }),
  piano: createObjectSprite((context, { deepSoil, white, strokeColor }) => {
    drawSvgPath(context, 'M-17-15H17V16H13V11H-13V16H-17Z', deepSoil, strokeColor, 2);
    drawSvgPath(context, 'M-19-2H19V5H-19Z', white, strokeColor, 1.6);
    drawSvgPath(context, 'M-14-2v3M-10-2v3M-3-2v3M1-2v3M5-2v3M12-2v3M16-2v3', null, FIXED_DARK_COLOR, 1.8);
    drawSvgPath(context, 'M-5-12H5V-5H-5Z', white, null);
  }),
};
