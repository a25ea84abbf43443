import { drawRidge } from '@/rendering/scenery';
import { drawSvgPath, drawDots, drawAtPlacements } from '@/rendering/shapes';
import { WORLD_SIZE } from '../layout';
import type { LandArt } from './land-art';
import { drawFern, drawPalm } from './plants';

const PEAK_PATH = 'M-150 0L-104-60L-92-112L-72-120L-62-150Q0-160 56-148L66-104L88-96L100-52L150 0Z';
const SAUROPOD_PATH =
  'M-130-22Q-84-30-58-56Q-20-86 26-66Q50-70 54-140Q56-170 76-168Q98-164 94-154Q88-148 73-150' +
  'Q76-70 46-36V0H28L24-26Q0-20-22-26L-26 0H-44L-48-28Q-90-14-130-22Z';
const FIREFLIES = Array.from({ length: 16 }, (_, index) => ({
  x: (index * 373) % 960,
  y: 338 + ((index * index * 29) % 61),
}));

export const forestArt: LandArt = {
  daySky: [
    [0.86, 0.06, 200],
    [0.96, 0.06, 145],
  ],
  eveningSky: [
    [0.38, 0.07, 235],
    [0.8, 0.1, 105],
  ],
  nightSky: [
    [0.28, 0.04, 220],
    [0.88, 0.17, 155],
  ],
  sun: { x: 420, y: 150 },
  ground: { surface: [0.74, 0.14, 135], soil: [0.64, 0.07, 62], subsoil: [0.56, 0.065, 52] },
  layerTops: { far: 218, near: 330 },
  drawHorizon(context, { getLitColor }) {
    drawAtPlacements(
      context,
      [
        [90, 390, 1],
        [250, 390, 0.7],
        [620, 390, 0.8],
        [790, 390, 1.25],
        [930, 390, 0.75],
      ],
      () => drawSvgPath(context, PEAK_PATH, getLitColor([0.86, 0.055, 175]), null),
    );
    drawSvgPath(context, 'M774 196H806L812 390H768Z', getLitColor([0.96, 0.025, 210]), null);
    drawSvgPath(context, 'M785 236V270M796 262V310M783 306V340', null, getLitColor([0.87, 0.05, 215]), 3);
  },
  drawFarLayer(context, { getLitColor }) {
    const leafColor = getLitColor([0.79, 0.075, 165]);
    drawAtPlacements(
      context,
      [
        [400, 378, 0.9],
        [540, 376, -0.42],
      ],
      () => drawSvgPath(context, SAUROPOD_PATH, getLitColor([0.76, 0.06, 200]), null),
    );
    drawAtPlacements(
      context,
      [
        [60, 380, 0.9],
        [160, 384, -0.7],
        [660, 380, 0.75],
        [850, 384, -1],
      ],
      () => drawPalm(context, leafColor, leafColor),
    );
    drawRidge(context, WORLD_SIZE, { baseY: 372, amplitude: 12, peakCount: 4, color: leafColor });
  },
  drawNearLayer(context, { getLitColor, isNight }) {
    const fernColor = getLitColor([0.85, 0.085, 145]);
    drawAtPlacements(
      context,
      [
        [70, 404, 0.9],
        [210, 406, -0.6],
        [430, 404, 1],
        [640, 408, 0.6],
        [790, 404, -0.85],
      ],
      () => drawFern(context, fernColor),
    );
    drawRidge(context, WORLD_SIZE, { baseY: 400, amplitude: 7, peakCount: 5, phase: 2, color: fernColor });
    if (!isNight) return;
    drawDots(context, FIREFLIES, 6, '#e9f58a30');
    drawDots(context, FIREFLIES, 2, '#f1f9a8');
  },
};
