import {
  computeClosedFormFallTime,
  stepClosedForm,
  hasClosedForm,
  computeVacuumFallTime,
} from './closed-form';
import { stepWithDrag, type Forces, type IntegrationNode } from './drag-step';
import { getRequiredItem } from '@/math/required-item';
import { findRoot } from '@/math/root-finding';
import { clamp, getMagnitude } from '@/math/vector';

const TOLERANCE = 1e-11;

/** Returns the state `h` seconds after `from`, for any `h` up to the next node. */
export function advanceNode(from: IntegrationNode, h: number, forces: Forces): IntegrationNode {
  return hasClosedForm(from, forces) ? stepClosedForm(from, h, forces) : stepWithDrag(from, h, forces).node;
}

/** Integrates a flight into `nodes`: first up to its apex, then down to a height. */
export class TrajectoryIntegrator {
  readonly nodes: IntegrationNode[];
  private readonly forces: Forces;
  private stepSeconds = Infinity;

  constructor(start: IntegrationNode, forces: Forces) {
    this.nodes = [start];
    this.forces = forces;
  }

  get lastNode(): IntegrationNode {
    return getRequiredItem(this.nodes, this.nodes.length - 1);
  }

  /** Returns false if the flight has no apex. */
  integrateToApex(): boolean {
    const { gravity, drag } = this.forces;
    if (this.lastNode.vy <= 0) return true;
    if (gravity === 0) return false;
    const vacuumTime = this.lastNode.vy / gravity;
    const apex =
      drag === 0
        ? advanceNode(this.lastNode, vacuumTime, this.forces)
        : this.integrateToRoot((candidate) => candidate.vy, vacuumTime);
    this.nodes.push({ ...(apex ?? this.lastNode), vy: 0 });
    return true;
  }

  /** Returns false if the flight never descends to `height`. */
  integrateToHeight(height: number): boolean {
    const { forces } = this;
    if (this.lastNode.y <= height) return true;
    const vacuumTime = computeVacuumFallTime(this.lastNode, this.lastNode.y - height, forces.gravity);
    let end = this.integrateToRoot((candidate) => candidate.y - height, vacuumTime);
    if (!end) {
      const time = computeClosedFormFallTime(this.lastNode, this.lastNode.y - height, forces);
      if (time === null) return false;
      end = stepClosedForm(this.lastNode, time, forces);
    }
    this.nodes.push({ ...end, y: height });
    return true;
  }

  /** Takes adaptive steps to the root of `getResidual`. Returns null if a closed form applies first. */
  private integrateToRoot(
    getResidual: (candidate: IntegrationNode) => number,
    expectedTime: number,
  ): IntegrationNode | null {
    const { forces, nodes } = this;
    const { gravity, drag } = forces;
    let from = this.lastNode;
    const responseRate = drag * getMagnitude(from.ux, from.vy) + Math.sqrt(drag * gravity);
    let h = Math.min(this.stepSeconds, 1.5 * expectedTime + 1e-100, 0.02 / responseRate);
    while (!hasClosedForm(from, forces)) {
      const { node, error } = stepWithDrag(from, h, forces);
      // No step size reduces a NaN error, so the loop would not terminate.
      if (Number.isNaN(error))
        throw new RangeError(`Integration error is NaN: t=${from.t}, gravity=${gravity}, drag=${drag}`);
      if (error <= TOLERANCE && getResidual(node) <= 0) {
        const start = from;
        const getNodeAfter = (time: number): IntegrationNode => stepWithDrag(start, time, forces).node;
        this.stepSeconds = h;
        return getNodeAfter(findRoot((time) => getResidual(getNodeAfter(time)), 0, h));
      }
      if (error <= TOLERANCE) nodes.push((from = node));
      // The error grows as h⁵. An eighth root needs only `sqrt`, and changes the step size conservatively.
      h *= clamp(0.93 * Math.sqrt(Math.sqrt(Math.sqrt(TOLERANCE / error))), 0.2, 3);
    }
    return null;
  }
}
