import type { Command, EmitEvent } from '@/engine/rules';
import { getSegment, getCurrentSpeed, updateTrack } from './track';
import { computeClearance, METEOR_IMPACT_LEAD_SECONDS, type DinoHazard, type DinoObstacle } from './obstacle';
import { isCrouched, getLeapHeight, moveRunner, applyCommand } from './runner';
import { getComboTimeFraction, recordObstaclePassed, collectAmber } from './scoring';
import { getNextObstacle, type DinoEvent, type DinoState, type CrashReason } from './state';

/** The time between an obstacle's two audio cues, and between the second cue and the move. */
export const CUE_INTERVAL_SECONDS = 0.25;
/** A hazard this far behind the runner's center can no longer collide with it. */
const PASS_MARGIN_METERS = 0.45;
/** Obstacles further ahead than this emit no events. */
const EVENT_LOOK_AHEAD_SECONDS = 1;

export function step(state: DinoState, commands: readonly Command[], emit: EmitEvent<DinoEvent>): void {
  const { runner, track } = state;
  state.tick++;
  updateRunner(state, commands, emit);
  updateTrack(track, runner.x);
  emitTrackEvents(state, emit);
  if (getComboTimeFraction(state) === 0) state.comboCount = 0;
  collectAmber(state, emit);
  const obstacle = getNextObstacle(state);
  if (obstacle) resolveObstacle(state, obstacle, emit);
}

function updateRunner(state: DinoState, commands: readonly Command[], emit: EmitEvent<DinoEvent>): void {
  const { runner, track } = state;
  const wasCrouched = isCrouched(runner);
  for (const command of commands) applyCommand(runner, command);
  if (!wasCrouched && isCrouched(runner)) emit({ type: 'duck' });
  const wasDiving = runner.isDiving;
  moveRunner(runner, track.parameters, getCurrentSpeed(track));
  if (runner.previous.y === 0 && runner.y > 0) {
    state.jumpPeakHeight = 0;
    emit({ type: 'jump' });
  }
  state.jumpPeakHeight = Math.max(state.jumpPeakHeight, runner.y);
  if (runner.previous.y > 0 && runner.y === 0) {
    state.lastEventTicks.landing = state.tick;
    if (wasDiving) state.stats.diveCount++;
    emit({ type: wasDiving ? 'diveLanding' : 'land' });
  }
}

function emitTrackEvents({ runner, track }: DinoState, emit: EmitEvent<DinoEvent>): void {
  const hasCrossed = (x: number): boolean => runner.previous.x < x && x <= runner.x;
  for (const { move, moveStartX, speed, hazards } of track.obstacles) {
    if (moveStartX - runner.x > EVENT_LOOK_AHEAD_SECONDS * speed) break;
    if (hasCrossed(moveStartX - 2 * CUE_INTERVAL_SECONDS * speed))
      emit({ type: 'cue', move, remainingBeatCount: 2 });
    if (hasCrossed(moveStartX - CUE_INTERVAL_SECONDS * speed))
      emit({ type: 'cue', move, remainingBeatCount: 1 });
    for (const { kind, x } of hazards)
      if (kind === 'meteor' && hasCrossed(x - METEOR_IMPACT_LEAD_SECONDS * speed))
        emit({ type: 'impact', position: { x, y: 0 } });
  }
  if (!track.isEndless) return;
  const segment = getSegment(track, runner.previous.x);
  if (hasCrossed(segment.duskX)) emit({ type: 'dusk' });
  if (hasCrossed(segment.endX)) emit({ type: 'dawn' });
}

function resolveObstacle(state: DinoState, obstacle: DinoObstacle, emit: EmitEvent<DinoEvent>): void {
  const { runner } = state;
  for (const hazard of obstacle.hazards) {
    const clearance = computeClearance(runner, hazard, obstacle.speed);
    if (obstacle.move !== 'duck' || !isCrouched(runner))
      obstacle.minClearance = Math.min(obstacle.minClearance, clearance);
    if (clearance > 0) continue;
    state.crash = { hazard: hazard.kind, reason: getCrashReason(state, obstacle, hazard) };
    emit({ type: 'crash' });
    return;
  }
  if (runner.previous.x < obstacle.x) obstacle.wasDucked = isCrouched(runner);
  if (obstacle.hazards.some(({ x, width }) => runner.x < x + width / 2 + PASS_MARGIN_METERS)) return;
  state.lastPassedX = obstacle.x;
  if (obstacle.move === 'duck') emit({ type: 'standUpCue' });
  recordObstaclePassed(state, obstacle, emit);
}

function getCrashReason(state: DinoState, { move, x }: DinoObstacle, hazard: DinoHazard): CrashReason {
  const { runner, track, jumpPeakHeight } = state;
  if (move === 'duck') return 'notDucking';
  if (move === 'stay') return 'notGrounded';
  if (hazard.y > 1) return 'tooHigh';
  const hasJustLanded = state.tick - state.lastEventTicks.landing < 6;
  if (runner.vy > 0 || (runner.y === 0 && !hasJustLanded && runner.x < x)) return 'late';
  return move === 'leap' && jumpPeakHeight < 0.85 * getLeapHeight(track.parameters) ? 'tooLow' : 'early';
}
