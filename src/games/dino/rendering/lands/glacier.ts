import { drawRidge } from '@/rendering/scenery';
import { drawSvgPath, drawAtPlacements } from '@/rendering/shapes';
import { WORLD_SIZE } from '../layout';
import type { LandArt } from './land-art';
import { drawConifer } from './plants';

const AURORA_BANDS = [
  ['M0 190C160 60 300 220 480 130S800 40 960 120V40C800-20 660 10 480 60S160-10 0 100Z', '#5ff0b530'],
  ['M0 190C160 60 300 220 480 130S800 40 960 120V92C800 14 660 30 480 104S160 34 0 160Z', '#7dfcc448'],
  [
    'M120 250C300 150 460 250 640 190S860 150 960 190V140C860 100 780 110 640 150S300 120 120 250Z',
    '#d98cf533',
  ],
] as const;
const MAMMOTH_PATH =
  'M-34 0V-26Q-36-50-10-52Q4-62 20-58Q36-54 36-34Q38-14 46-10Q32-4 27-28L18-24V0H6V-14H-20V0Z';

export const glacierArt: LandArt = {
  daySky: [
    [0.82, 0.07, 265],
    [0.95, 0.035, 345],
  ],
  eveningSky: [
    [0.38, 0.11, 272],
    [0.76, 0.1, 350],
  ],
  nightSky: [
    [0.24, 0.04, 265],
    [0.72, 0.12, 190],
  ],
  sun: { x: 800, y: 176 },
  ground: { surface: [0.99, 0.005, 230], soil: [0.86, 0.06, 220], subsoil: [0.77, 0.085, 235] },
  layerTops: { far: 198, near: 314 },
  drawHorizon(context, { getLitColor, isNight }) {
    if (isNight) for (const [bandPath, color] of AURORA_BANDS) drawSvgPath(context, bandPath, color, null);
    const mountainsPath =
      'M0 300L70 240L130 286L240 214L340 300L430 250L520 300L640 226L740 292L850 250L960 310V430H0Z';
    drawSvgPath(context, mountainsPath, getLitColor([0.88, 0.04, 285]), null);
  },
  drawFarLayer(context, { getLitColor }) {
    drawAtPlacements(
      context,
      [
        [330, 390, 0.7],
        [160, 390, 1],
        [860, 390, 0.65],
        [640, 390, 0.92],
      ],
      () => {
        drawSvgPath(context, 'M-170 0L0-190L170 0Z', getLitColor([0.8, 0.055, 262]), null);
        drawSvgPath(context, 'M0-190L170 0H40L10-70L22-110Z', getLitColor([0.73, 0.065, 268]), null);
        drawSvgPath(
          context,
          'M0-190L-64-118L-36-126L-20-100L2-124L22-110Z',
          getLitColor([0.99, 0.008, 240]),
          null,
        );
        drawSvgPath(context, 'M0-190L66-116L42-124L22-110Z', getLitColor([0.91, 0.035, 262]), null);
      },
    );
    drawAtPlacements(
      context,
      [
        [470, 376, 0.62],
        [426, 378, 0.36],
      ],
      () => {
        drawSvgPath(context, MAMMOTH_PATH, getLitColor([0.66, 0.05, 30]), null);
        drawSvgPath(context, 'M26-32Q44-22 52-40', null, getLitColor([0.98, 0.02, 90]), 4);
      },
    );
    drawRidge(context, WORLD_SIZE, {
      baseY: 374,
      amplitude: 5,
      peakCount: 3,
      color: getLitColor([0.84, 0.05, 245]),
    });
  },
  drawNearLayer(context, { getLitColor }) {
    drawAtPlacements(
      context,
      [
        [120, 398, 0.7],
        [160, 400, 0.48],
        [560, 402, 0.55],
        [780, 398, 0.8],
        [826, 402, 0.5],
      ],
      () => drawConifer(context, getLitColor([0.74, 0.06, 205])),
    );
    drawRidge(context, WORLD_SIZE, {
      baseY: 398,
      amplitude: 9,
      peakCount: 3,
      phase: 2,
      color: getLitColor([0.89, 0.04, 235]),
    });
  },
};
