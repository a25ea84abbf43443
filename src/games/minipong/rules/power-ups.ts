// Falling gifts, their power-ups, and paper planes, which also assist with the last bricks.
import { TICK_SECONDS, TICKS_PER_SECOND, type EmitEvent } from '@/engine/rules';
import { moveTowards, clamp, getDistance } from '@/math/vector';
import { POWER_UPS, type BricksPowerUp } from '../levels/brick-types';
import { createBall, isAwaitingServe, normalizeVelocity, rotateVelocity } from './ball';
import { findBricksNear, hitBrick, isBreakable } from './brick-grid';
import type { BricksState, PaperPlane } from './bricks-state';
import { copyPosition, type MinipongEvent } from './events';
import { getBallSpeed } from './court';
import { getBoxCenter, getBoxCenterX } from '@/math/box';

/** The duration of each power-up. Multiball is instantaneous. */
export const POWER_UP_SECONDS: Readonly<Record<BricksPowerUp, number>> = {
  multiball: 0,
  wide: 16,
  slow: 10,
  fireball: 7,
  planes: 7,
  net: 12,
};
export const GIFT_RADIUS = 19;
export const GIFT_SPEED = 170;
const PLANE_SPEED = 620;
const MAX_BALLS = 9;
const WIDE_PADDLE_SCALE = 1.5;
const SLOW_BALL_SCALE = 0.68;
const PLANE_INTERVAL_TICKS = 70;
/**
 * An assist plane launches after a delay without brick damage, shorter when at most `endgameBrickCount`
 * bricks remain.
 */
const ASSIST = { endgameBrickCount: 3, endgameDelaySeconds: 4, delaySeconds: 14 };

export function createPowerUpTimers(): Record<BricksPowerUp, number> {
  return { multiball: 0, wide: 0, slow: 0, fireball: 0, planes: 0, net: 0 };
}

function splitBalls(state: BricksState): void {
  const clones = state.balls.flatMap((ball) =>
    [-0.45, 0.45].map((radians) => {
      const clone = { ...createBall(ball.x, ball.y), vx: ball.vx, vy: ball.vy };
      rotateVelocity(clone, radians);
      normalizeVelocity(clone, getBallSpeed(state));
      return clone;
    }),
  );
  state.balls = [...state.balls, ...clones].slice(0, MAX_BALLS);
}

export function updateGifts(state: BricksState, emit: EmitEvent<MinipongEvent>): void {
  const [paddle] = state.paddles;
  state.gifts = state.gifts.filter((gift) => {
    gift.y += GIFT_SPEED * TICK_SECONDS;
    const isAbovePaddle = Math.abs(gift.x - getBoxCenterX(paddle)) < paddle.width / 2 + GIFT_RADIUS;
    if (!isAbovePaddle || gift.y + GIFT_RADIUS < paddle.y) return gift.y < paddle.y + paddle.height;
    const { powerUp } = gift;
    state.powerUpTicks[powerUp] = POWER_UP_SECONDS[powerUp] * TICKS_PER_SECOND;
    if (powerUp === 'multiball') splitBalls(state);
    emit({ type: 'powerUp', position: copyPosition(gift), powerUp });
    return false;
  });
}

/** The paddle grows only while no ball is level with it, so that it never overlaps one. */
function resizePaddle({ paddles: [paddle], paddleWidth, powerUpTicks, balls, court }: BricksState): void {
  const width = moveTowards(paddle.width, paddleWidth * (powerUpTicks.wide > 0 ? WIDE_PADDLE_SCALE : 1), 2);
  if (width > paddle.width && balls.some((ball) => ball.y + ball.radius > paddle.y)) return;
  paddle.x = clamp(getBoxCenterX(paddle) - width / 2, court.x, court.x + court.width - width);
  paddle.width = width;
}

export function applyPowerUps(state: BricksState): void {
  const { powerUpTicks } = state;
  const [paddle] = state.paddles;
  if (powerUpTicks.planes > 0 && powerUpTicks.planes % PLANE_INTERVAL_TICKS === 0) {
    for (const x of [paddle.x + 12, paddle.x + paddle.width - 12])
      state.planes.push({ x, y: paddle.y, target: null });
  }
  state.speedMultiplier = moveTowards(
    state.speedMultiplier,
    state.baseSpeedMultiplier * (powerUpTicks.slow > 0 ? SLOW_BALL_SCALE : 1),
    TICK_SECONDS / 2,
  );
  resizePaddle(state);
  for (const powerUp of POWER_UPS) powerUpTicks[powerUp] = Math.max(0, powerUpTicks[powerUp] - 1);
}

/** Returns the time until an assist plane launches, unless a brick is damaged first. */
export function getSecondsUntilAssist({ remainingBrickCount, tick, lastDamageTick }: BricksState): number {
  return (
    (remainingBrickCount <= ASSIST.endgameBrickCount ? ASSIST.endgameDelaySeconds : ASSIST.delaySeconds) -
    (tick - lastDamageTick) * TICK_SECONDS
  );
}

export function launchAssistPlaneIfDue(state: BricksState, emit: EmitEvent<MinipongEvent>): void {
  if (state.balls.some(isAwaitingServe)) state.lastDamageTick = state.tick;
  const brick = getSecondsUntilAssist(state) <= 0 && state.grid.findLast(isBreakable);
  if (!brick) return;
  const position = getBoxCenter(state.paddles[0]);
  state.planes.push({ ...position, target: getBoxCenter(brick) });
  state.lastDamageTick = state.tick;
  emit({ type: 'assist', position });
}

/** Returns true if `plane` is still in flight. An assist plane collides only with its target. */
function updatePlane(state: BricksState, plane: PaperPlane, emit: EmitEvent<MinipongEvent>): boolean {
  const destination = plane.target ?? { x: plane.x, y: state.court.y };
  const fraction = Math.min(1, (PLANE_SPEED * TICK_SECONDS) / getDistance(plane, destination));
  plane.x += (destination.x - plane.x) * fraction;
  plane.y += (destination.y - plane.y) * fraction;
  const [brick] = plane.target && fraction < 1 ? [] : findBricksNear(state.grid, plane, 0);
  if (brick) hitBrick(state, brick, plane.target ? 'heavy' : 'normal', emit);
  return !brick && fraction < 1;
}

export function updatePlanes(state: BricksState, emit: EmitEvent<MinipongEvent>): void {
  state.planes = state.planes.filter((plane) => updatePlane(state, plane, emit));
}
