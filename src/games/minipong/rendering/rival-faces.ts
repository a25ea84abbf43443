// The rivals' heads. The origin is midway between the eyes, which are drawn separately on each frame.
import { FIXED_DARK_COLOR, type PaletteColorName } from '@/rendering/palette';
import { drawSvgPath } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import type { Rival } from '../levels/rivals';
import { createCenteredBounds, createSprite } from '@/rendering/sprites';

/** `path` is SVG path data for the right half, and is mirrored for the left. */
type FacePart = readonly [path: string, fill: PaletteColorName | 'soot' | null, hasOutline?: boolean];

const NOSE: FacePart = ['M0 9q6 0 5 3t-5 4', 'soot'];

const FACE_PARTS: Readonly<Record<Rival['id'], readonly FacePart[]>> = {
  sloth: [
    ['M0-28l5-6 1 7C42-24 44 28 0 28', 'deepSoil', true],
    ['M0-15C34-24 36 23 0 23', 'white'],
    ['M4-4c6-12 22-2 25 12-8 6-28 2-25-12', 'soil'],
    NOSE,
    ['M0 20q6 0 9-4', null, true],
  ],
  puppy: [
    ['M0-27C38-27 38 27 0 27', 'wood', true],
    ['M0-25q4 0 3 28c18 2 16 22-3 22', 'white'],
    ['M0 19h5v8q0 6-5 6', 'pink', true],
    ['M0 15q6 8 12 1', null, true],
    NOSE,
    ['M17-24c18-6 31 20 23 34-14 6-14-18-23-34', 'deepSoil', true],
  ],
  crab: [
    ['M28 16q16 0 17-16', null, true],
    ['M45 2c-18-4-16-26-5-30l4 15 8-14c10 8 9 27-7 29', 'red', true],
    ['M0 2C44-2 44 29 0 29', 'red', true],
    ['M0 21q7 0 10-5', null, true],
  ],
  fox: [
    ['M8-19 30-35l2 30', 'orange', true],
    ['M17-18 27-27v15', 'soot'],
    ['M0-21C22-21 28-10 40 8 24 16 10 29 0 29', 'orange', true],
    ['M0 19Q8 8 36 8 22 15 9 27 0 27', 'white'],
    ['M0 19q6 0 5 4t-5 5', 'soot'],
  ],
  owl: [
    ['M0-22q16 0 30-11l-2 17C42 6 30 29 0 29', 'purple', true],
    ['M0-7C10-24 30-14 28 2 26 18 6 18 0 9', 'white'],
    ['M0 5l6 4-6 12', 'yellow', true],
    ['M3-10 23-16', null, true],
  ],
};

function createFaceSprite(id: Rival['id']): Sprite {
  return createSprite(createCenteredBounds(62, 37), (context, palette) => {
    for (const [path, fill, hasOutline] of FACE_PARTS[id]) {
      const color = fill === 'soot' ? FIXED_DARK_COLOR : fill && palette[fill];
      // Both halves are filled before either is stroked, and overlap slightly, so that no seam shows.
      for (const strokeColor of hasOutline ? [null, fill ? palette.strokeColor : FIXED_DARK_COLOR] : [null]) {
        for (const side of [1, -1]) {
          context.save();
          context.transform(side, 0, 0, 1, -side * 0.4, 0);
          drawSvgPath(context, path, strokeColor ? null : color, strokeColor, 2.2);
          context.restore();
        }
      }
    }
  });
}

export const FACE_SPRITES: Readonly<Record<Rival['id'], Sprite>> = {
  sloth: createFaceSprite('sloth'),
  puppy: createFaceSprite('puppy'),
  crab: createFaceSprite('crab'),
  fox: createFaceSprite('fox'),
  owl: createFaceSprite('owl'),
};
