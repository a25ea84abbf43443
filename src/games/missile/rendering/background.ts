import { PALETTES } from '@/rendering/palette';
import { drawCloud, drawCrescent, drawRidge, drawSkyFill, drawStarField, drawSun } from '@/rendering/scenery';
import { fillAndStroke, drawSvgPath, traceBox } from '@/rendering/shapes';
import type { FrameContext, Theme } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import { WAVES_PER_BLOCK } from '../levels/waves';
import { FIELD_SIZE, GROUND_Y, RAIL_Y } from '../rules/field';
import type { MissileState } from '../rules/state';

/** Colors of the three sky bands from top to bottom, the clouds and the mountains. */
type SkyColors = readonly [string, string, string, string, string];

interface TimeOfDay extends Record<Theme, SkyColors> {
  sunPosition?: Vector;
  hasStars?: boolean;
}

/** One entry per block of waves, from morning to the next dawn. */
const TIMES_OF_DAY: readonly TimeOfDay[] = [
  {
    sunPosition: { x: 690, y: 130 },
    light: ['#cbe7f1', '#daeef1', '#eaf4ea', '#ffffff', '#bdd3e0'],
    dark: ['#1b303d', '#203944', '#27434a', '#34505e', '#2c4c58'],
  },
  {
    light: ['#c3cfdd', '#d2dbe3', '#e4e8e4', '#eef1f4', '#adbccd'],
    dark: ['#222b38', '#29343f', '#313e46', '#3b4859', '#3a4a58'],
  },
  {
    sunPosition: { x: 268, y: 372 },
    light: ['#f3cfd0', '#fadbc2', '#fdebbc', '#fff4e6', '#ddb4c0'],
    dark: ['#33263d', '#452e41', '#5a3a41', '#573d55', '#3f3350'],
  },
  {
    hasStars: true,
    light: ['#bdb9e4', '#ccc7ea', '#dfd6ee', '#e6e2f6', '#a9a6d4'],
    dark: ['#14172c', '#1b1f38', '#242845', '#2a2f50', '#30355a'],
  },
  {
    sunPosition: { x: 535, y: 392 },
    hasStars: true,
    light: ['#bfe0de', '#dcead8', '#fbe6cf', '#f6faf0', '#b2c4d2'],
    dark: ['#132b30', '#1d3a3a', '#39463f', '#284a4b', '#2b4450'],
  },
];

const MOUNTAINS_PATH =
  'M0 430L70 372L120 408L190 350L280 436L350 396L420 440L500 404L560 430L650 344L720 404L760 382L800 412V520H0z';
const SNOW_PATH =
  'M190 350L214 373L199 369L190 380L181 368L166 370zM650 344L677 367L661 365L651 377L642 364L625 368z';

function drawSkyAndMountains(context: CanvasRenderingContext2D, timeOfDay: TimeOfDay, theme: Theme): void {
  const [top, middle, bottom, cloud, mountain] = timeOfDay[theme];
  drawSkyFill(context, FIELD_SIZE, top);
  drawRidge(context, FIELD_SIZE, { baseY: 210, amplitude: 12, peakCount: 1, phase: 1, color: middle });
  drawRidge(context, FIELD_SIZE, { baseY: 335, amplitude: 10, peakCount: 1, phase: 4, color: bottom });
  if (timeOfDay.hasStars || theme === 'dark') {
    drawStarField(
      context,
      { width: FIELD_SIZE.width, height: 340 },
      46,
      theme === 'dark' ? '#66788a' : '#fff',
    );
  }
  if (timeOfDay.sunPosition && theme === 'light') drawSun(context, timeOfDay.sunPosition, 30, '#f9df8e');
  else if (timeOfDay.sunPosition)
    drawCrescent(context, { x: timeOfDay.sunPosition.x, y: timeOfDay.sunPosition.y - 14 }, 26, '#a9ab94');
  drawCloud(context, { x: 120, y: 160 }, 1.2, cloud);
  drawCloud(context, { x: 440, y: 118 }, 0.7, cloud);
  drawCloud(context, { x: 640, y: 262 }, 1, cloud);
  drawCloud(context, { x: 290, y: 300 }, 0.6, cloud);
  drawSvgPath(context, MOUNTAINS_PATH, mountain, null);
  drawSvgPath(context, SNOW_PATH, cloud, null);
}

function drawTerrain(context: CanvasRenderingContext2D, theme: Theme): void {
  const { farHill, nearHill, grass, soil, deepSoil, stone, strokeColor } = PALETTES[theme];
  const drawGroundBand = (y: number, height: number, color: string): void => {
    traceBox(context, { x: -5, y, width: FIELD_SIZE.width + 10, height });
    fillAndStroke(context, color, strokeColor);
  };
  drawRidge(context, FIELD_SIZE, { baseY: 455, amplitude: 16, peakCount: 2, phase: 2, color: farHill });
  drawRidge(context, FIELD_SIZE, { baseY: 490, amplitude: 10, peakCount: 3, color: nearHill });
  drawGroundBand(GROUND_Y, FIELD_SIZE.height - GROUND_Y, soil);
  drawGroundBand(GROUND_Y, 14, grass);
  context.fillStyle = deepSoil;
  for (let x = 8; x < FIELD_SIZE.width; x += 26) context.fillRect(x, RAIL_Y + 10, 12, 14);
  context.fillStyle = stone;
  context.fillRect(0, RAIL_Y + 17, FIELD_SIZE.width, 4);
}

export function drawBackground({ wave }: MissileState, frame: FrameContext): void {
  const { theme } = frame;
  const timeOfDayIndex = Math.floor((wave - 1) / WAVES_PER_BLOCK) % TIMES_OF_DAY.length;
  frame.drawLayer('backdrop', timeOfDayIndex, (context) => {
    drawSkyAndMountains(context, getRequiredItem(TIMES_OF_DAY, timeOfDayIndex), theme);
    drawTerrain(context, theme);
  });
}
