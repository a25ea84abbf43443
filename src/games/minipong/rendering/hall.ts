// The static background: the sports hall around a court.
import { PALETTES, type PaletteColorName, type Palette } from '@/rendering/palette';
import { drawGraphPaper, drawSkyFill } from '@/rendering/scenery';
import {
  fillAndStroke,
  drawDots,
  drawAtPlacements,
  strokeWithColor,
  traceBox,
  traceCircle,
  traceLine,
  tracePolygon,
} from '@/rendering/shapes';
import type { Sprite } from '@/engine/presentation';
import { getRequiredItem } from '@/math/required-item';
import type { Box } from '@/math/vector';
import { COURT_WORLD_SIZE } from '../rules/court';
import { drawSmile } from '@/rendering/faces';

const RAIL_WIDTH = 12;
const SPECTATOR_COLORS: readonly PaletteColorName[] = [
  'pink',
  'teal',
  'yellow',
  'purple',
  'green',
  'white',
  'red',
];

/** The spectator faces the court: to the right if `side` is 1, to the left if it is -1. */
function drawSpectator(
  context: CanvasRenderingContext2D,
  palette: Palette,
  seatIndex: number,
  side: number,
): void {
  if (seatIndex % 3 === 0) {
    traceLine(context, [side * 10, 4, side * 14, -32]);
    strokeWithColor(context, palette.strokeColor, 2);
    tracePolygon(context, [side * 14, -32, side * -5, -27, side * 13, -19]);
    fillAndStroke(context, palette[seatIndex % 2 === 0 ? 'blue' : 'orange'], palette.strokeColor, 1.5);
  }
  traceCircle(context, 0, 0, 14 + (seatIndex % 2));
  fillAndStroke(
    context,
    palette[getRequiredItem(SPECTATOR_COLORS, seatIndex % SPECTATOR_COLORS.length)],
    palette.strokeColor,
    2,
  );
  drawSmile(context, side * 3, -2, 0.95);
}

/** Draws rows of spectators on both sides of the court, from y = `top` to `bottom`. */
export function drawStands(
  context: CanvasRenderingContext2D,
  palette: Palette,
  top: number,
  bottom: number,
): void {
  for (const side of [1, -1]) {
    const centerX = side === 1 ? 38 : COURT_WORLD_SIZE.width - 38;
    for (let y = top, row = 0; y <= bottom; y += 74, row++) {
      for (const seatOffset of [-1, 1]) {
        const seatIndex = row * 5 + seatOffset + 2 * side + 3;
        drawAtPlacements(context, [[centerX + seatOffset * 16, y + (row % 2) * seatOffset * 2, 1]], () =>
          drawSpectator(context, palette, seatIndex, side),
        );
      }
      traceBox(context, { x: centerX - 33, y: y + 11, width: 66, height: 10 }, 3);
      fillAndStroke(context, palette.wood, palette.strokeColor, 2);
    }
  }
}

/** Draws the center line and the center circle. */
export function drawCourtMarkings(context: CanvasRenderingContext2D, palette: Palette, court: Box): void {
  const [x, y] = [court.x + court.width / 2, court.y + court.height / 2];
  traceCircle(context, x, y, 84);
  strokeWithColor(context, palette.cloud, 5);
  const dots = Array.from({ length: court.width / 20 }, (_, dotIndex) => ({
    x: court.x + 10 + dotIndex * 20,
    y,
  }));
  drawDots(context, dots, 3.5, palette.cloud);
}

/** The edge is serrated so that it is recognizable without color. */
function drawOutOfBoundsEdge(
  context: CanvasRenderingContext2D,
  palette: Palette,
  court: Box,
  y: number,
  directionY: number,
): void {
  const teeth = Array.from({ length: court.width / 10 + 1 }, (_, index) => [
    court.x + index * 10,
    y + directionY * (index % 2 ? -2 : 7),
  ]);
  tracePolygon(context, [
    ...teeth.flat(),
    court.x + court.width,
    y + directionY * RAIL_WIDTH,
    court.x,
    y + directionY * RAIL_WIDTH,
  ]);
  fillAndStroke(context, palette.red, palette.strokeColor, 1.5);
}

function drawRails(
  context: CanvasRenderingContext2D,
  palette: Palette,
  court: Box,
  hasCeiling: boolean,
): void {
  const [left, right, top, bottom] = [
    court.x - RAIL_WIDTH,
    court.x + court.width,
    court.y - RAIL_WIDTH,
    COURT_WORLD_SIZE.height + 9,
  ];
  if (hasCeiling) {
    traceBox(context, { x: court.x - 2, y: top, width: court.width + 4, height: RAIL_WIDTH });
    fillAndStroke(context, palette.wood, palette.strokeColor);
  }
  for (const x of [left, right]) {
    traceBox(context, { x, y: top, width: RAIL_WIDTH, height: bottom - top }, 5);
    fillAndStroke(context, palette.wood, palette.strokeColor);
  }
}

/** Creates a full background. `drawDecorations` runs after the floor is drawn and before the rails. */
export function createHallSprite(
  court: Box,
  hasCeiling: boolean,
  drawDecorations: (context: CanvasRenderingContext2D, palette: Palette) => void,
): Sprite {
  return {
    bounds: { x: 0, y: 0, ...COURT_WORLD_SIZE },
    draw(context, theme) {
      const palette = PALETTES[theme];
      drawSkyFill(
        context,
        { width: COURT_WORLD_SIZE.width + 2, height: COURT_WORLD_SIZE.height + 2 },
        palette.backgroundColor,
      );
      drawGraphPaper(context, COURT_WORLD_SIZE, palette.grid, 26);
      context.fillStyle = palette.sky;
      context.fillRect(court.x, court.y - RAIL_WIDTH, court.width, court.height + 2 * RAIL_WIDTH);
      drawDecorations(context, palette);
      drawOutOfBoundsEdge(context, palette, court, court.y + court.height, 1);
      if (!hasCeiling) drawOutOfBoundsEdge(context, palette, court, court.y, -1);
      drawRails(context, palette, court, hasCeiling);
    },
  };
}
