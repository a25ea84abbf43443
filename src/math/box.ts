import { clamp, getDistance, type Box, type Size, type Vector } from './vector';

export function createCenteredBox(center: Vector, size: Size): Box {
  return { x: center.x - size.width / 2, y: center.y - size.height / 2, ...size };
}

export function getBoxCenter(box: Box): Vector {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function getBoxCenterX(box: Box): number {
  return box.x + box.width / 2;
}

export function doBoxesOverlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function getDistanceToBox(point: Vector, { x, y, width, height }: Box): number {
  return getDistance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

/** The smallest box that contains `a` and `b`. */
export function getBoxUnion(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
