import { clamp, type Size, type Vector } from '@/math/vector';
import { fillAndStroke, traceBox } from '@/rendering/shapes';
import { drawText, getCanvasFont } from '@/rendering/text';
import type { ExperimentFrame } from './scene';

export const TEXT_SIZE = 13;
const LINE_HEIGHT = TEXT_SIZE + 4;
/** The strip at the bottom that is reserved for the grid labels. */
const AXIS_LABEL_HEIGHT = 23;
/** The vertical offsets, in lines, that are tried in order to avoid other labels. */
const LINE_OFFSETS = [0, 1, -1, 2, -2, 3, -3];

export function isInView({ viewSize }: ExperimentFrame, { x, y }: Vector, margin = 0): boolean {
  return x > -margin && x < viewSize.width + margin && y > -margin && y < viewSize.height + margin;
}

function measureTextWidth({ context }: ExperimentFrame, text: string): number {
  context.font = getCanvasFont(TEXT_SIZE);
  return context.measureText(text).width;
}

/**
 * Reserves the box nearest to `preferredCenter` that is in view and overlaps no earlier label. Returns its
 * center.
 */
function reserveLabelBox(
  { viewSize, labelBoxes }: ExperimentFrame,
  preferredCenter: Vector,
  { width, height }: Size,
): Vector {
  const x = clamp(preferredCenter.x, width / 2 + 4, viewSize.width - width / 2 - 4);
  const getCenterY = (lineOffset: number): number =>
    clamp(
      preferredCenter.y + lineOffset * LINE_HEIGHT,
      height / 2 + 4,
      viewSize.height - height / 2 - AXIS_LABEL_HEIGHT,
    );
  const isFree = (y: number): boolean =>
    labelBoxes.every(
      (other) =>
        2 * Math.abs(other.x - x) > other.width + width || 2 * Math.abs(other.y - y) > other.height + height,
    );
  const y = LINE_OFFSETS.map(getCenterY).find(isFree) ?? getCenterY(0);
  labelBoxes.push({ x, y, width, height });
  return { x, y };
}

/** Draws `text` to the left of `position` (`side` -1), centered on it (0), or to its right (1). */
export function drawLabel(frame: ExperimentFrame, text: string, position: Vector, side = 0): void {
  if (!isInView(frame, position, 80)) return;
  const { context, palette } = frame;
  const width = measureTextWidth(frame, text);
  const center = reserveLabelBox(
    frame,
    { x: position.x + (side * width) / 2, y: position.y },
    { width, height: TEXT_SIZE },
  );
  drawText(context, text, center, {
    size: TEXT_SIZE,
    color: palette.strokeColor,
    outlineColor: palette.cardColor,
  });
}

/** Draws `lines` on a card above `bottomCenter`. */
export function drawCard(
  frame: ExperimentFrame,
  lines: readonly string[],
  bottomCenter: Vector,
  borderColor?: string,
): void {
  if (!isInView(frame, bottomCenter, 80)) return;
  const { context, palette } = frame;
  const width = Math.max(...lines.map((line) => measureTextWidth(frame, line))) + 14;
  const height = lines.length * LINE_HEIGHT + 6;
  const { x, y } = reserveLabelBox(
    frame,
    { x: bottomCenter.x, y: bottomCenter.y - height / 2 },
    { width, height },
  );
  traceBox(context, { x: x - width / 2, y: y - height / 2, width, height }, 7);
  fillAndStroke(context, palette.cardColor, borderColor ?? palette.strokeColor, borderColor ? 2.5 : 1.5);
  lines.forEach((line, index) => {
    const position = { x, y: y + 1 + (index - (lines.length - 1) / 2) * LINE_HEIGHT };
    drawText(context, line, position, { size: TEXT_SIZE, color: palette.strokeColor });
  });
}
