import { PALETTES } from '@/rendering/palette';
import { drawCloud, drawCrescent, drawRidge, drawSkyFill, drawStarField, drawSun } from '@/rendering/scenery';
import { drawSvgPath, fillWithColor, traceCircle, traceEllipse } from '@/rendering/shapes';
import type { Sprite, Theme } from '@/engine/presentation';
import type { CannonballWorldId } from '../levels/worlds';
import { VIEW_SIZE } from './view';

export interface CannonballWorldColors {
  sky: string;
  farHill: string;
  nearHill: string;
  topsoil: string;
  soil: string;
  deepSoil: string;
}

function getEarthColors(theme: Theme): CannonballWorldColors {
  const { sky, farHill, nearHill, grass, soil, deepSoil } = PALETTES[theme];
  return { sky, farHill, nearHill, topsoil: grass, soil, deepSoil };
}

const EARTH_COLORS = { light: getEarthColors('light'), dark: getEarthColors('dark') };

export const WORLD_COLORS: Readonly<Record<CannonballWorldId, Record<Theme, CannonballWorldColors>>> = {
  earth: EARTH_COLORS,
  classic: EARTH_COLORS,
  moon: {
    light: {
      sky: '#d3d0ec',
      farHill: '#c1bedf',
      nearHill: '#b0aed2',
      topsoil: '#f1f0f4',
      soil: '#c9c8d2',
      deepSoil: '#adacbb',
    },
    dark: {
      sky: '#181c33',
      farHill: '#232844',
      nearHill: '#2e3352',
      topsoil: '#8f94a8',
      soil: '#565b70',
      deepSoil: '#454a5e',
    },
  },
  venus: {
    light: {
      sky: '#fce3b4',
      farHill: '#f5c592',
      nearHill: '#eaa97c',
      topsoil: '#f3b04f',
      soil: '#cf8560',
      deepSoil: '#b06a4e',
    },
    dark: {
      sky: '#38262b',
      farHill: '#4a2e2e',
      nearHill: '#5b3630',
      topsoil: '#b8763a',
      soil: '#74432f',
      deepSoil: '#5a3327',
    },
  },
};

function drawEarthScenery(context: CanvasRenderingContext2D, theme: Theme): void {
  const palette = PALETTES[theme];
  const { farHill, nearHill } = EARTH_COLORS[theme];
  if (theme === 'light') drawSun(context, { x: 850, y: 130 }, 30, palette.yellow);
  else {
    drawStarField(context, { width: VIEW_SIZE.width, height: 320 }, 40, palette.mutedStrokeColor);
    drawCrescent(context, { x: 850, y: 130 }, 30, palette.yellow);
  }
  drawCloud(context, { x: 190, y: 160 }, 1.1, palette.cloud);
  drawCloud(context, { x: 470, y: 122 }, 0.7, palette.cloud);
  drawCloud(context, { x: 770, y: 205 }, 0.95, palette.cloud);
  drawRidge(context, VIEW_SIZE, { baseY: 335, amplitude: 36, peakCount: 2, phase: 1, color: farHill });
  // Silhouettes of a windmill and fir trees, in the color of the near hills.
  const windmillPath = 'M236 385l7-58h14l7 58zM250 330l-24-30l7-5zl30-24l5 7zl24 30l-7 5zl-30 24l-5-7z';
  drawSvgPath(context, windmillPath, nearHill, nearHill, 2);
  for (const [index, x] of [60, 84, 560, 586, 606, 880, 906].entries()) {
    drawSvgPath(
      context,
      `M${x} ${338 + (index % 3) * 7}l-11 24h5l-11 24v20h34v-20l-11-24h5z`,
      nearHill,
      nearHill,
      2,
    );
  }
  drawRidge(context, VIEW_SIZE, { baseY: 392, amplitude: 14, peakCount: 3, phase: 2.4, color: nearHill });
}

function drawMoonScenery(context: CanvasRenderingContext2D, theme: Theme): void {
  const palette = PALETTES[theme];
  const { farHill, nearHill } = WORLD_COLORS.moon[theme];
  drawStarField(context, { width: VIEW_SIZE.width, height: 380 }, 90, palette.white);
  traceCircle(context, 170, 150, 40);
  fillWithColor(context, theme === 'light' ? '#8db8ea' : '#3f6fb0');
  const continentsPath =
    'M148 122q18-8 24 4t-8 16t2 16t-10 14t-14-22t6-28zM186 140q16-8 20 8t-12 28t-10-16t2-20z';
  drawSvgPath(context, continentsPath, theme === 'light' ? '#a9d8ab' : '#56a072', null);
  const peaksPath = 'M0 370l70-52l50 30l80-64l90 78l70-30l90 40l90-72l60 40l70-56l100 76l80-44l110 50V540H0z';
  drawSvgPath(context, peaksPath, farHill, farHill, 8);
  const moonBasePath =
    'M300 402a34 34 0 0 1 68 0zM366 402a22 22 0 0 1 44 0zM282 402v-62h3v62zM274 338l20-10l-2 16z';
  drawSvgPath(context, moonBasePath, nearHill, nearHill, 2);
  drawRidge(context, VIEW_SIZE, { baseY: 400, amplitude: 8, peakCount: 4, color: nearHill });
  for (const x of [110, 520, 700, 860]) {
    traceEllipse(context, { x, y: 420 }, 30, 5);
    fillWithColor(context, farHill);
  }
}

function drawVenusScenery(context: CanvasRenderingContext2D, theme: Theme): void {
  const { farHill, nearHill } = WORLD_COLORS.venus[theme];
  const hazeColor = theme === 'light' ? '#fef0d2' : '#46302f';
  traceCircle(context, 250, 190, 64);
  fillWithColor(context, theme === 'light' ? '#fff9e8' : '#7a5138');
  const hazePath = 'M-20 130h250M300 105h330M150 215h260M560 170h420M-20 262h170M690 238h200M380 280h190';
  drawSvgPath(context, hazePath, null, hazeColor, 26);
  const volcanoesPath = 'M0 380q110-10 160-92h36q50 84 200 96q190 0 300-130h50q70 110 214 120V540H0z';
  drawCloud(context, { x: 735, y: 240 }, 0.6, farHill);
  drawCloud(context, { x: 780, y: 200 }, 0.9, farHill);
  drawSvgPath(context, volcanoesPath, farHill, farHill, 6);
  drawSvgPath(context, 'M700 256h42l-6 22l-9-10l-8 30l-8-28l-12 10z', nearHill, nearHill, 3);
  drawRidge(context, VIEW_SIZE, { baseY: 398, amplitude: 15, peakCount: 5, phase: 1, color: nearHill });
}

function createBackground(
  world: CannonballWorldId,
  drawScenery: (context: CanvasRenderingContext2D, theme: Theme) => void,
): Sprite {
  return {
    bounds: { x: 0, y: 0, ...VIEW_SIZE },
    draw(context, theme) {
      drawSkyFill(context, VIEW_SIZE, WORLD_COLORS[world][theme].sky);
      drawScenery(context, theme);
    },
  };
}

const EARTH_BACKGROUND = createBackground('earth', drawEarthScenery);

export const BACKGROUNDS: Readonly<Record<CannonballWorldId, Sprite>> = {
  earth: EARTH_BACKGROUND,
  classic: EARTH_BACKGROUND,
  moon: createBackground('moon', drawMoonScenery),
  venus: createBackground('venus', drawVenusScenery),
};
