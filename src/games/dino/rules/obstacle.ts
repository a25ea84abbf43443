import { getMagnitude, type Vector } from '@/math/vector';
import {
  FAST_LAYOUT_MIN_SPEED,
  HAZARDS,
  OBSTACLES,
  type DinoHazardKind,
  type DinoMove,
  type ObstacleDefinition,
  type DinoObstacleName,
} from '../levels/obstacles';
import type { DinoParameters } from './parameters';
import { getHitBoxes, getHopSeconds, getLeapSeconds, type DinoRunner } from './runner';

/** How far the runner may overhang each edge of a pool without falling in. */
export const WATER_MARGIN_METERS = 0.28;
/** A meteor lands this long before the runner reaches it. */
export const METEOR_IMPACT_LEAD_SECONDS = 0.4;
const METEOR_FALL_SPEED = { x: 4, y: 9 };
const BOUNCE = { height: 1.35, halfPeriodSeconds: 0.3 };
const GROUND_MOVE_SECONDS = { duck: 0.58, stay: 0.34 };
/** `computeClearance` clamps its result to this. */
const MAX_CLEARANCE_METERS = 1;

/** `x` is the center and `y` the bottom of the hit box, at the moment when the runner reaches `x`. */
export interface DinoHazard extends Vector {
  kind: DinoHazardKind;
  width: number;
}

export interface DinoObstacle {
  name: DinoObstacleName;
  move: DinoMove;
  x: number;
  /** The runner's speed at this obstacle. */
  speed: number;
  /** The runner's x at the start and at the end of the safest move. */
  moveStartX: number;
  moveEndX: number;
  hazards: DinoHazard[];
  /** True for the track's first obstacle with this `move`. */
  showsHint: boolean;
  /** The minimum clearance so far, excluding ticks spent crouched at a duck obstacle. */
  minClearance: number;
  /** True if the runner was crouched on reaching `x`. */
  wasDucked: boolean;
}

export function getMoveSeconds(move: DinoMove, parameters: DinoParameters): number {
  if (move === 'hop') return getHopSeconds(parameters);
  return move === 'leap' ? getLeapSeconds(parameters) : GROUND_MOVE_SECONDS[move];
}

export function createObstacle(
  name: DinoObstacleName,
  x: number,
  speed: number,
  parameters: DinoParameters,
): DinoObstacle {
  const { move, layout, fastLayout = layout, waterSeconds = 0 }: ObstacleDefinition = OBSTACLES[name];
  const halfMoveLength = (getMoveSeconds(move, parameters) * speed) / 2;
  const hazards = (speed < FAST_LAYOUT_MIN_SPEED ? layout : fastLayout).map(([kind, offset = 0, y = 0]) => {
    const width = kind === 'water' ? waterSeconds * speed - 2 * WATER_MARGIN_METERS : HAZARDS[kind].width;
    return { kind, x: x + offset, y, width };
  });
  return {
    name,
    move,
    x,
    speed,
    moveStartX: x - halfMoveLength,
    moveEndX: x + halfMoveLength,
    hazards,
    showsHint: false,
    minClearance: MAX_CLEARANCE_METERS,
    wasDucked: false,
  };
}

/** Depends on `runnerX` instead of time, so that all runs of a seed see the same hazard motion. */
export function getHazardPosition(hazard: DinoHazard, speed: number, runnerX: number): Vector {
  const distanceAhead = hazard.x - runnerX;
  if (hazard.kind === 'meteor') {
    const secondsToImpact = Math.max(0, distanceAhead / speed - METEOR_IMPACT_LEAD_SECONDS);
    return { x: hazard.x + METEOR_FALL_SPEED.x * secondsToImpact, y: METEOR_FALL_SPEED.y * secondsToImpact };
  }
  const x = hazard.x + distanceAhead * HAZARDS[hazard.kind].approachSpeedFraction;
  if (hazard.kind !== 'bouncer') return { x, y: hazard.y };
  const halfPeriods = distanceAhead / speed / BOUNCE.halfPeriodSeconds;
  const apexOffset = halfPeriods - 2 * Math.round(halfPeriods / 2);
  return { x, y: BOUNCE.height * (1 - apexOffset * apexOffset) };
}

/** Returns the distance in meters between the hit boxes of `runner` and `hazard`: 0 if they collide. */
export function computeClearance(runner: DinoRunner, hazard: DinoHazard, speed: number): number {
  if (Math.abs(hazard.x - runner.x) > hazard.width / 2 + MAX_CLEARANCE_METERS) return MAX_CLEARANCE_METERS;
  const { x, y } = getHazardPosition(hazard, speed, runner.x);
  const [left, bottom] = [x - hazard.width / 2 - runner.x, y - runner.y];
  const top = bottom + HAZARDS[hazard.kind].height;
  let minClearance = MAX_CLEARANCE_METERS;
  for (const box of getHitBoxes(runner)) {
    const gapX = Math.max(0, left - box.x - box.width, box.x - left - hazard.width);
    const gapY = Math.max(0, bottom - box.y - box.height, box.y - top);
    minClearance = Math.min(minClearance, getMagnitude(gapX, gapY));
  }
  return minClearance;
}

export function isColliding(runner: DinoRunner, { hazards, speed }: DinoObstacle): boolean {
  return hazards.some((hazard) => computeClearance(runner, hazard, speed) === 0);
}
