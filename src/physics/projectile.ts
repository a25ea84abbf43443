// The flight model of the lab and the cannonball game, in SI units and degrees, with y up.
import { advanceNode, TrajectoryIntegrator } from './trajectory-integrator';
import type { Forces, IntegrationNode } from './drag-step';
import { getRequiredItem } from '@/math/required-item';
import { fromPolar } from '@/math/trigonometry';
import { clamp, getMagnitude } from '@/math/vector';

/** The parameters of a shot from (0, `height`). The field names are the lab's link keys. */
export interface Launch {
  speed: number;
  angle: number;
  height: number;
  /** The flight ends when it descends through this height. */
  landing: number;
  gravity: number;
  /** 1 enables drag and wind. With 0, the fields below are ignored. */
  air: number;
  mass: number;
  diameter: number;
  cd: number;
  density: number;
  /** Positive is downrange. */
  wind: number;
}

export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
  ax: number;
  ay: number;
}

export interface FlightSample extends Motion {
  t: number;
}

/** A solved flight, as plain data. */
export interface Flight extends Forces {
  launch: Launch;
  nodes: IntegrationNode[];
  /** The sample at which it descends through the landing height, or null if it never does. */
  impact: FlightSample | null;
  /** The highest point, which may be the launch. Null if the flight rises indefinitely. */
  apex: FlightSample | null;
  /** Seconds until the impact or, without one, until the flight reaches the ground. */
  duration: number;
  /** The flight reaches neither. `duration` is then only a display span, and later times can be sampled. */
  isEndless: boolean;
}

/** Smaller speeds, gravities and drag constants count as 0, which keeps every result finite. */
const EPSILON = 1e-60;
const ENDLESS_DURATION_SECONDS = 10;
/** An apex this fraction below the landing height is treated as reaching it. */
const APEX_TOLERANCE = 1e-14;

export function computeFrontalArea(diameter: number): number {
  return (Math.PI * diameter * diameter) / 4;
}

function flushToZero(value: number): number {
  return Math.abs(value) < EPSILON ? 0 : value;
}

function computeForces({ gravity, air, density, cd, diameter, mass, wind }: Launch): Forces {
  const drag = air ? flushToZero((density * cd * computeFrontalArea(diameter)) / (2 * mass)) : 0;
  return { gravity: flushToZero(gravity), drag, wind: drag === 0 ? 0 : flushToZero(wind) };
}

function createSample(
  { t, x, y, vx, vy, ux }: IntegrationNode,
  launch: Launch,
  { drag, gravity }: Forces,
): FlightSample {
  const resistance = drag * getMagnitude(ux, vy);
  return { t, x, y: y + launch.height, vx, vy, ax: 0 - resistance * ux, ay: 0 - resistance * vy - gravity };
}

export function solveFlight(launch: Launch): Flight {
  const { speed, angle, height, landing } = launch;
  const forces = computeForces(launch);
  const velocity = fromPolar(speed, angle);
  const [vx, vy] = [flushToZero(velocity.x), flushToZero(velocity.y)];
  const integrator = new TrajectoryIntegrator({ t: 0, x: 0, y: 0, vx, vy, ux: vx - forces.wind }, forces);

  const apexNode = integrator.integrateToApex() ? integrator.lastNode : null;
  const isLevelForever = forces.gravity === 0 && vy === 0 && vx !== 0;
  const reachesLandingHeight = apexNode !== null && apexNode.y * (1 + APEX_TOLERANCE) >= landing - height;
  const endHeight = reachesLandingHeight ? landing : Math.min(0, height);
  const hasEnd = apexNode !== null && !isLevelForever && integrator.integrateToHeight(endHeight - height);
  return {
    ...forces,
    launch,
    nodes: integrator.nodes,
    impact:
      hasEnd && reachesLandingHeight
        ? { ...createSample(integrator.lastNode, launch, forces), y: landing }
        : null,
    apex: apexNode && createSample(apexNode, launch, forces),
    duration: hasEnd ? integrator.lastNode.t : ENDLESS_DURATION_SECONDS,
    isEndless: !hasEnd,
  };
}

/** Returns the motion at `time`, clamped to the flight, with the accuracy of the solution itself. */
export function sampleFlight(flight: Flight, time: number): FlightSample {
  const { nodes, impact } = flight;
  if (impact && time >= impact.t) return impact;
  const t = clamp(time, 0, flight.isEndless ? Infinity : flight.duration);
  let [low, high] = [0, nodes.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (getRequiredItem(nodes, middle).t <= t) low = middle;
    else high = middle - 1;
  }
  const node = getRequiredItem(nodes, low);
  return createSample({ ...advanceNode(node, t - node.t, flight), t }, flight.launch, flight);
}
