// Generates the track one segment at a time, independently of player input.
import {
  nextFloatInRange,
  createRandom,
  pickRandomItem,
  nextIntegerInRange,
  type RandomState,
} from '@/engine/random';
import { getRequiredItem } from '@/math/required-item';
import { lerp, type Vector } from '@/math/vector';
import { AMBER_PLACEMENTS, OBSTACLES, type AmberPlacement, type DinoMove } from '../levels/obstacles';
import {
  CLASSIC_PATTERNS,
  COMMON_PATTERNS,
  LANDS,
  LAND_PATTERNS,
  type DinoLand,
  type ObstaclePattern,
} from '../levels/patterns';
import { createObstacle, getMoveSeconds, type DinoObstacle } from './obstacle';
import type { DinoParameters } from './parameters';

/**
 * Speed rises between patterns in imperceptible steps, from `runSpeed` at level 0 to double at this level.
 */
export const MAX_SPEED_LEVEL = 20;
const DAY_SECONDS = 22;
const NIGHT_SECONDS = 12;
const INITIAL_GAP_SECONDS = 1.6;
/** Obstacle-free time before and after each dusk and dawn. */
const TRANSITION_GAP_SECONDS = 0.6;
/** Keeps obstacles apart when the parameters make a jump very short. */
const MIN_MOVE_SECONDS = 0.3;
const LOOK_AHEAD_METERS = 40;
const LOOK_BEHIND_METERS = 8;

/** One day and one night in one land. */
interface TrackSegment {
  index: number;
  land: DinoLand;
  startX: number;
  duskX: number;
  endX: number;
}

export interface Track {
  isEndless: boolean;
  parameters: DinoParameters;
  random: RandomState;
  /** The generated length: `endX` in meters, `durationSeconds` in running time. */
  endX: number;
  durationSeconds: number;
  segments: TrackSegment[];
  speedChanges: { startX: number; speed: number }[];
  obstacles: DinoObstacle[];
  ambers: Vector[];
  introducedMoves: DinoMove[];
}

export function createEmptyTrack(isEndless: boolean, parameters: DinoParameters, seed: number): Track {
  return {
    isEndless,
    parameters,
    random: createRandom(seed),
    speedChanges: [{ startX: 0, speed: parameters.runSpeed }],
    endX: 0,
    durationSeconds: 0,
    segments: [],
    obstacles: [],
    ambers: [],
    introducedMoves: [],
  };
}

/**
 * Generates the track up to `LOOK_AHEAD_METERS` past `runnerX`, and discards what is off screen behind it.
 */
export function updateTrack(track: Track, runnerX: number): void {
  const minX = runnerX - LOOK_BEHIND_METERS;
  while (track.endX < runnerX + LOOK_AHEAD_METERS) appendSegment(track);
  if (getRequiredItem(track.segments, 0).endX < minX) track.segments.shift();
  if ((track.obstacles[0]?.moveEndX ?? Infinity) < minX) track.obstacles.shift();
  if ((track.ambers[0]?.x ?? Infinity) < minX) track.ambers.shift();
  if ((track.speedChanges[1]?.startX ?? Infinity) <= runnerX) track.speedChanges.shift();
}

export function getCurrentSpeed(track: Track): number {
  return getRequiredItem(track.speedChanges, 0).speed;
}

export function computeSpeed({ runSpeed }: DinoParameters, speedLevel: number): number {
  return runSpeed * (1 + speedLevel / MAX_SPEED_LEVEL);
}

export function getSegment(track: Track, x: number): TrackSegment {
  return (
    track.segments.find((segment) => x < segment.endX) ??
    getRequiredItem(track.segments, track.segments.length - 1)
  );
}

export function getLand(segmentIndex: number): DinoLand {
  return getRequiredItem(LANDS, segmentIndex % LANDS.length);
}

