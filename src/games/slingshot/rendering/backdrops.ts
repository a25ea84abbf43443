// The background sprite of each biome. The camera transform does not apply to it.
import { PALETTES, type Palette } from '@/rendering/palette';
import { drawCloud, drawCrescent, drawRidge, drawSkyFill, drawStarField, drawSun } from '@/rendering/scenery';
import { drawSvgPath, drawAtPlacements } from '@/rendering/shapes';
import type { Sprite, Theme } from '@/engine/presentation';
import type { SlingshotBiome } from '../levels/catalog';
import { GROUND_Y, WORLD_SIZE } from './camera';
import { BIOME_COLORS, type BiomeColors } from './biome-colors';

function drawFarm(
  context: CanvasRenderingContext2D,
  { farHills, middleHills, nearHills, scenery, horizonGlow }: BiomeColors,
): void {
  drawRidge(context, WORLD_SIZE, { baseY: 335, amplitude: 34, peakCount: 2, phase: 0.6, color: farHills });
  drawAtPlacements(context, [[392, 378, 1]], () => {
    drawSvgPath(context, 'M-17 14l7-72q10-14 20 0l7 72z', scenery, null);
    drawSvgPath(
      context,
      'M0-56l26-38l11 8l-24 26zM0-56l38 26l-8 11l-26-24zM0-56l-26 38l-11-8l24-26zM0-56l-38-26l8-11l26 24z',
      horizonGlow,
      scenery,
      2,
    );
  });
  drawRidge(context, WORLD_SIZE, { baseY: 388, amplitude: 20, peakCount: 2, phase: 2.6, color: middleHills });
  drawAtPlacements(context, [[268, 424, 1]], () => {
    drawSvgPath(
      context,
      'M-34 12v-42l12-20l22-10l22 10l12 20v42zM38 12v-58a11 11 0 0 1 22 0v58z',
      scenery,
      null,
    );
    drawSvgPath(context, 'M-12 6v-26h24v26l-24-26m24 0l-24 26M-4-42h8v8h-8z', null, middleHills, 2);
  });
  drawAtPlacements(
    context,
    [
      [40, 418, 1.2],
      [82, 424, 0.8],
      [520, 420, 0.9],
      [556, 424, 0.65],
      [900, 420, 1.1],
    ],
    () =>
      drawSvgPath(
        context,
        'M-3 14v-26c-24 2-25-22-13-26c0-22 32-22 32 0c12 4 11 28-13 26v26z',
        scenery,
        null,
      ),
  );
  drawRidge(context, WORLD_SIZE, { baseY: 432, amplitude: 9, peakCount: 3, phase: 1, color: nearHills });
  const fencePath = Array.from({ length: 17 }, (_, index) => `M${8 + index * 22} 478v-22l3-4l3 4v22z`).join(
    '',
  );
  drawSvgPath(context, `${fencePath}M0 460v3h372v-3zM0 469v3h372v-3z`, scenery, null);
}

function drawCanyon(
  context: CanvasRenderingContext2D,
  { farHills, middleHills, nearHills, scenery, horizonGlow }: BiomeColors,
): void {
  drawSvgPath(
    context,
    'M0 330h40l14-62h96l10 40l30 8l16 44h120l20-96h30l6 30h18l8-44h52l22 108h150l18-70h130l12 40h40l14-84h84v240h-960z',
    farHills,
    null,
  );
  drawSvgPath(
    context,
    'M0 400l90-8l16-50h70l20 56l60 10l14-88q50-34 104 0l16 90h-30q-6-62-38-62t-36 62l250 4l20-46h110l14 40l140 4l16-60h114v130h-960z',
    middleHills,
    null,
  );
  context.globalAlpha = 0.4;
  drawSvgPath(
    context,
    'M62 286h70M412 272h40M660 306h100M884 264h70M114 358h50M286 326h60M570 384h80M866 368h80',
    null,
    horizonGlow,
    3,
  );
  context.globalAlpha = 1;
  drawRidge(context, WORLD_SIZE, { baseY: 432, amplitude: 11, peakCount: 2, phase: 4, color: nearHills });
  drawAtPlacements(
    context,
    [
      [34, 462, 1.1],
      [236, 452, 0.7],
      [420, 458, 0.95],
      [930, 452, 0.8],
    ],
    () => drawSvgPath(context, 'M0 0v-52M0-18q-16 0-16-20M0-26q15 0 15-18', null, scenery, 9),
  );
}

