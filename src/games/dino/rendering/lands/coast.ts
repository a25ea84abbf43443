import { drawRidge } from '@/rendering/scenery';
import { drawSvgPath, drawDots, drawAtPlacements } from '@/rendering/shapes';
import { WORLD_SIZE } from '../layout';
import type { LandArt } from './land-art';
import { drawPalm } from './plants';

const SEA_STACK_PATH = 'M-46 0L-34-30L-30-84Q-28-98-12-100H14Q28-98 30-82L36-34L50 0Z';
const PLESIOSAUR_PATH =
  'M-60 0Q-44-24-24 0ZM-12 0Q10-30 32-4Q36-20 34-40Q36-58 54-54Q68-48 62-42L48-40Q52-16 46 0Z';
const SUN_REFLECTION_PATH = 'M520 318H600M536 330H590M508 343H574M586 343H610M540 357H596M524 372H560';
const PLANKTON = Array.from({ length: 26 }, (_, index) => ({
  x: (index * 187) % 960,
  y: 372 + ((index * index * 7) % 16),
}));

export const coastArt: LandArt = {
  daySky: [
    [0.82, 0.085, 240],
    [0.95, 0.045, 30],
  ],
  eveningSky: [
    [0.4, 0.11, 258],
    [0.76, 0.12, 20],
  ],
  nightSky: [
    [0.28, 0.05, 260],
    [0.84, 0.09, 240],
  ],
  sun: { x: 560, y: 196 },
  ground: { surface: [0.95, 0.05, 92], soil: [0.86, 0.07, 82], subsoil: [0.78, 0.07, 70] },
  layerTops: { far: 236, near: 268 },
  drawHorizon(context, { getLitColor }) {
    drawSvgPath(
      context,
      'M60 308Q130 250 180 280Q220 262 300 308ZM770 308Q830 272 900 308Z',
      getLitColor([0.82, 0.05, 290]),
      null,
    );
    drawSvgPath(context, 'M0 306H960V430H0Z', getLitColor([0.78, 0.09, 225]), null);
    drawSvgPath(context, SUN_REFLECTION_PATH, null, '#fff3cfb0', 4);
  },
  drawFarLayer(context, { getLitColor }) {
    const foamColor = getLitColor([0.96, 0.02, 210]);
    drawAtPlacements(
      context,
      [
        [180, 346, 1],
        [250, 350, 0.5],
        [780, 340, -0.7],
      ],
      () => {
        drawSvgPath(context, SEA_STACK_PATH, getLitColor([0.78, 0.045, 20]), null);
        drawSvgPath(context, 'M8-100H14Q28-98 30-82L36-34L50 0H14Z', getLitColor([0.71, 0.05, 350]), null);
        drawSvgPath(
          context,
          'M-32-84Q-30-106 0-106Q30-106 32-82Q16-92 4-84Q-12-94-32-84Z',
          getLitColor([0.78, 0.1, 150]),
          null,
        );
        drawSvgPath(context, 'M-56 0H58', null, foamColor, 5);
      },
    );
    drawAtPlacements(context, [[480, 346, 0.8]], () => {
      drawSvgPath(context, PLESIOSAUR_PATH, getLitColor([0.64, 0.08, 250]), null);
      drawSvgPath(context, 'M-68 0H-18M-8 0H56', null, foamColor, 4);
    });
  },
  drawNearLayer(context, { getLitColor, isNight }) {
    drawRidge(context, WORLD_SIZE, {
      baseY: 368,
      amplitude: 4,
      peakCount: 9,
      color: getLitColor([0.84, 0.085, 200]),
    });
    if (isNight) drawDots(context, PLANKTON, 1.8, '#8ff3f0');
    drawRidge(context, WORLD_SIZE, {
      baseY: 390,
      amplitude: 5,
      peakCount: 7,
      phase: 1,
      color: getLitColor([0.98, 0.01, 200]),
    });
    drawRidge(context, WORLD_SIZE, {
      baseY: 399,
      amplitude: 5,
      peakCount: 4,
      phase: 2,
      color: getLitColor([0.9, 0.05, 85]),
    });
    drawAtPlacements(
      context,
      [
        [640, 408, 0.85],
        [616, 408, -0.6],
      ],
      () => drawPalm(context, getLitColor([0.78, 0.05, 60]), getLitColor([0.76, 0.09, 165])),
    );
  },
};
