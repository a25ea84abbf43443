// Swept tests find where along a displacement two shapes first touch, so that no speed tunnels through a
// wall.
import { clamp, getMagnitude, type Box, type Vector } from '@/math/vector';

export interface Circle extends Vector {
  radius: number;
}

export interface SweepHit {
  /** The fraction of the displacement before contact, from 0 to 1. */
  fraction: number;
  /** The unit normal, pointing out of the obstacle. */
  normal: Vector;
}

/** A circle that starts overlapping hits immediately if it moves inward, and otherwise not at all. */
function getOverlapHit(normal: Vector, displacement: Vector): SweepHit | null {
  return normal.x * displacement.x + normal.y * displacement.y < 0 ? { fraction: 0, normal } : null;
}

export function sweepCircleCircle(circle: Circle, displacement: Vector, obstacle: Circle): SweepHit | null {
  const x = circle.x - obstacle.x;
  const y = circle.y - obstacle.y;
  const combinedRadius = circle.radius + obstacle.radius;
  const closing = -(x * displacement.x + y * displacement.y);
  if (closing <= 0) return null;
  const gap = x * x + y * y - combinedRadius * combinedRadius;
  const discriminant =
    closing * closing - (displacement.x * displacement.x + displacement.y * displacement.y) * gap;
  if (discriminant < 0) return null;
  const fraction = Math.max(0, gap / (closing + Math.sqrt(discriminant)));
  if (fraction > 1) return null;
  const offset = { x: x + displacement.x * fraction, y: y + displacement.y * fraction };
  const length = getMagnitude(offset.x, offset.y) || 1;
  return { fraction, normal: { x: offset.x / length, y: offset.y / length } };
}

/** The normal of the face of `box` nearest to the interior `point`. */
function getExitNormal(point: Vector, box: Box): Vector {
  const x = point.x - box.x - box.width / 2;
  const y = point.y - box.y - box.height / 2;
  return box.width / 2 - Math.abs(x) < box.height / 2 - Math.abs(y)
    ? { x: x < 0 ? -1 : 1, y: 0 }
    : { x: 0, y: y < 0 ? -1 : 1 };
}

/** The fractions of `displacement` at which it enters and leaves the interval from `min` to `max`. */
function intersectSlab(start: number, displacement: number, min: number, max: number): [number, number] {
  if (displacement === 0) return start < min || start > max ? [Infinity, -Infinity] : [-Infinity, Infinity];
  const [a, b] = [(min - start) / displacement, (max - start) / displacement];
  return displacement > 0 ? [a, b] : [b, a];
}

export function sweepCircleBox(circle: Circle, displacement: Vector, box: Box): SweepHit | null {
  const { radius } = circle;
  const [maxX, maxY] = [box.x + box.width, box.y + box.height];
  const [enterX, leaveX] = intersectSlab(circle.x, displacement.x, box.x - radius, maxX + radius);
  const [enterY, leaveY] = intersectSlab(circle.y, displacement.y, box.y - radius, maxY + radius);
  const fraction = Math.max(enterX, enterY, 0);
  if (fraction > Math.min(leaveX, leaveY, 1)) return null;

  const position = { x: circle.x + displacement.x * fraction, y: circle.y + displacement.y * fraction };
  const nearest = { x: clamp(position.x, box.x, maxX), y: clamp(position.y, box.y, maxY) };
  // The box expanded by the radius has rounded corners.
  if (nearest.x !== position.x && nearest.y !== position.y) {
    return sweepCircleCircle(circle, displacement, { x: nearest.x, y: nearest.y, radius: 0 });
  }
  if (fraction === 0) {
    const outside = { x: Math.sign(position.x - nearest.x), y: Math.sign(position.y - nearest.y) };
    return getOverlapHit(
      outside.x === 0 && outside.y === 0 ? getExitNormal(position, box) : outside,
      displacement,
    );
  }
  const normal =
    enterX > enterY ? { x: -Math.sign(displacement.x), y: 0 } : { x: 0, y: -Math.sign(displacement.y) };
  return { fraction, normal };
}

/** Returns `velocity` after a bounce. Restitution 1 preserves its speed. */
export function reflectVelocity(velocity: Vector, normal: Vector, restitution = 1): Vector {
  const normalChange = (1 + restitution) * (velocity.x * normal.x + velocity.y * normal.y);
  return { x: velocity.x - normalChange * normal.x, y: velocity.y - normalChange * normal.y };
}
