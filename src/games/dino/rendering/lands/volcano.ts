import { drawCloud, drawRidge } from '@/rendering/scenery';
import { drawSvgPath, drawDots, drawAtPlacements } from '@/rendering/shapes';
import { WORLD_SIZE } from '../layout';
import type { LandArt } from './land-art';

const LAVA_COLORS = { hot: '#ffd166', flow: '#f4793b' };
const CONE_PATH = 'M-290 0Q-110-70-46-206Q0-194 46-206Q110-70 300 0Z';
const LAVA_FLOW_PATH =
  'M-46-206Q0-194 46-206L58-180Q48-164 40-178Q34-150 44-112Q36-96 26-114Q18-150 12-172Q2-160-4-174' +
  'Q-14-150-26-136Q-38-134-34-152L-32-180Q-46-166-56-184Z';
const CRAG_PATH = 'M-90 0L-60-50L-44-42L-20-104L4-78L20-90L48-30L62-40L96 0Z';
const DEAD_TREE_PATH = 'M0 0L3-44L-4-84M2-36L24-56L28-76M1-54L-22-68';
/** Points on four parabolas that start at the crater. */
const SPARKS = [-150, -80, 70, 130].flatMap((rangeX) =>
  [0.2, 0.35, 0.5, 0.65, 0.8, 0.95, 1.1].map((fraction) => ({
    x: rangeX * fraction,
    y: -206 - (400 - Math.abs(rangeX) * 1.4) * fraction * (1 - fraction),
  })),
);

export const volcanoArt: LandArt = {
  daySky: [
    [0.8, 0.07, 345],
    [0.93, 0.1, 55],
  ],
  eveningSky: [
    [0.34, 0.11, 320],
    [0.68, 0.14, 28],
  ],
  nightSky: [
    [0.26, 0.08, 340],
    [0.8, 0.3, 52],
  ],
  sun: { x: 250, y: 200 },
  ground: { surface: [0.66, 0.03, 320], soil: [0.54, 0.035, 310], subsoil: [0.46, 0.04, 305] },
  layerTops: { far: 284, near: 330 },
  drawHorizon(context, { getLitColor }) {
    drawCloud(context, { x: 664, y: 168 }, 0.7, getLitColor([0.76, 0.04, 335]));
    drawCloud(context, { x: 730, y: 134 }, 1.2, getLitColor([0.76, 0.04, 335]));
    drawAtPlacements(context, [[130, 400, 0.55]], () =>
      drawSvgPath(context, CONE_PATH, getLitColor([0.82, 0.06, 10]), null),
    );
    drawAtPlacements(context, [[640, 396, 1]], () => {
      drawSvgPath(context, CONE_PATH, getLitColor([0.7, 0.055, 345]), null);
      drawSvgPath(context, 'M46-206Q110-70 300 0H90Q40-90 20-200Z', getLitColor([0.64, 0.055, 335]), null);
      drawSvgPath(context, LAVA_FLOW_PATH, LAVA_COLORS.flow, null);
      drawSvgPath(context, 'M-40-202Q0-190 40-202', null, LAVA_COLORS.hot, 6);
      drawDots(context, SPARKS, 2.6, LAVA_COLORS.hot);
    });
  },
  drawFarLayer(context, { getLitColor }) {
    const rockColor = getLitColor([0.74, 0.06, 5]);
    drawAtPlacements(
      context,
      [
        [90, 390, 0.8],
        [330, 390, -1],
        [600, 392, 0.5],
        [830, 390, -0.7],
      ],
      () => drawSvgPath(context, CRAG_PATH, rockColor, null),
    );
    drawRidge(context, WORLD_SIZE, { baseY: 376, amplitude: 6, peakCount: 4, color: rockColor });
  },
  drawNearLayer(context, { getLitColor }) {
    drawRidge(context, WORLD_SIZE, {
      baseY: 388,
      amplitude: 3,
      peakCount: 5,
      color: getLitColor([0.8, 0.14, 40]),
    });
    drawSvgPath(
      context,
      'M60 393H130M300 392H340M520 393H610M800 392H850',
      null,
      getLitColor([0.92, 0.12, 75]),
      2.5,
    );
    const ashColor = getLitColor([0.79, 0.04, 350]);
    drawAtPlacements(
      context,
      [
        [220, 402, 0.8],
        [700, 402, -0.6],
      ],
      () => drawSvgPath(context, DEAD_TREE_PATH, null, getLitColor([0.64, 0.05, 345]), 6),
    );
    drawRidge(context, WORLD_SIZE, { baseY: 396, amplitude: 8, peakCount: 4, phase: 1, color: ashColor });
  },
};
