import { nextFloatInRange } from '@/engine/random';
import type { Command, EmitEvent, Rules } from '@/engine/rules';
import { generateWind } from '../levels/duel';
import { SHELL_KINDS, type ShellKind } from '../levels/level';
import { WORLDS } from '../levels/worlds';
import { getAutoplayCommands } from './autoplay';
import { computeOpponentAim } from './auto-aim';
import { updateOutcome, getStatus } from './outcome';
import { getParameters } from './parameters';
import { createInitialState } from './initial-state';
import { advanceShot, fireShot } from './shot';
import {
  getActiveGun,
  isAwaitingPlayer,
  getRemainingTargets,
  getPlayerGun,
  type CannonballAim,
  type CannonballEvent,
  type CannonballGun,
  type CannonballState,
} from './state';
import { moveTargets } from './targets';
import { getAimFromCommand, FIRE, ROTATE_AND_FIRE, LOAD } from './commands';

export const BARREL_ROTATION_TICKS = 100;
const SETTLING_TICKS = 36;
/** Delay after the last hit, so that its effects are visible before the result card opens. */
const FINAL_SETTLING_TICKS = 110;

function setPhase(state: CannonballState, phase: CannonballState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export function canLoadShell(state: CannonballState, gun: CannonballGun, shell: ShellKind): boolean {
  return state.shellKinds.includes(shell) && gun.ammo[shell] !== 0;
}

function startBarrelRotation(state: CannonballState, aim: CannonballAim): void {
  const gun = getActiveGun(state);
  gun.rotationStartAim = gun.aim;
  gun.aim = aim;
  setPhase(state, 'rotating');
}

function startFlight(state: CannonballState, emit: EmitEvent<CannonballEvent>): void {
  setPhase(state, 'flying');
  fireShot(state, emit);
}

function applyCommand(state: CannonballState, command: Command, emit: EmitEvent<CannonballEvent>): void {
  const [kind, shellIndex = 0] = command;
  const shell = SHELL_KINDS[shellIndex];
  const gun = getPlayerGun(state);
  if (kind === LOAD && shell && shell !== gun.loadedShell && canLoadShell(state, gun, shell)) {
    gun.loadedShell = shell;
    emit({ type: 'shellLoaded' });
  }
  if ((kind !== FIRE && kind !== ROTATE_AND_FIRE) || !isAwaitingPlayer(state)) return;
  startBarrelRotation(state, getAimFromCommand(state, command));
  if (kind === FIRE) startFlight(state, emit);
}

/** Moves a gun that was hit and changes the wind, so that the previous aim no longer hits. */
function relocateHitGun(state: CannonballState): void {
  const [opponent] = getRemainingTargets(state);
  if (opponent?.kind !== 'gun' || !opponent.wasHit) return;
  const { width } = WORLDS[state.world];
  const edgeDistance = Math.min(opponent.x, width - opponent.x);
  const nextEdgeDistance = Math.round(
    edgeDistance < 16 ? nextFloatInRange(state.random, 21, 27) : nextFloatInRange(state.random, 7, 12),
  );
  opponent.homePosition.x = state.activeGunIndex === 0 ? width - nextEdgeDistance : nextEdgeDistance;
  state.conditions = { ...state.conditions, wind: generateWind(state.random) };
}

function stepSettling(state: CannonballState, emit: EmitEvent<CannonballEvent>): void {
  const isMoving = moveTargets(state);
  if (
    isMoving ||
    state.phaseTicks < (getRemainingTargets(state).length > 0 ? SETTLING_TICKS : FINAL_SETTLING_TICKS)
  )
    return;
  updateOutcome(state);
  setPhase(state, 'aiming');
  if (state.outcome !== 'playing') return;
  state.activeGunIndex = (state.activeGunIndex + 1) % state.guns.length;
  if (getActiveGun(state).isComputer) startBarrelRotation(state, computeOpponentAim(state));
  emit({ type: 'turnStarted' });
}

function step(state: CannonballState, commands: readonly Command[], emit: EmitEvent<CannonballEvent>): void {
  for (const command of commands) applyCommand(state, command, emit);
  if (state.phase === 'aiming') return;
  state.phaseTicks++;
  if (state.phase === 'settling') stepSettling(state, emit);
  else if (state.phase === 'rotating' && state.phaseTicks >= BARREL_ROTATION_TICKS) startFlight(state, emit);
  else if (state.shot && advanceShot(state, state.shot, emit)) {
    setPhase(state, 'settling');
    relocateHitGun(state);
  }
}

export const cannonballRules: Rules<CannonballState, CannonballEvent> = {
  rulesVersion: 1,
  getParameters,
  createInitialState,
  step,
  getStatus,
  getAutoplayCommands,
};
