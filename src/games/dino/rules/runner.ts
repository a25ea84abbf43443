// The runner's physics, in meters with y up. Its x is the distance run.
import { TICK_SECONDS, type Command } from '@/engine/rules';
import type { Box, Vector } from '@/math/vector';
import type { DinoParameters } from './parameters';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from './commands';

/** A jump pressed up to 100 ms before landing starts on landing. */
const JUMP_BUFFER_TICKS = 12;
/**
 * Releasing jump takes effect only once `vy` is down to this fraction of `jumpSpeed`, so that all taps give
 * the same hop. `vy` is then capped at `JUMP_CUT_SPEED_FRACTION` of `jumpSpeed`.
 */
const JUMP_CUT_THRESHOLD = 0.7;
const JUMP_CUT_SPEED_FRACTION = 0.45;
const DIVE_GRAVITY_MULTIPLIER = 3;
const DIVE_SPEED_FRACTION = 0.3;

/** The snout, tail, crest and toes lie outside these. */
const UPRIGHT_HIT_BOXES: readonly Box[] = [
  { x: -0.14, y: 0.06, width: 0.3, height: 0.52 },
  { x: 0.02, y: 0.58, width: 0.36, height: 0.22 },
];
const CROUCHED_HIT_BOXES: readonly Box[] = [{ x: -0.14, y: 0.06, width: 0.3, height: 0.34 }];

export interface DinoRunner {
  x: number;
  y: number;
  /** The position at the previous tick, for interpolation. */
  previous: Vector;
  vy: number;
  isJumpHeld: boolean;
  isDuckHeld: boolean;
  isDiving: boolean;
  /** Ticks until the buffered jump press expires. */
  jumpBufferTicks: number;
}

export function createRunner(): DinoRunner {
  return {
    x: 0,
    y: 0,
    previous: { x: 0, y: 0 },
    vy: 0,
    isJumpHeld: false,
    isDuckHeld: false,
    isDiving: false,
    jumpBufferTicks: 0,
  };
}

export function applyCommand(runner: DinoRunner, [commandType]: Command): void {
  if (commandType === JUMP[0]) {
    runner.isJumpHeld = true;
    runner.jumpBufferTicks = JUMP_BUFFER_TICKS + 1;
  } else if (commandType === RELEASE_JUMP[0]) runner.isJumpHeld = false;
  else if (commandType === DUCK[0] || commandType === RELEASE_DUCK[0]) {
    runner.isDuckHeld = commandType === DUCK[0];
    runner.isDiving = runner.isDuckHeld && runner.y > 0;
  }
}

/** Advances `runner` by one tick. A jump takes priority over a held duck, so that key presses may overlap. */
export function moveRunner(runner: DinoRunner, parameters: DinoParameters, speed: number): void {
  const { jumpSpeed } = parameters;
  runner.previous.x = runner.x;
  runner.previous.y = runner.y;
  runner.x += speed * TICK_SECONDS;
  if (runner.y === 0 && runner.jumpBufferTicks > 0) {
    runner.vy = jumpSpeed;
    runner.jumpBufferTicks = 0;
  }
  if (runner.jumpBufferTicks > 0) runner.jumpBufferTicks--;
  if (runner.y === 0 && runner.vy === 0) return;

  if (runner.isDiving) runner.vy = Math.min(runner.vy, -DIVE_SPEED_FRACTION * jumpSpeed);
  else if (!runner.isJumpHeld && runner.vy <= JUMP_CUT_THRESHOLD * jumpSpeed + 1e-9)
    runner.vy = Math.min(runner.vy, JUMP_CUT_SPEED_FRACTION * jumpSpeed);
  const gravity = parameters.gravity * (runner.isDiving ? DIVE_GRAVITY_MULTIPLIER : 1);
  runner.y += (runner.vy - (gravity * TICK_SECONDS) / 2) * TICK_SECONDS;
  runner.vy -= gravity * TICK_SECONDS;
  if (runner.y > 1e-9) return;
  runner.y = 0;
  runner.vy = 0;
  runner.isDiving = false;
}

export function isCrouched(runner: DinoRunner): boolean {
  return runner.isDiving || (runner.isDuckHeld && runner.y === 0);
}

/** Returns boxes relative to the point between the feet. */
export function getHitBoxes(runner: DinoRunner): readonly Box[] {
  return isCrouched(runner) ? CROUCHED_HIT_BOXES : UPRIGHT_HIT_BOXES;
}

export function getLeapHeight({ jumpSpeed, gravity }: DinoParameters): number {
  return (jumpSpeed * jumpSpeed) / (2 * gravity);
}

export function getLeapSeconds({ jumpSpeed, gravity }: DinoParameters): number {
  return (2 * jumpSpeed) / gravity;
}

export function getHopSeconds({ jumpSpeed, gravity }: DinoParameters): number {
  const riseFactor = 1 - JUMP_CUT_THRESHOLD + JUMP_CUT_SPEED_FRACTION;
  const fallFactor = Math.sqrt(
    1 - JUMP_CUT_THRESHOLD * JUMP_CUT_THRESHOLD + JUMP_CUT_SPEED_FRACTION * JUMP_CUT_SPEED_FRACTION,
  );
  return ((riseFactor + fallFactor) * jumpSpeed) / gravity;
}