function drawPeak(
  context: CanvasRenderingContext2D,
  { farHills, middleHills, nearHills, scenery, groundCover }: BiomeColors,
): void {
  const createMountainDrawer = (color: string) => (): void => {
    drawSvgPath(context, 'M-190 0l110-120l22 12l58-82l70 96l24-10l106 104z', color, null);
    drawSvgPath(context, 'M0-190l44 60l-20-8l-10 18l-16-20l-18 16l-4-14l-16 4z', `${groundCover}90`, null);
  };
  drawAtPlacements(
    context,
    [
      [110, 440, 1.1],
      [470, 440, 1.4],
      [840, 440, 1.15],
    ],
    createMountainDrawer(farHills),
  );
  drawAtPlacements(
    context,
    [
      [290, 450, 0.8],
      [680, 450, 0.72],
      [-10, 450, 0.6],
    ],
    createMountainDrawer(middleHills),
  );
  drawRidge(context, WORLD_SIZE, { baseY: 430, amplitude: 12, peakCount: 3, phase: 2, color: nearHills });
  drawAtPlacements(
    context,
    [
      [28, 464, 1.2],
      [66, 456, 0.8],
      [250, 452, 0.7],
      [286, 462, 1],
      [420, 452, 0.6],
      [934, 460, 1],
    ],
    () => {
      drawSvgPath(
        context,
        'M-3 0v-8h-19l13-18h-8l11-16h-6l12-22l12 22h-6l11 16h-8l13 18h-19v8z',
        scenery,
        null,
      );
      drawSvgPath(context, 'M0-64l8 15l-5-2l-3 4l-3-4l-5 2z', groundCover, null);
    },
  );
}

function drawSkyLayer(
  context: CanvasRenderingContext2D,
  theme: Theme,
  { sky, horizonGlow }: BiomeColors,
  palette: Palette,
): void {
  drawSkyFill(context, WORLD_SIZE, sky);
  drawRidge(context, WORLD_SIZE, { baseY: 250, amplitude: 16, peakCount: 1, phase: 3.4, color: horizonGlow });
  if (theme === 'dark') {
    drawStarField(context, { width: WORLD_SIZE.width, height: 250 }, 60, '#f3efe260');
    drawCrescent(context, { x: 330, y: 128 }, 26, palette.white);
  } else {
    drawSun(context, { x: 330, y: 128 }, 27, '#f9d976');
  }
  for (const [x, y, size] of [
    [110, 170, 0.9],
    [384, 166, 0.7],
    [600, 110, 1.15],
    [850, 168, 0.8],
  ] as const) {
    drawCloud(context, { x, y }, size, theme === 'dark' ? '#ffffff14' : '#ffffffc8');
  }
}

function drawGround(
  context: CanvasRenderingContext2D,
  { groundCover, earth, deepEarth }: BiomeColors,
  outlineColor: string,
): void {
  context.fillStyle = earth;
  context.fillRect(0, GROUND_Y, WORLD_SIZE.width, WORLD_SIZE.height);
  drawRidge(context, WORLD_SIZE, { baseY: GROUND_Y + 42, amplitude: 3, peakCount: 4, color: deepEarth });
  context.fillStyle = groundCover;
  context.fillRect(0, GROUND_Y, WORLD_SIZE.width, 13);
  context.fillStyle = '#2c2a3a22';
  context.fillRect(0, GROUND_Y + 13, WORLD_SIZE.width, 4);
  context.fillStyle = outlineColor;
  context.fillRect(0, GROUND_Y - 0.5, WORLD_SIZE.width, 2.2);
}

function createBackdrop(
  biome: SlingshotBiome,
  drawScenery: (context: CanvasRenderingContext2D, colors: BiomeColors) => void,
): Sprite {
  return {
    bounds: { x: 0, y: 0, ...WORLD_SIZE },
    draw(context, theme) {
      const [colors, palette] = [BIOME_COLORS[biome][theme], PALETTES[theme]];
      drawSkyLayer(context, theme, colors, palette);
      drawScenery(context, colors);
      drawGround(context, colors, palette.strokeColor);
    },
  };
}

export const BACKDROPS: Readonly<Record<SlingshotBiome, Sprite>> = {
  farm: createBackdrop('farm', drawFarm),
  canyon: createBackdrop('canyon', drawCanyon),
  peak: createBackdrop('peak', drawPeak),
};
