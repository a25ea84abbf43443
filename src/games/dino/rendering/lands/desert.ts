import { drawRidge } from '@/rendering/scenery';
import { drawSvgPath, drawAtPlacements } from '@/rendering/shapes';
import { WORLD_SIZE } from '../layout';
import type { LandArt } from './land-art';

const MESA_PATH = 'M-130 0L-84-52L-76-118Q-75-126-66-126H34Q42-126 43-118L48-84H70Q77-84 78-76L84-44L136 0Z';
const MESA_SHADE_PATH = 'M10-126H34Q42-126 43-118L48-84H70Q77-84 78-76L84-44L136 0H44L22-52Z';
const ARCH_PATH =
  'M-96 0L-70-40L-64-92Q-56-128 0-130Q58-128 64-90L72-36L100 0H40L34-62Q28-94 0-94Q-30-92-34-60L-40 0Z';
const SPIRE_PATH = 'M-70 0L-34-40L-30-92L-18-96L-16-132H2L6-104L16-108L20-70L34-66L38-38L74 0Z';
const RIBS_PATH = 'M0 0Q-10-30 10-42M18 0Q6-38 30-52M38 0Q28-36 50-48M58 0Q50-26 68-36M-8-34Q30-66 84-28';

export const desertArt: LandArt = {
  daySky: [
    [0.86, 0.065, 210],
    [0.95, 0.065, 62],
  ],
  eveningSky: [
    [0.4, 0.1, 275],
    [0.76, 0.14, 55],
  ],
  nightSky: [
    [0.32, 0.07, 285],
    [0.9, 0.16, 20],
  ],
  sun: { x: 690, y: 170 },
  ground: { surface: [0.9, 0.09, 82], soil: [0.8, 0.1, 66], subsoil: [0.72, 0.11, 52] },
  layerTops: { far: 244, near: 354 },
  drawHorizon(context, { getLitColor }) {
    const hazeColor = getLitColor([0.88, 0.05, 40]);
    drawAtPlacements(
      context,
      [
        [90, 394, 0.8],
        [420, 394, -0.65],
        [800, 394, 0.9],
      ],
      () => drawSvgPath(context, MESA_PATH, hazeColor, null),
    );
  },
  drawFarLayer(context, { getLitColor }) {
    const [rockColor, shadeColor] = [getLitColor([0.8, 0.09, 45]), getLitColor([0.74, 0.095, 36])];
    drawAtPlacements(
      context,
      [
        [230, 392, 1.15],
        [850, 396, 0.8],
      ],
      () => {
        drawSvgPath(context, MESA_PATH, rockColor, null);
        drawSvgPath(context, MESA_SHADE_PATH, shadeColor, null);
        drawSvgPath(context, 'M-66-104H-20M-56-88H2M-72-68H-38', null, shadeColor, 4);
      },
    );
    drawAtPlacements(context, [[570, 392, 0.9]], () => drawSvgPath(context, ARCH_PATH, rockColor, null));
    drawAtPlacements(
      context,
      [
        [420, 392, 0.85],
        [700, 392, 0.6],
      ],
      () => drawSvgPath(context, SPIRE_PATH, shadeColor, null),
    );
    drawRidge(context, WORLD_SIZE, {
      baseY: 380,
      amplitude: 10,
      peakCount: 3,
      color: getLitColor([0.86, 0.08, 60]),
    });
  },
  drawNearLayer(context, { getLitColor }) {
    drawAtPlacements(context, [[300, 404, 0.8]], () =>
      drawSvgPath(context, RIBS_PATH, null, getLitColor([0.96, 0.03, 80]), 6),
    );
    drawRidge(context, WORLD_SIZE, {
      baseY: 398,
      amplitude: 18,
      peakCount: 2,
      phase: 1,
      color: getLitColor([0.91, 0.07, 76]),
    });
  },
};
