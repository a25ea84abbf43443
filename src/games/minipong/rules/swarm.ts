// Swarm mode: the hoop catches the star and avoids the burrs. All other balls are only visual distraction.
import { getParameterValue } from '@/engine/parameters';
import { createRandom, pickRandomItem, type RandomState } from '@/engine/random';
import {
  TICK_SECONDS,
  TICKS_PER_SECOND,
  type Command,
  type EmitEvent,
  type RunOutcome,
  type RunConfig,
} from '@/engine/rules';
import { clamp, getDistance, getMagnitude, type Vector } from '@/math/vector';
import { MAX_AXIS_VALUE, MOVE_TO, STEER } from './commands';
import type { MinipongEvent } from './events';
import { ARENA_SIZE, createBallSet, computeBallPosition, type BallSet } from './ball-set';

/** The star or a burr. Before `activationTick` it is drawn as a warning and does not collide. */
export interface SpecialBall {
  ballIndex: number;
  activationTick: number;
}

interface Hoop extends Vector {
  previous: Vector;
  axes: Vector;
  target: Vector | null;
}

export interface SwarmState {
  mode: 'swarm';
  tick: number;
  random: RandomState;
  outcome: RunOutcome;
  score: number;
  ballSet: BallSet;
  hoop: Hoop;
  star: SpecialBall;
  burrs: SpecialBall[];
  catchCount: number;
  combo: number;
  /** The tick on which the run ends. Each sting reduces it. */
  endTick: number;
  /** Set by a sting, so that one contact with a burr counts once. */
  invulnerableUntilTick: number;
}

export const TIME_LIMIT_SECONDS = 60;
export const STING_PENALTY_SECONDS = 2;
export const HOOP_RADIUS = 32;
export const STAR_DELAY_TICKS = 0.3 * TICKS_PER_SECOND;
export const BURR_DELAY_TICKS = 1.5 * TICKS_PER_SECOND;
export const HOOP_SPEED = 560;
/** Distances from the hoop's center. Compared with the sprites, both favor the player. */
export const COLLISION_RADII = { star: HOOP_RADIUS + 18, burr: HOOP_RADIUS + 4 };
const INVULNERABILITY_TICKS = 1.5 * TICKS_PER_SECOND;
const COUNTDOWN_SECONDS = 10;
/** Special balls are chosen from the lowest indices, which are drawn on top. */
const SPECIAL_BALL_POOL_SIZE = 20;
const CATCHES_PER_BURR = 8;
const MAX_BURRS = 5;
const MAX_COMBO = 5;
const STAR_POINTS = 10;

export function createSwarmState({ seed, parameters }: RunConfig): SwarmState {
  const random = createRandom(seed);
  const ballSet = createBallSet(
    random,
    getParameterValue(parameters, 'balls'),
    getParameterValue(parameters, 'ballSpeed'),
  );
  const start = { x: ARENA_SIZE.width / 2, y: ARENA_SIZE.height - 70 };
  return {
    mode: 'swarm',
    tick: 0,
    random,
    outcome: 'playing',
    score: 0,
    ballSet,
    hoop: { ...start, previous: start, axes: { x: 0, y: 0 }, target: null },
    star: { ballIndex: 0, activationTick: 0 },
    burrs: ballSet.count > 1 ? [{ ballIndex: 1, activationTick: BURR_DELAY_TICKS }] : [],
    catchCount: 0,
    combo: 0,
    endTick: TIME_LIMIT_SECONDS * TICKS_PER_SECOND,
    invulnerableUntilTick: 0,
  };
}

export function getRemainingSeconds({ endTick, tick }: SwarmState): number {
  return Math.max(0, Math.ceil((endTick - tick) / TICKS_PER_SECOND));
}

export function clampToArena(x: number, y: number): Vector {
  const margin = HOOP_RADIUS;
  return { x: clamp(x, margin, ARENA_SIZE.width - margin), y: clamp(y, margin, ARENA_SIZE.height - margin) };
}