/** Appends the minimum gap for `speedLevel` plus `extraGapSeconds`, then `pattern`. */
export function appendPattern(
  track: Track,
  pattern: ObstaclePattern,
  speedLevel: number,
  extraGapSeconds: number,
): void {
  const speedFraction = speedLevel / MAX_SPEED_LEVEL;
  const speed = computeSpeed(track.parameters, speedLevel);
  if (speed !== getEndSpeed(track)) track.speedChanges.push({ startX: track.endX, speed });
  appendGap(track, lerp(1, 0.3, speedFraction) + extraGapSeconds);
  let x = track.endX;
  for (const item of pattern) {
    if (typeof item === 'number') appendGap(track, item * lerp(1.6, 0.8, speedFraction));
    else if (isAmberPlacement(item))
      track.ambers.push({ x: x + AMBER_PLACEMENTS[item].offsetSeconds * speed, y: AMBER_PLACEMENTS[item].y });
    else {
      const halfMoveSeconds =
        Math.max(getMoveSeconds(OBSTACLES[item].move, track.parameters), MIN_MOVE_SECONDS) / 2;
      appendGap(track, halfMoveSeconds);
      x = track.endX;
      appendObstacle(track, createObstacle(item, x, speed, track.parameters));
      appendGap(track, halfMoveSeconds);
    }
  }
}

function appendObstacle(track: Track, obstacle: DinoObstacle): void {
  obstacle.showsHint = !track.introducedMoves.includes(obstacle.move);
  if (obstacle.showsHint) track.introducedMoves.push(obstacle.move);
  track.obstacles.push(obstacle);
}

function isAmberPlacement(item: string): item is AmberPlacement {
  return item in AMBER_PLACEMENTS;
}

function getEndSpeed({ speedChanges }: Track): number {
  return getRequiredItem(speedChanges, speedChanges.length - 1).speed;
}

function appendGap(track: Track, seconds: number): void {
  track.endX += seconds * getEndSpeed(track);
  track.durationSeconds += seconds;
}

/** Reaches half of `MAX_SPEED_LEVEL` at 80 seconds, and the maximum at 240. */
function getSpeedLevel(seconds: number): number {
  return Math.min(MAX_SPEED_LEVEL, Math.floor(Math.min(seconds / 8, 5 + seconds / 16)));
}

function appendSegment(track: Track): void {
  const index = (track.segments.at(-1)?.index ?? -1) + 1;
  const startX = track.endX;
  if (index === 0) appendGap(track, INITIAL_GAP_SECONDS);
  if (!track.isEndless) {
    appendPatterns(track, DAY_SECONDS, () => pickRandomItem(track.random, CLASSIC_PATTERNS));
    track.segments.push({ index, land: 'desert', startX, duskX: track.endX, endX: track.endX });
    return;
  }
  const pickPattern = createPatternPicker(track.random, index);
  const appendDayOrNight = (seconds: number): number => {
    appendGap(track, TRANSITION_GAP_SECONDS);
    appendPatterns(track, seconds, pickPattern);
    appendGap(track, TRANSITION_GAP_SECONDS);
    return track.endX;
  };
  const duskX = appendDayOrNight(DAY_SECONDS);
  track.segments.push({ index, land: getLand(index), startX, duskX, endX: appendDayOrNight(NIGHT_SECONDS) });
}

function appendPatterns(track: Track, seconds: number, pickPattern: () => ObstaclePattern): void {
  const endSeconds = track.durationSeconds + seconds;
  while (track.durationSeconds < endSeconds) {
    const speedLevel = track.isEndless ? getSpeedLevel(track.durationSeconds) : 0;
    // The random gap prevents surviving by jumping at a fixed period.
    appendPattern(
      track,
      pickPattern(),
      speedLevel,
      nextFloatInRange(track.random, 0, track.isEndless ? 0.35 : 0.7),
    );
  }
}

/**
 * Samples a land's patterns without replacement: roughly easiest first on the first visit, then uniformly.
 */
function createPatternPicker(random: RandomState, segmentIndex: number): () => ObstaclePattern {
  const landPatterns = LAND_PATTERNS[getLand(segmentIndex)];
  const isFirstVisit = segmentIndex < LANDS.length;
  let remainingPatterns: ObstaclePattern[] = [];
  let pickCount = 0;
  return () => {
    if (remainingPatterns.length === 0)
      remainingPatterns = pickCount === 0 ? [...landPatterns] : landPatterns.slice(3);
    pickCount++;
    if (segmentIndex > 1 && pickCount % 4 === 0) return pickRandomItem(random, COMMON_PATTERNS);
    const candidateCount = isFirstVisit
      ? Math.min(pickCount, 4, remainingPatterns.length)
      : remainingPatterns.length;
    return getRequiredItem(remainingPatterns.splice(nextIntegerInRange(random, 0, candidateCount - 1), 1), 0);
  };
}
