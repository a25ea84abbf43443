import { TICKS_PER_SECOND, type Command } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import { moveTowards } from '@/math/vector';
import { decodeAim, FIRE, USE_ABILITY, WIND_UP } from './commands';
import type { SlingshotAim } from './parameters';
import { removePiece, stepPhysics, type SlingshotStepContext } from './damage';
import { activateAbility, getProjectiles, launchProjectile, updateFlight } from './flight';
import type { SlingshotPiece } from './entities';
import { getChickens, getRemainingAmmo, REST_TICKS, type SlingshotState } from './state';

export const UNUSED_SHOT_POINTS = 1000;
export const WIND_UP_TICKS = 0.9 * TICKS_PER_SECOND;
export const RELOAD_TICKS = 0.6 * TICKS_PER_SECOND;
/** Limits a turn to 8 s, including the reload. */
const MAX_FLIGHT_TICKS = 8 * TICKS_PER_SECOND - RELOAD_TICKS;
/** The simulation continues for this long after the last chicken is destroyed. */
const VICTORY_DELAY_TICKS = 1.6 * TICKS_PER_SECOND;
const REST_THRESHOLD = { speed: 0.25, angularVelocity: 0.12 };
/** The camera zooms in once the projectile passes `minX`, if it is below `maxY` or has hit something. */
const ZOOM_IN = { minX: 7, maxY: 11, durationTicks: 0.9 * TICKS_PER_SECOND };

export function stepTurn(stepContext: SlingshotStepContext, commands: readonly Command[]): void {
  const { state } = stepContext;
  const { elapsedTicks } = state;
  for (const command of commands) applyCommand(stepContext, command);
  if (state.windUpAim && elapsedTicks.inPhase >= WIND_UP_TICKS) fireShot(stepContext, state.windUpAim);
  // Physics is skipped at rest, so that a shot's result does not depend on the time spent aiming.
  if (state.phase === 'flying' || elapsedTicks.atRest < REST_TICKS) {
    updateFlight(stepContext, stepPhysics(stepContext));
    elapsedTicks.atRest =
      state.explosions.length > 0 || state.pieces.some(isMoving) ? 0 : elapsedTicks.atRest + 1;
  }
  elapsedTicks.inPhase++;
  updateCamera(state);
  updatePhaseAndOutcome(stepContext);
}

function applyCommand(stepContext: SlingshotStepContext, command: Command): void {
  const { state } = stepContext;
  const [commandType] = command;
  if (commandType === USE_ABILITY) activateAbility(stepContext);
  if (state.phase !== 'aiming' || state.elapsedTicks.sinceCleared > 0) return;
  if (commandType === FIRE) fireShot(stepContext, decodeAim(command));
  if (commandType === WIND_UP) {
    setPhase(state, 'winding');
    state.windUpAim = decodeAim(command);
    stepContext.emit({ type: 'windUp', aim: state.windUpAim });
  }
}

function fireShot(stepContext: SlingshotStepContext, aim: SlingshotAim): void {
  setPhase(stepContext.state, 'flying');
  launchProjectile(stepContext, aim);
}

function setPhase(state: SlingshotState, phase: SlingshotState['phase']): void {
  state.phase = phase;
  state.elapsedTicks.inPhase = 0;
  state.windUpAim = null;
}

function isMoving({ isRemoved, velocity, angularVelocity, shape }: SlingshotPiece): boolean {
  if (isRemoved) return false;
  return (
    Math.abs(velocity.x) + Math.abs(velocity.y) > REST_THRESHOLD.speed ||
    (shape !== 'ball' && Math.abs(angularVelocity) > REST_THRESHOLD.angularVelocity)
  );
}

function updateCamera({ phase, flight, pieces, camera }: SlingshotState): void {
  const projectile = phase === 'flying' && flight ? getRequiredItem(pieces, flight.projectileId) : null;
  const shouldZoomIn =
    projectile && projectile.x > ZOOM_IN.minX && (projectile.y < ZOOM_IN.maxY || flight?.impactPosition);
  camera.previous.focus = camera.focus;
  camera.focus = moveTowards(
    camera.focus,
    shouldZoomIn ? 1 : 0,
    projectile ? 1 / ZOOM_IN.durationTicks : 1 / RELOAD_TICKS,
  );
}

function updatePhaseAndOutcome(stepContext: SlingshotStepContext): void {
  const { state, emit } = stepContext;
  const { elapsedTicks, phase } = state;
  if (getChickens(state).length === 0) {
    state.windUpAim = null;
    if (++elapsedTicks.sinceCleared < VICTORY_DELAY_TICKS) return;
    state.score += UNUSED_SHOT_POINTS * getRemainingAmmo(state).length;
    state.outcome = 'won';
    emit({ type: 'won' });
  } else if (
    phase === 'flying' &&
    (elapsedTicks.atRest >= REST_TICKS || elapsedTicks.inPhase >= MAX_FLIGHT_TICKS)
  ) {
    endFlight(stepContext);
  } else if (phase === 'reloading' && elapsedTicks.inPhase >= RELOAD_TICKS) {
    if (getRemainingAmmo(state).length > 0) setPhase(state, 'aiming');
    else state.outcome = 'lost';
    state.camera = { focus: 0, previous: { focus: 0 } };
    emit({ type: state.outcome === 'lost' ? 'lost' : 'reload' });
  }
}

function endFlight(stepContext: SlingshotStepContext): void {
  for (const piece of getProjectiles(stepContext.state)) {
    removePiece(stepContext, piece);
    stepContext.emit({ type: 'despawn', position: { x: piece.x, y: piece.y } });
  }
  // Resume physics: pieces that rested on the removed projectiles may fall.
  stepContext.state.elapsedTicks.atRest = 0;
  setPhase(stepContext.state, 'reloading');
}
