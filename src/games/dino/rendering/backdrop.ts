import { PALETTES } from '@/rendering/palette';
import { drawCloud, drawCrescent, drawRidge, drawSkyFill, drawStarField, drawSun } from '@/rendering/scenery';
import { drawSvgPath, fillWithColor, drawAtPlacements, traceCircle, traceEllipse } from '@/rendering/shapes';
import type { Sprite, Theme } from '@/engine/presentation';
import type { DinoLand } from '../levels/patterns';
import { coastArt } from './lands/coast';
import { desertArt } from './lands/desert';
import { forestArt } from './lands/forest';
import { glacierArt } from './lands/glacier';
import type { LandArt } from './lands/land-art';
import { volcanoArt } from './lands/volcano';
import { createLighting, type LandLighting } from './lighting';
import { GROUND_Y, WORLD_SIZE } from './layout';

const LAND_ART: Record<DinoLand, LandArt> = {
  desert: desertArt,
  forest: forestArt,
  coast: coastArt,
  glacier: glacierArt,
  volcano: volcanoArt,
};
const SKY = { stripeCount: 5, topOffset: 30, stripeHeight: 52, amplitude: 9 };
const STRIP = { height: 132, overlap: 4 };
const FOSSIL_PATHS = [
  'M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a9.5 9.5 0 0 1 19 0a13 13 0 0 1-13 13',
  'M-20 0H14M-12-7V7M-4-9V9M4-8V8M-20 0L-27-7M-20 0L-27 7M14-7Q28 0 14 7Z',
  'M-14 0H14M-14 0l-5-4M-14 0l-5 4M14 0l5-4M14 0l5 4',
];

/** A sprite as wide as the view, which scrolls at `scrollFactor` times the ground speed. */
export interface ParallaxStrip {
  sprite: Sprite;
  scrollFactor: number;
}

/**
 * Splits a layer into strips small enough to rasterize within one frame. They overlap to hide rounding
 * seams.
 */
function createStrips(
  top: number,
  bottom: number,
  scrollFactor: number,
  drawLayer: Sprite['draw'],
): ParallaxStrip[] {
  const stripCount = Math.ceil((bottom - top) / STRIP.height);
  return Array.from({ length: stripCount }, (_, index) => {
    const y = top + index * STRIP.height;
    const height = Math.min(STRIP.height + STRIP.overlap, bottom - y);
    return {
      sprite: { bounds: { x: 0, y, width: WORLD_SIZE.width, height }, draw: drawLayer },
      scrollFactor,
    };
  });
}

/**
 * Returns the strips from back to front. Layers are cropped vertically, as every pixel is copied each frame.
 */
export function createBackdrop(land: DinoLand, isNight: boolean): ParallaxStrip[] {
  const art = LAND_ART[land];
  return [
    ...createStrips(0, 394, 0, (context, theme) => drawSkyLayer(context, art, theme, isNight)),
    ...createStrips(art.layerTops.far, 418, 0.04, (context, theme) =>
      art.drawFarLayer(context, createLighting(theme, isNight)),
    ),
    ...createStrips(art.layerTops.near, GROUND_Y + 2, 0.22, (context, theme) =>
      art.drawNearLayer(context, createLighting(theme, isNight)),
    ),
    ...createStrips(GROUND_Y - 2, WORLD_SIZE.height + 1, 1, (context, theme) =>
      drawGroundLayer(context, art, createLighting(theme, isNight), theme),
    ),
  ];
}

function drawSkyLayer(context: CanvasRenderingContext2D, art: LandArt, theme: Theme, isNight: boolean): void {
  const { getLitColor } = createLighting(isNight ? theme : 'light', isNight);
  const [topColor, horizonColor] = isNight ? art.nightSky : theme === 'dark' ? art.eveningSky : art.daySky;
  // Each stripe ends where the next one covers it, which keeps rasterization within one frame.
  drawSkyFill(
    context,
    { ...WORLD_SIZE, height: SKY.topOffset + SKY.stripeHeight + 2 * SKY.amplitude },
    getLitColor(topColor),
  );
  for (let index = 1; index <= SKY.stripeCount; index++) {
    const color = getLitColor(topColor, horizonColor, index / SKY.stripeCount);
    const stripeY = SKY.topOffset + index * SKY.stripeHeight;
    const height = index < SKY.stripeCount ? stripeY + SKY.stripeHeight + 2 * SKY.amplitude : GROUND_Y;
    drawRidge(
      context,
      { ...WORLD_SIZE, height },
      { baseY: stripeY, amplitude: SKY.amplitude, peakCount: 1, phase: index * 2, color },
    );
  }
  if (isNight) {
    drawStarField(context, { width: WORLD_SIZE.width, height: 270 }, 70, '#fdf3d0');
    traceCircle(context, art.sun.x, art.sun.y, 54);
    fillWithColor(context, '#fdf3d01c');
    drawCrescent(context, art.sun, 34, '#fdf3d0');
  } else {
    drawSun(context, art.sun, 32, '#fbd56b');
    const cloudColor =
      theme === 'dark' ? getLitColor(topColor, horizonColor, 0.85) : getLitColor([0.99, 0.008, 90]);
    drawCloud(context, { x: 120, y: 168 }, 0.9, cloudColor);
    drawCloud(context, { x: art.sun.x - 70, y: art.sun.y + 40 }, 0.7, cloudColor);
    drawCloud(context, { x: 890, y: 150 }, 0.6, cloudColor);
  }
  art.drawHorizon(context, createLighting(theme, isNight));
}

function drawGroundLayer(
  context: CanvasRenderingContext2D,
  { ground }: LandArt,
  { getLitColor }: LandLighting,
  theme: Theme,
): void {
  context.fillStyle = getLitColor(ground.surface);
  context.fillRect(0, GROUND_Y - 2, WORLD_SIZE.width, 40);
  drawRidge(context, WORLD_SIZE, {
    baseY: GROUND_Y + 22,
    amplitude: 4,
    peakCount: 5,
    color: getLitColor(ground.soil),
  });
  drawRidge(context, WORLD_SIZE, {
    baseY: GROUND_Y + 76,
    amplitude: 8,
    peakCount: 2,
    phase: 1,
    color: getLitColor(ground.subsoil),
  });
  for (let pebbleIndex = 0; pebbleIndex < 11; pebbleIndex++) {
    const position = { x: 24 + pebbleIndex * 88, y: GROUND_Y + 36 + ((pebbleIndex * pebbleIndex * 7) % 26) };
    traceEllipse(context, position, 5 + (pebbleIndex % 3) * 3, 3 + (pebbleIndex % 2));
    fillWithColor(context, getLitColor(ground.subsoil));
  }
  for (const [index, fossilPath] of FOSSIL_PATHS.entries())
    drawAtPlacements(context, [[170 + index * 310, GROUND_Y + 97, 0.85]], () =>
      drawSvgPath(context, fossilPath, null, getLitColor(ground.soil), 3.5),
    );
  context.fillStyle = PALETTES[theme].strokeColor;
  context.fillRect(0, GROUND_Y - 2, WORLD_SIZE.width, 3);
}
