// Each sprite's origin is the bottom center of its hit box, except amber's, which is its center.
import { PALETTES, FIXED_DARK_COLOR } from '@/rendering/palette';
import {
  fillAndStroke,
  drawSvgPath,
  fillWithColor,
  FULL_TURN,
  traceCircle,
  traceEllipse,
} from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import type { Box } from '@/math/vector';
import { createAnimationFrames } from '@/rendering/sprites';

const FIRE_COLORS = { outer: '#f4793b', inner: '#ffd166', rock: '#93302f' };

/** Creates a looping animation. `phase` goes from 0 to 2π over the `frameCount` frames. */
function createLoopFrames(
  frameCount: number,
  bounds: Box,
  drawFrame: (context: CanvasRenderingContext2D, phase: number, outlineColor: string) => void,
): readonly Sprite[] {
  return createAnimationFrames(frameCount, bounds, (context, { strokeColor: outlineColor }, frameIndex) =>
    drawFrame(context, (frameIndex / frameCount) * FULL_TURN, outlineColor),
  );
}

export const PTEROSAUR_FRAMES: readonly Sprite[] = createLoopFrames(
  8,
  { x: -64, y: -68, width: 126, height: 96 },
  (context, phase, outlineColor) => {
    // The wing is never shown edge on, where it would vanish.
    const wingLift = Math.sin(phase + 0.4);
    const wingTipY = wingLift > 0 ? -26 - 34 * wingLift : 6 - 16 * wingLift;
    drawSvgPath(
      context,
      `M-14-12L-18 ${wingTipY * 0.7 - 4}L10 ${wingTipY - 2}L16-10Z`,
      '#7a4fb8',
      outlineColor,
    );
    drawSvgPath(context, 'M24-7L46-6l5-5l5 6l-6 4l-4-3L24-2Z', '#9a6bdb', outlineColor, 2);
    drawSvgPath(context, 'M-24-14Q0-25 28-10Q30-2 20 1Q-4 6-24-4Z', '#9a6bdb', outlineColor);
    drawSvgPath(context, 'M-28-22L-4-34L-17-14Z', '#f07aa5', outlineColor, 2);
    drawSvgPath(context, 'M-34-19L-60-7L-32-4Z', '#f6c945', outlineColor, 2);
    traceEllipse(context, { x: -26, y: -13 }, 12, 11);
    fillAndStroke(context, '#9a6bdb', outlineColor);
    traceCircle(context, -28, -14, 5);
    fillWithColor(context, '#fff');
    traceCircle(context, -30, -13.5, 2.5);
    fillWithColor(context, FIXED_DARK_COLOR);
    drawSvgPath(context, 'M-35-17L-23-21', null, FIXED_DARK_COLOR);
    drawSvgPath(
      context,
      `M-13-9L-4 ${wingTipY * 0.75 - 2}L40 ${wingTipY}Q22 ${wingTipY / 2 - 4} 26-8Z`,
      '#bb95ee',
      outlineColor,
    );
  },
);

function createSnowballFrames(radius: number): readonly Sprite[] {
  const bounds = { x: -radius - 3, y: -2 * radius - 3, width: 2 * radius + 6, height: 2 * radius + 6 };
  return createLoopFrames(12, bounds, (context, phase, outlineColor) => {
    traceCircle(context, 0, -radius, radius);
    fillAndStroke(context, '#b4d3f0', outlineColor, 3);
    traceCircle(context, -radius * 0.08, -radius * 1.1, radius * 0.82);
    fillWithColor(context, '#fdfeff');
    context.translate(0, -radius);
    context.rotate(-phase);
    context.scale(radius / 32, radius / 32);
    drawSvgPath(context, 'M0 0a4 4 0 0 1 8 0a9 9 0 0 1-18 0a15 15 0 0 1 28-7', null, '#7fb0e0');
    drawSvgPath(context, 'M-12 15l-8 6M-16 18v6', null, '#8a5a3a');
  });
}

export const SNOWBALL_FRAMES: readonly Sprite[] = createSnowballFrames(32);
export const BOULDER_FRAMES: readonly Sprite[] = createSnowballFrames(54);

