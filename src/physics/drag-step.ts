import { getMagnitude } from '@/math/vector';

/** The state of a flight at time `t`, relative to the launch position. */
export interface IntegrationNode {
  t: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** `vx` minus the wind. Both are stored, because either can be too small to recover from the other. */
  ux: number;
}

export interface Forces {
  gravity: number;
  /** The k in a = -k·|u|·u, per metre, where u is the velocity through the air. */
  drag: number;
  wind: number;
}

export interface IntegrationStep {
  node: IntegrationNode;
  /** The estimated error of the velocity, relative to its size. */
  error: number;
}

/** One Dormand–Prince 5(4) step of `h` seconds. The stages are written out: this is the hot loop. */
export function stepWithDrag(
  from: IntegrationNode,
  h: number,
  { gravity: g, drag: k }: Forces,
): IntegrationStep {
  const { ux: u1, vy: v1 } = from;
  const r1 = -k * getMagnitude(u1, v1);
  const a1 = r1 * u1;
  const b1 = r1 * v1 - g;

  const u2 = u1 + (h * a1) / 5;
  const v2 = v1 + (h * b1) / 5;
  const r2 = -k * getMagnitude(u2, v2);
  const a2 = r2 * u2;
  const b2 = r2 * v2 - g;

  const u3 = u1 + (h * (3 * a1 + 9 * a2)) / 40;
  const v3 = v1 + (h * (3 * b1 + 9 * b2)) / 40;
  const r3 = -k * getMagnitude(u3, v3);
  const a3 = r3 * u3;
  const b3 = r3 * v3 - g;

  const u4 = u1 + (h * (44 * a1 - 168 * a2 + 160 * a3)) / 45;
  const v4 = v1 + (h * (44 * b1 - 168 * b2 + 160 * b3)) / 45;
  const r4 = -k * getMagnitude(u4, v4);
  const a4 = r4 * u4;
  const b4 = r4 * v4 - g;

  const u5 = u1 + (h * (19372 * a1 - 76080 * a2 + 64448 * a3 - 1908 * a4)) / 6561;
  const v5 = v1 + (h * (19372 * b1 - 76080 * b2 + 64448 * b3 - 1908 * b4)) / 6561;
  const r5 = -k * getMagnitude(u5, v5);
  const a5 = r5 * u5;
  const b5 = r5 * v5 - g;

  const u6 = u1 + (h * (477901 * a1 - 1806240 * a2 + 1495424 * a3 + 46746 * a4 - 45927 * a5)) / 167904;
  const v6 = v1 + (h * (477901 * b1 - 1806240 * b2 + 1495424 * b3 + 46746 * b4 - 45927 * b5)) / 167904;
  const r6 = -k * getMagnitude(u6, v6);
  const a6 = r6 * u6;
  const b6 = r6 * v6 - g;

  const deltaVx = h * combineVelocityStages(a1, a3, a4, a5, a6);
  const [vx, ux, vy] = [from.vx + deltaVx, u1 + deltaVx, v1 + h * combineVelocityStages(b1, b3, b4, b5, b6)];
  const x = from.x + h * (from.vx + h * combinePositionStages(a1, a3, a4, a5));
  const y = from.y + h * (v1 + h * combinePositionStages(b1, b3, b4, b5));

  // The error is relative to each component, so that a small horizontal drift is as accurate as the fall.
  const r7 = -k * getMagnitude(ux, vy);
  const errorX = h * combineErrorStages(a1, a3, a4, a5, a6, r7 * ux);
  const errorY = h * combineErrorStages(b1, b3, b4, b5, b6, r7 * vy - g);
  const error = Math.max(
    getRelativeError(errorX, u1, ux),
    getRelativeError(errorX, from.vx, vx),
    getRelativeError(errorY, v1, vy),
  );
  return { node: { t: from.t + h, x, y, vx, vy, ux }, error };
}

/** The method's weights for a position, applied to the accelerations directly. */
function combinePositionStages(s1: number, s3: number, s4: number, s5: number): number {
  return (12985 * s1 + 44800 * s3 + 18550 * s4 - 5103 * s5) / 142464;
}

function combineVelocityStages(s1: number, s3: number, s4: number, s5: number, s6: number): number {
  return (12985 * s1 + 64000 * s3 + 92750 * s4 - 45927 * s5 + 18656 * s6) / 142464;
}

/** The difference between the fifth-order and fourth-order slopes. */
function combineErrorStages(s1: number, s3: number, s4: number, s5: number, s6: number, s7: number): number {
  return (26341 * s1 - 90880 * s3 + 790230 * s4 - 1086939 * s5 + 895488 * s6 - 534240 * s7) / 21369600;
}

function getRelativeError(error: number, before: number, after: number): number {
  return Math.abs(error) / (Math.abs(before) + Math.abs(after) + 1e-150);
}
