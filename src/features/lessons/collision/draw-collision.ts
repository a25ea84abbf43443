import { drawText } from '@/rendering/text';
import { PALETTES, FIXED_DARK_COLOR } from '@/rendering/palette';
import { drawGraphPaper, drawSkyFill } from '@/rendering/scenery';
import { fillAndStroke, strokeWithColor, traceBox, traceCircle, traceLine } from '@/rendering/shapes';
import type { Surface } from '@/engine/presentation';
import { createBallSprite } from '@/rendering/ball-sprite';
import { getRequiredItem } from '@/math/required-item';
import { lerp, type Box, type Vector } from '@/math/vector';
import { BALL_RADIUS, WORLD_SIZE, type CollisionRun } from './simulation';

export interface CollisionFrame {
  run: CollisionRun;
  wall: Box;
  /** The tick to draw. `lastTick` is the last tick of the longer of the two runs. */
  tick: number;
  lastTick: number;
  /** The test covers the whole movement in each tick, not only the end position. */
  isSwept: boolean;
}

const BALL_SPRITE = createBallSprite(BALL_RADIUS);
const MARGIN = 36;
const BRICK_WIDTH = 20;
/** With more ticks, their labels would overlap. */
const MAX_NUMBERED_TICKS = 26;

function drawWall(
  context: CanvasRenderingContext2D,
  wall: Box,
  fillColor: string,
  strokeColor: string,
): void {
  traceBox(context, { ...wall, y: -2, height: wall.height + 4 });
  fillAndStroke(context, fillColor, strokeColor, Math.min(1.5, wall.width));
  context.globalAlpha = 0.3;
  for (let y = 0; y < wall.height; y += BRICK_WIDTH / 2) {
    traceLine(context, [wall.x, y, wall.x + wall.width, y]);
    for (let x = BRICK_WIDTH - (y % BRICK_WIDTH); x < wall.width; x += BRICK_WIDTH) {
      context.moveTo(wall.x + x, y);
      context.lineTo(wall.x + x, y + BRICK_WIDTH / 2);
    }
    strokeWithColor(context, strokeColor, 0.7);
  }
  context.globalAlpha = 1;
}

/** `y` increases with the tick, so that the path after a bounce does not cover the path before it. */
function computePositions({ run, tick, lastTick }: CollisionFrame): Vector[] {
  const visibleSamples = run.samples.slice(0, tick + 1);
  return visibleSamples.map(({ x }, index) => ({
    x,
    y: lerp(MARGIN, WORLD_SIZE.height - MARGIN / 2, index / lastTick),
  }));
}

function traceBallPath(
  context: CanvasRenderingContext2D,
  positions: readonly Vector[],
  { run, wall, isSwept }: CollisionFrame,
): void {
  const contactX = wall.x - BALL_RADIUS;
  context.beginPath();
  positions.forEach(({ x, y }, index) => {
    const previous = positions[index - 1];
    if (isSwept && previous && getRequiredItem(run.samples, index).hasCollided) {
      context.lineTo(
        contactX,
        lerp(previous.y, y, (contactX - previous.x) / (2 * contactX - previous.x - x)),
      );
    }
    context.lineTo(x, y);
  });
}

export function drawCollisionFrame(surface: Surface, frame: CollisionFrame): void {
  const { context, theme } = surface;
  const palette = PALETTES[theme];
  surface.drawLayer('background', frame.wall.width, (layerContext) => {
    drawSkyFill(layerContext, WORLD_SIZE, palette.cardColor);
    drawGraphPaper(layerContext, WORLD_SIZE, palette.grid, BRICK_WIDTH);
    drawWall(layerContext, frame.wall, palette.stone, palette.strokeColor);
  });

  const positions = computePositions(frame);
  traceBallPath(context, positions, frame);
  // The swept test covers the whole band; the overlap test covers only the circles.
  context.globalAlpha = frame.isSwept ? 0.3 : 0.7;
  strokeWithColor(
    context,
    frame.isSwept ? palette.teal : palette.mutedStrokeColor,
    frame.isSwept ? 2 * BALL_RADIUS : 0.7,
  );
  context.globalAlpha = 1;

  positions.forEach((position, index) => {
    const isOverlapping = !frame.isSwept && getRequiredItem(frame.run.samples, index).hasCollided;
    traceCircle(context, position.x, position.y, BALL_RADIUS - 0.6);
    fillAndStroke(
      context,
      isOverlapping ? palette.yellow : palette.cardColor,
      palette.strokeColor,
      isOverlapping ? 2 : 1,
    );
    if (frame.lastTick <= MAX_NUMBERED_TICKS)
      drawText(context, String(index), position, {
        size: 9,
        color: isOverlapping ? FIXED_DARK_COLOR : palette.strokeColor,
      });
  });
  const { x, y } = getRequiredItem(positions, positions.length - 1);
  surface.drawSprite(BALL_SPRITE, x, y);
}
