// The three cases with closed-form solutions: no drag, no gravity, and near terminal velocity.
import type { Forces, IntegrationNode } from './drag-step';
import { expm1, log1p } from '@/math/exponential';
import { findRoot } from '@/math/root-finding';
import { getMagnitude } from '@/math/vector';

/** Within this fraction of terminal velocity, the drag law is linear to machine precision. */
const TERMINAL_VELOCITY_TOLERANCE = 1e-7;
/** A longer fall is treated as endless. */
const MAX_FALL_SECONDS = 1e100;

export function hasClosedForm({ ux, vy }: IntegrationNode, { gravity, drag }: Forces): boolean {
  if (drag === 0 || gravity === 0) return true;
  const terminalSpeed = Math.sqrt(gravity / drag);
  return Math.abs(ux) + Math.abs(vy + terminalSpeed) < TERMINAL_VELOCITY_TOLERANCE * terminalSpeed;
}

/** Returns the state `h` seconds after `from`, which must satisfy `hasClosedForm`. */
export function stepClosedForm(
  from: IntegrationNode,
  h: number,
  { gravity, drag, wind }: Forces,
): IntegrationNode {
  const { x, y, vx, vy, ux } = from;
  const t = from.t + h;
  if (drag === 0)
    return { t, x: x + vx * h, y: y + (vy - (gravity * h) / 2) * h, vx, vy: vy - gravity * h, ux };
  if (gravity === 0) {
    const dragFactor = drag * getMagnitude(ux, vy) * h;
    const effectiveTime = dragFactor === 0 ? h : h * (log1p(dragFactor) / dragFactor);
    const nextUx = ux / (1 + dragFactor);
    return {
      t,
      x: x + wind * h + ux * effectiveTime,
      y: y + vy * effectiveTime,
      vx: wind + nextUx,
      vy: vy / (1 + dragFactor),
      ux: nextUx,
    };
  }
  const terminalSpeed = Math.sqrt(gravity / drag);
  const timeConstant = terminalSpeed / gravity;
  const [decayX, decayY] = [expm1(-h / timeConstant), expm1((-2 * h) / timeConstant)];
  const [excessVy, nextUx] = [vy + terminalSpeed, ux * (1 + decayX)];
  return {
    t,
    x: x + wind * h - ux * timeConstant * decayX,
    y: y - terminalSpeed * h - (excessVy * timeConstant * decayY) / 2,
    vx: wind + nextUx,
    vy: vy + excessVy * decayY,
    ux: nextUx,
  };
}

/** Seconds to fall by `drop` metres in a vacuum, from a state that is not rising. */
export function computeVacuumFallTime({ vy }: IntegrationNode, drop: number, gravity: number): number {
  return (2 * drop) / (Math.sqrt(vy * vy + 2 * gravity * drop) - vy);
}

/** Seconds to fall by `drop` metres from a state that has a closed form and is not rising, or null. */
export function computeClosedFormFallTime(
  from: IntegrationNode,
  drop: number,
  forces: Forces,
): number | null {
  const { gravity, drag } = forces;
  if (drag > 0 && gravity > 0) {
    const getHeight = (h: number): number => stepClosedForm({ ...from, y: drop }, h, forces).y;
    return findRoot(getHeight, 0, (2 * drop) / -from.vy);
  }
  const dragFactor = drag * getMagnitude(from.ux, from.vy);
  const vacuumTime = computeVacuumFallTime(from, drop, gravity);
  if (!(vacuumTime < MAX_FALL_SECONDS)) return null;
  const time = dragFactor === 0 ? vacuumTime : expm1(dragFactor * vacuumTime) / dragFactor;
  return time < MAX_FALL_SECONDS ? time : null;
}