function drawRock(context: CanvasRenderingContext2D, outlineColor: string): void {
  drawSvgPath(
    context,
    'M-29 4L-27-14L-16-27L4-30L22-22L30-4L26 18L10 28L-16 26Z',
    FIRE_COLORS.rock,
    outlineColor,
  );
  drawSvgPath(context, 'M-14-16L-4-4L-10 10M-4-4L12-8L18-16M12-8L14 12', null, FIRE_COLORS.inner, 3);
}

function drawFlame(context: CanvasRenderingContext2D, phase: number, outlineColor: string): void {
  const flicker = 8 * Math.sin(phase);
  const flamePath = `M0-35Q40-38 ${78 + flicker}-24L58-13L${112 - flicker} 0L58 13L${80 + flicker} 24Q40 38 0 35A35 35 0 0 1 0-35Z`;
  drawSvgPath(context, flamePath, FIRE_COLORS.outer, outlineColor, 2);
  drawSvgPath(context, `M10-24Q44-20 ${72 + flicker} 0Q44 20 10 24Z`, FIRE_COLORS.inner, null);
}

export const FALLING_METEOR_FRAMES: readonly Sprite[] = createLoopFrames(
  3,
  { x: -40, y: -146, width: 126, height: 160 },
  (context, phase, outlineColor) => {
    context.translate(0, -27);
    context.rotate(-0.85);
    drawFlame(context, phase, outlineColor);
    drawRock(context, outlineColor);
  },
);

export const FALLEN_METEOR_FRAMES: readonly Sprite[] = createLoopFrames(
  3,
  { x: -46, y: -88, width: 92, height: 94 },
  (context, phase, outlineColor) => {
    const flicker = 5 * Math.sin(phase);
    drawSvgPath(
      context,
      `M-22-44Q-24-58-14 ${-68 + flicker}L-7-60L2 ${-78 - flicker}L10-60L18 ${-66 + flicker}Q26-54 22-42Z`,
      FIRE_COLORS.outer,
      null,
    );
    context.translate(0, -27);
    drawRock(context, outlineColor);
    drawSvgPath(context, 'M-42 28L-33 17L-22 23L-8 19L10 23L30 16L42 28Z', '#7d6c8c', outlineColor, 2);
  },
);

export const COMET_FRAMES: readonly Sprite[] = createLoopFrames(
  3,
  { x: -32, y: -46, width: 130, height: 62 },
  (context, phase, outlineColor) => {
    context.translate(0, -15);
    context.scale(0.76, 0.72);
    drawFlame(context, phase, outlineColor);
    drawRock(context, outlineColor);
  },
);

/** Marks where a meteor will land. */
export const IMPACT_MARKER: Sprite = {
  bounds: { x: -38, y: -48, width: 76, height: 62 },
  draw(context, theme) {
    const { strokeColor: outlineColor } = PALETTES[theme];
    traceEllipse(context, { x: 0, y: 3 }, 34, 7);
    fillAndStroke(context, FIRE_COLORS.outer, outlineColor, 2);
    drawSvgPath(context, 'M0-44L20-9H-20Z', FIRE_COLORS.inner, outlineColor);
    drawSvgPath(context, 'M0-32V-23M0-15.5V-15', null, FIXED_DARK_COLOR, 4);
  },
};

export const AMBER_FRAMES: readonly Sprite[] = createLoopFrames(
  8,
  { x: -28, y: -30, width: 56, height: 58 },
  (context, phase, outlineColor) => {
    context.translate(0, 2 * Math.sin(phase));
    drawSvgPath(context, 'M0-21L16-9V9L0 21L-16 9V-9Z', '#f7a521', outlineColor);
    drawSvgPath(context, 'M0-13L9-6V6L0 13L-9 6V-6Z', '#ffd969', null);
    context.translate(14, -15);
    const sparkleScale = 0.8 + 0.3 * Math.cos(phase);
    context.scale(sparkleScale, sparkleScale);
    drawSvgPath(context, 'M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z', '#fff', null);
  },
);
