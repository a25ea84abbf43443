// Lifecycle of one shot, from firing to its report.
import { TICK_SECONDS, TICKS_PER_SECOND, type EmitEvent } from '@/engine/rules';
import { clamp } from '@/math/vector';
import { WORLDS } from '../levels/worlds';
import { getBarrelPoint, createTrajectory, createLaunch, sampleTrajectory } from './trajectory';
import { stepDigger, stepRoller } from './ground-motion';
import { updateClosestApproaches, createShotReport } from './report';
import { stepShellFlight } from './shell-flight';
import {
  getActiveGun,
  getRemainingTargets,
  type CannonballEvent,
  type Shell,
  type CannonballShot,
  type CannonballState,
} from './state';
import { moveTargets } from './targets';

const MAX_RECENT_SHOTS = 3;
const TRAIL_INTERVAL_TICKS = 8;
/** Upper bound of the view's height, in meters. */
const MAX_VISIBLE_HEIGHT = 70;
/** The simulation speeds up after a flight has lasted this long, and while every shell is off screen. */
const SPEEDUP_DELAY_SECONDS = 6;
const OFFSCREEN_SPEEDUP = 2.5;
const MAX_SPEEDUP = 10;

export function fireShot(state: CannonballState, emit: EmitEvent<CannonballEvent>): void {
  const gun = getActiveGun(state);
  const { aim, facing, loadedShell, ammo } = gun;
  const origin = getBarrelPoint(gun, aim.angle, state.barrelLength);
  const trajectory = createTrajectory(state, origin, aim, facing);
  const { velocity } = sampleTrajectory(trajectory, 0);
  gun.shotCount++;
  state.flightSeconds = 0;
  state.shells = [
    {
      ...origin,
      kind: loadedShell,
      previous: { ...origin },
      velocity,
      trajectory,
      bounceCount: 0,
      fuseProgress: 0,
      isFinished: false,
    },
  ];
  state.shot = {
    ...aim,
    number: gun.shotCount,
    shellKind: loadedShell,
    launch: createLaunch(state, origin, aim, facing),
    touchdown: null,
    trail: [],
    endPoints: [],
    hitCount: 0,
    isBlocked: false,
    report: null,
  };
  for (const target of getRemainingTargets(state)) {
    target.wasHit = false;
    target.closestApproach = null;
  }
  if (ammo[loadedShell]) ammo[loadedShell]--;
  if (ammo[loadedShell] === 0) gun.loadedShell = 'plain';
  emit({ type: 'fired', position: origin, headingDegrees: facing > 0 ? aim.angle : 180 - aim.angle, aim });
}

function isInView(state: CannonballState, { x, y }: Shell): boolean {
  return x > 0 && x < WORLDS[state.world].width && y < MAX_VISIBLE_HEIGHT;
}

function getSpeedup(state: CannonballState): number {
  if (state.shells.some(({ trajectory }) => !trajectory)) return 1;
  const minSpeedup = state.shells.some((shell) => isInView(state, shell)) ? 1 : OFFSCREEN_SPEEDUP;
  return clamp(1 + state.phaseTicks / TICKS_PER_SECOND - SPEEDUP_DELAY_SECONDS, minSpeedup, MAX_SPEEDUP);
}

function recordTrailPoints(
  state: CannonballState,
  shot: CannonballShot,
  emit: EmitEvent<CannonballEvent>,
): void {
  for (const shell of state.shells) {
    const position = { x: shell.x, y: shell.y };
    if (isInView(state, shell)) shot.trail.push(position);
    if (shell === state.shells[0])
      emit({ type: shell.kind === 'digger' && !shell.trajectory ? 'digging' : 'flying', position });
  }
}

/** Advances `shot` by one tick. Returns true if it has ended. */
export function advanceShot(
  state: CannonballState,
  shot: CannonballShot,
  emit: EmitEvent<CannonballEvent>,
): boolean {
  const { timeScale } = WORLDS[state.world];
  const elapsedSeconds = TICK_SECONDS * timeScale * getSpeedup(state);
  state.flightSeconds += elapsedSeconds;
  moveTargets(state);
  // Iterates over a copy, so that bomblets added in this tick first move in the next.
  for (const shell of state.shells.slice()) {
    shell.previous.x = shell.x;
    shell.previous.y = shell.y;
    if (shell.trajectory) stepShellFlight(state, shell, shell.trajectory, elapsedSeconds, emit);
    else if (shell.kind === 'roller') stepRoller(state, shell, elapsedSeconds, timeScale, emit);
    else stepDigger(state, shell, emit);
    updateClosestApproaches(state, shell);
  }
  state.shells = state.shells.filter(({ isFinished }) => !isFinished);
  if (state.phaseTicks % TRAIL_INTERVAL_TICKS === 0) recordTrailPoints(state, shot, emit);
  if (state.shells.length > 0) return false;

  const gun = getActiveGun(state);
  shot.report = createShotReport(state, shot);
  gun.recentShots = [...gun.recentShots, shot].slice(-MAX_RECENT_SHOTS);
  state.shot = null;
  emit({ type: 'shotReported', shot });
  return true;
}