function moveHoop(hoop: Hoop, commands: readonly Command[]): void {
  const clampAxis = (value: number): number => clamp(value, -MAX_AXIS_VALUE, MAX_AXIS_VALUE);
  for (const [commandType, , x = 0, y = 0] of commands) {
    if (commandType === STEER)
      Object.assign(hoop, { axes: { x: clampAxis(x), y: clampAxis(y) }, target: null });
    if (commandType === MOVE_TO) Object.assign(hoop, { axes: { x: 0, y: 0 }, target: clampToArena(x, y) });
  }
  const { x, y, target, axes } = hoop;
  const maxStep = HOOP_SPEED * TICK_SECONDS;
  const direction = target
    ? { x: (target.x - x) / maxStep, y: (target.y - y) / maxStep }
    : { x: axes.x / MAX_AXIS_VALUE, y: axes.y / MAX_AXIS_VALUE };
  const scale = maxStep / Math.max(1, getMagnitude(direction.x, direction.y));
  Object.assign(hoop, { previous: { x, y } }, clampToArena(x + direction.x * scale, y + direction.y * scale));
}

/** Returns a random ball in the pool that is neither the star nor a burr, if there is one. */
function pickUnusedBallIndex({ ballSet, star, burrs, random }: SwarmState): number | undefined {
  const usedIndices = [star, ...burrs].map(({ ballIndex }) => ballIndex);
  const poolIndices = Array.from(
    { length: Math.min(SPECIAL_BALL_POOL_SIZE, ballSet.count) },
    (_, ballIndex) => ballIndex,
  );
  const unusedIndices = poolIndices.filter((ballIndex) => !usedIndices.includes(ballIndex));
  return unusedIndices.length > 0 ? pickRandomItem(random, unusedIndices) : undefined;
}

function catchStar(state: SwarmState, position: Vector, emit: EmitEvent<MinipongEvent>): void {
  state.catchCount++;
  state.combo = Math.min(MAX_COMBO, state.combo + 1);
  const points = STAR_POINTS * state.combo;
  state.score += points;
  state.star = {
    ballIndex: pickUnusedBallIndex(state) ?? state.star.ballIndex,
    activationTick: state.tick + STAR_DELAY_TICKS,
  };
  const isBurrDue = state.catchCount % CATCHES_PER_BURR === 0 && state.burrs.length < MAX_BURRS;
  const ballIndex = isBurrDue ? pickUnusedBallIndex(state) : undefined;
  if (ballIndex !== undefined) state.burrs.push({ ballIndex, activationTick: state.tick + BURR_DELAY_TICKS });
  emit({ type: 'star', position, points, combo: state.combo });
}

export function stepSwarm(
  state: SwarmState,
  commands: readonly Command[],
  emit: EmitEvent<MinipongEvent>,
): void {
  const { hoop, ballSet, tick } = state;
  const previousSeconds = getRemainingSeconds({ ...state, tick: tick - 1 });
  const getPosition = ({ ballIndex }: SpecialBall): Vector =>
    computeBallPosition(ballSet, ballIndex, tick * TICK_SECONDS);
  const isTouchingHoop = (specialBall: SpecialBall, radius: number): boolean =>
    tick >= specialBall.activationTick && getDistance(getPosition(specialBall), hoop) < radius;
  moveHoop(hoop, commands);
  if (isTouchingHoop(state.star, COLLISION_RADII.star)) catchStar(state, getPosition(state.star), emit);
  const burr =
    tick >= state.invulnerableUntilTick &&
    state.burrs.find((specialBall) => isTouchingHoop(specialBall, COLLISION_RADII.burr));
  if (burr) {
    state.endTick -= STING_PENALTY_SECONDS * TICKS_PER_SECOND;
    state.invulnerableUntilTick = tick + INVULNERABILITY_TICKS;
    state.combo = 0;
    emit({ type: 'sting', position: getPosition(burr) });
  }
  const remainingSeconds = getRemainingSeconds(state);
  if (remainingSeconds === 0) state.outcome = state.catchCount > 0 ? 'won' : 'lost';
  else if (remainingSeconds < previousSeconds && remainingSeconds <= COUNTDOWN_SECONDS)
    emit({ type: 'countdown', position: getPosition(state.star) });
}
