// Simulates one ball and one wall under two collision tests. The overlap test is faulty on purpose; no game
// uses it.
import {
  resolveValues,
  getParameterValue,
  type ParameterDefinition,
  type ParameterValues,
} from '@/engine/parameters';
import { moveSwept, type MovingCircle } from '@/physics/swept-move';
import { reflectVelocity } from '@/physics/swept-collision';
import type { Box } from '@/math/vector';

export const COLLISION_PARAMETERS: readonly ParameterDefinition[] = [
  { key: 'ballSpeed', unit: 'px/s', min: 100, max: 4000, step: 10, default: 600 },
  { key: 'thickness', unit: 'px', min: 1, max: 80, step: 1, default: 20 },
  { key: 'tickRate', unit: 'Hz', min: 10, max: 144, step: 1, default: 30 },
  { key: 'bounce', unit: '%', min: 50, max: 100, step: 5, default: 100 },
];

export const WORLD_SIZE = { width: 360, height: 260 } as const;
export const BALL_RADIUS = 8;
const WALL_X = 200;
/** An offset from round numbers, so that no tick ends with the ball exactly touching the wall. */
const CONTACT_EPSILON = 0.003;
const START_X = 20 + CONTACT_EPSILON;
/** A run ends at this distance from the wall, or after `MAX_OVERLAP_TICKS` consecutive ticks inside it. */
const EXIT_DISTANCE = 90;
const MAX_OVERLAP_TICKS = 10;

interface CollisionSample {
  x: number;
  hasCollided: boolean;
}

export interface CollisionRun {
  samples: CollisionSample[];
  outcome: 'bounced' | 'tunneled' | 'stuck';
}

/** Advances `ball` by `seconds`. Returns true if it collided with `wall`. */
type CollisionStep = (ball: MovingCircle, seconds: number, wall: Box, restitution: number) => boolean;

function overlaps({ x, radius }: MovingCircle, wall: Box): boolean {
  return x + radius > wall.x && x - radius < wall.x + wall.width;
}

export const stepWithOverlapTest: CollisionStep = (ball, seconds, wall, restitution) => {
  ball.x += ball.vx * seconds;
  const hasCollided = overlaps(ball, wall);
  if (hasCollided) ball.vx *= -restitution;
  return hasCollided;
};

export const stepWithSweptTest: CollisionStep = (ball, seconds, wall, restitution) => {
  const previousVx = ball.vx;
  moveSwept(ball, seconds, [wall], (normal) => {
    ball.vx = reflectVelocity({ x: ball.vx, y: ball.vy }, normal, restitution).x;
  });
  return ball.vx !== previousVx;
};

export function createWall(values: ParameterValues): Box {
  return { x: WALL_X, y: 0, width: getParameterValue(values, 'thickness'), height: WORLD_SIZE.height };
}

/** With `isWorstCase`, the ball starts so that one tick ends just before the wall. */
export function simulateCollision(
  stepBall: CollisionStep,
  providedValues: ParameterValues,
  isWorstCase = false,
): CollisionRun {
  const values = resolveValues(COLLISION_PARAMETERS, providedValues);
  const wall = createWall(values);
  const [speed, seconds] = [
    getParameterValue(values, 'ballSpeed'),
    1 / getParameterValue(values, 'tickRate'),
  ];
  const startOffset = isWorstCase
    ? (WALL_X - BALL_RADIUS - CONTACT_EPSILON - START_X) % (speed * seconds)
    : 0;
  const ball = { x: START_X + startOffset, y: WORLD_SIZE.height / 2, radius: BALL_RADIUS, vx: speed, vy: 0 };
  const samples = [{ x: ball.x, hasCollided: false }];
  for (
    let overlapTicks = 0;
    overlapTicks < MAX_OVERLAP_TICKS;
    overlapTicks = overlaps(ball, wall) ? overlapTicks + 1 : 0
  ) {
    const hasCollided = stepBall(ball, seconds, wall, getParameterValue(values, 'bounce') / 100);
    samples.push({ x: ball.x, hasCollided });
    if (ball.x > wall.x + wall.width + EXIT_DISTANCE / 2) return { samples, outcome: 'tunneled' };
    if (ball.vx < 0 && ball.x < wall.x - EXIT_DISTANCE) return { samples, outcome: 'bounced' };
  }
  return { samples, outcome: 'stuck' };
}
