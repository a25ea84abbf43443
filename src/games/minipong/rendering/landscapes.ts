// The backgrounds of bricks mode.
import { PALETTES, type PaletteColorName } from '@/rendering/palette';
import { drawCloud, drawCrescent, drawRidge, drawStarField, drawSun } from '@/rendering/scenery';
import { traceBox } from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import { WIDE_COURT as COURT } from '../rules/brick-grid';
import { COURT_WORLD_SIZE } from '../rules/court';
import { createHallSprite } from './hall';

const LEVELS_PER_LANDSCAPE = 5;

function createLandscapeSprite(
  farColor: PaletteColorName,
  nearColor: PaletteColorName,
  hillAmplitude: number,
  hillCount: number,
): Sprite {
  return createHallSprite(COURT, true, (context, palette) => {
    context.save();
    traceBox(context, { ...COURT, height: COURT_WORLD_SIZE.height });
    context.clip();
    const isNight = palette === PALETTES.dark;
    const sunPosition = { x: 60 + hillCount * 130, y: 430 };
    if (isNight) drawStarField(context, { width: COURT_WORLD_SIZE.width, height: 480 }, 60, palette.cloud);
    context.globalAlpha = isNight ? 0.3 : 0.45;
    if (isNight) drawCrescent(context, sunPosition, 30, palette.white);
    else drawSun(context, sunPosition, 30, palette.yellow);
    drawCloud(context, { x: 110, y: 500 }, 1.1, palette.cloud);
    drawCloud(context, { x: 680, y: 480 }, 0.8, palette.cloud);
    drawRidge(context, COURT_WORLD_SIZE, {
      baseY: 560,
      amplitude: hillAmplitude,
      peakCount: hillCount,
      phase: hillCount,
      color: palette[farColor],
    });
    drawRidge(context, COURT_WORLD_SIZE, {
      baseY: 615,
      amplitude: hillAmplitude / 2,
      peakCount: 2,
      color: palette[nearColor],
    });
    context.restore();
  });
}

const LANDSCAPE_SPRITES = [
  createLandscapeSprite('nearHill', 'grass', 26, 1),
  createLandscapeSprite('teal', 'blue', 9, 4),
  createLandscapeSprite('wood', 'soil', 30, 2),
  createLandscapeSprite('stone', 'purple', 52, 3),
];

export function getLandscapeSprite(level: number): Sprite {
  return getRequiredItem(LANDSCAPE_SPRITES, Math.floor((level - 1) / LEVELS_PER_LANDSCAPE));
}
