import type { Theme } from '@/engine/presentation';
import { clamp } from '@/math/vector';
import { drawGrid } from '@/rendering/measurements';
import type { Palette } from '@/rendering/palette';
import { drawCloud, drawRidge, drawSkyFill, drawStarField, drawSun } from '@/rendering/scenery';
import {
  fillAndStroke,
  fillWithColor,
  strokeWithColor,
  traceCircle,
  traceLine,
  traceEllipse,
} from '@/rendering/shapes';
import { convertFromDisplayUnit } from '../model/units';
import { findWorld, type WorldId } from '../model/worlds';
import type { ExperimentFrame } from './scene';

type LandscapeColors = readonly [sky: string, far: string, near: string, ground: string, below: string];

const ALIEN_COLORS = {
  grey: {
    light: ['#dcdcec', '#c6c6d8', '#b4b5c8', '#c9c8cf', '#a9a8b4'],
    dark: ['#171b2e', '#272c44', '#333953', '#4f546a', '#3c4054'],
  },
  rust: {
    light: ['#f7dfc8', '#edbf9f', '#e3a581', '#dd8f62', '#bf724c'],
    dark: ['#33232b', '#4a2e2f', '#5d3732', '#7d4733', '#5f3628'],
  },
  amber: {
    light: ['#fbeec0', '#f2d899', '#e9c37e', '#dfb067', '#c4924d'],
    dark: ['#302a20', '#453a25', '#574728', '#73592c', '#574322'],
  },
} as const satisfies Record<string, Record<Theme, LandscapeColors>>;

type LandscapeStyle = keyof typeof ALIEN_COLORS | 'earth';

const LANDSCAPE_STYLES: Readonly<Record<WorldId, LandscapeStyle>> = {
  earth: 'earth',
  moon: 'grey',
  mercury: 'grey',
  venus: 'amber',
  mars: 'rust',
  jupiter: 'amber',
  saturn: 'amber',
  pluto: 'grey',
  sun: 'amber',
  space: 'grey',
};

export function getLandscapeStyle(gravity: number): LandscapeStyle {
  return LANDSCAPE_STYLES[findWorld({ gravity }) ?? 'earth'];
}

function getLandscapeColors(style: LandscapeStyle, palette: Palette, theme: Theme): LandscapeColors {
  if (style !== 'earth') return ALIEN_COLORS[style][theme];
  return [palette.sky, palette.farHill, palette.nearHill, palette.grass, palette.soil];
}

function drawSkyObjects(
  { context, viewSize, palette, surface }: ExperimentFrame,
  style: LandscapeStyle,
  horizonY: number,
): void {
  const isNight = surface.theme === 'dark';
  const discCenter = { x: viewSize.width * 0.72, y: Math.max(84, horizonY * 0.24) };
  if (isNight || style === 'grey')
    drawStarField(context, viewSize, 40, isNight ? palette.mutedStrokeColor : palette.white);
  if (style === 'earth' && !isNight) drawSun(context, discCenter, 24, palette.yellow);
  else {
    traceCircle(context, discCenter.x, discCenter.y, 20);
    fillWithColor(context, style === 'grey' ? palette.blue : palette.white);
    traceEllipse(context, { x: discCenter.x - 5, y: discCenter.y - 4 }, 9, 6, -0.6);
    fillWithColor(context, style === 'grey' ? palette.grass : '#00000018');
  }
  if (style !== 'earth') return;
  drawCloud(context, { x: viewSize.width * 0.24, y: horizonY * 0.3 }, 0.9, palette.cloud);
  drawCloud(context, { x: viewSize.width * 0.58, y: horizonY * 0.18 + 14 }, 0.6, palette.cloud);
  drawCloud(context, { x: viewSize.width * 0.9, y: horizonY * 0.52 }, 0.75, palette.cloud);
}

/** Draws grass tufts on Earth, and craters elsewhere. */
function drawGroundCover(
  { context, viewSize, palette }: ExperimentFrame,
  style: LandscapeStyle,
  horizonY: number,
  craterColor: string,
): void {
  for (let index = 1; index * 46 < viewSize.width; index++) {
    const [x, y] = [((index * 0.618034) % 1) * viewSize.width, horizonY + 14 + ((index * 7) % 18)];
    if (style === 'earth') {
      traceLine(context, [x - 4, y - 4, x - 1.5, y, x, y - 6, x + 1.5, y, x + 4, y - 4]);
      strokeWithColor(context, palette.nearHill, 1.6);
    } else {
      traceEllipse(context, { x, y }, 6 + (index % 4) * 3, 2 + (index % 2));
      fillWithColor(context, craterColor);
    }
  }
}

/** Draws the sky, hills and ground. The top edge of the ground is at world y = 0. */
export function drawLandscape(frame: ExperimentFrame): void {
  const { context, viewSize, palette, projection } = frame;
  const style = getLandscapeStyle(frame.config.gravity);
  const [sky, farHill, nearHill, ground, soil] = getLandscapeColors(style, palette, frame.surface.theme);
  const horizonY = clamp(projection.origin.y, -100, viewSize.height + 200);
  const hillScale = Math.min(1, viewSize.height / 480);
  drawSkyFill(context, viewSize, sky);
  drawSkyObjects(frame, style, clamp(horizonY, viewSize.height / 2, viewSize.height));
  const hillsSize = { width: viewSize.width, height: horizonY + 1 };
  drawRidge(context, hillsSize, {
    baseY: horizonY - 78 * hillScale,
    amplitude: 30 * hillScale,
    peakCount: 2,
    phase: 1,
    color: farHill,
  });
  drawRidge(context, hillsSize, {
    baseY: horizonY - 30 * hillScale,
    amplitude: 16 * hillScale,
    peakCount: 3,
    phase: 4,
    color: nearHill,
  });
  context.fillStyle = soil;
  context.fillRect(0, horizonY, viewSize.width, viewSize.height + 100);
  context.beginPath();
  context.rect(-4, horizonY, viewSize.width + 8, 40);
  fillAndStroke(context, ground, palette.strokeColor, 2);
  drawGroundCover(frame, style, horizonY, soil);
}

export function drawUnitGrid({ context, viewSize, palette, projection, formatter }: ExperimentFrame): void {
  const metersPerUnit = convertFromDisplayUnit(1, 'm', formatter.units);
  const formatLabel = (value: number): string => formatter.formatInput(value * metersPerUnit, 'm');
  drawGrid(
    context,
    viewSize,
    { ...projection, zoom: projection.zoom * metersPerUnit },
    { palette, textSize: 13, formatLabel },
  );
}
