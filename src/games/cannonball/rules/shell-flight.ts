import type { EmitEvent } from '@/engine/rules';
import { reflectVelocity } from '@/physics/swept-collision';
import { lerp, type Vector } from '@/math/vector';
import { launchShell, sampleTrajectory, type ShellTrajectory } from './trajectory';
import { detonateShell, hitTarget } from './explosions';
import { findFirstCollision, type ShellCollision } from './collisions';
import type { CannonballEvent, Shell, CannonballState } from './state';
import { getGroundHeight } from './terrain';

/** Horizontal velocity of each bomblet, as a multiple of the cluster's. */
const BOMBLET_SPEED_FACTORS = [0.62, 0.81, 1, 1.19, 1.38];
const MIN_CLUSTER_SPLIT_SECONDS = 0.3;
const BOUNCER_BOUNCE_COUNT = 2;
/** Prevents a shell from bouncing between springs indefinitely. */
const MAX_BOUNCES = 6;
const RESTITUTION = { spring: 1, bouncer: 0.7, roller: 0.3 };
/** Fraction of its tangential speed that a roller retains on landing. */
const ROLLER_LANDING_SPEED_FACTOR = 0.45;

function splitCluster(state: CannonballState, shell: Shell, emit: EmitEvent<CannonballEvent>): void {
  shell.isFinished = true;
  emit({ type: 'split', position: { x: shell.x, y: shell.y } });
  for (const speedFactor of BOMBLET_SPEED_FACTORS) {
    const bomblet: Shell = { ...shell, kind: 'bomblet', previous: { ...shell.previous }, isFinished: false };
    launchShell(state, bomblet, { x: shell.velocity.x * speedFactor, y: shell.velocity.y });
    state.shells.push(bomblet);
  }
}

function getRestitution(shell: Shell, { block }: ShellCollision): number | null {
  if (shell.bounceCount >= MAX_BOUNCES) return null;
  if (block?.kind === 'spring') return RESTITUTION.spring;
  if (shell.kind === 'bouncer' && shell.bounceCount < BOUNCER_BOUNCE_COUNT) return RESTITUTION.bouncer;
  return shell.kind === 'roller' && block ? RESTITUTION.roller : null;
}

function resolveCollision(
  state: CannonballState,
  shell: Shell,
  collision: ShellCollision,
  emit: EmitEvent<CannonballEvent>,
): void {
  const { normal, block, target } = collision;
  const { velocity } = shell;
  if (target) return detonateShell(state, shell, emit, target);
  const restitution = getRestitution(shell, collision);
  if (restitution !== null) {
    shell.bounceCount++;
    if (!block) shell.y = getGroundHeight(state.ground, shell.x) + state.shellRadius;
    shell.x += normal.x * 0.02;
    shell.y += normal.y * 0.02;
    launchShell(state, shell, reflectVelocity(velocity, normal, restitution));
    emit({ type: 'bounced', position: { x: shell.x, y: shell.y } });
  } else if (block) detonateShell(state, shell, emit, 'block');
  else if (shell.kind === 'digger') shell.trajectory = null;
  else if (shell.kind === 'roller') {
    shell.trajectory = null;
    shell.velocity = {
      x: ROLLER_LANDING_SPEED_FACTOR * (velocity.x * normal.y - velocity.y * normal.x),
      y: 0,
    };
    emit({ type: 'bounced', position: { x: shell.x, y: shell.y } });
  } else detonateShell(state, shell, emit);
}

/**
 * Records where the shot's first ballistic segment landed, so that the lab can use the same landing height.
 */
function recordTouchdown(
  { shot }: CannonballState,
  shell: Shell,
  trajectory: ShellTrajectory,
  time: number,
): void {
  if (!shot || trajectory.startTime > 0 || shell.velocity.y >= 0) return;
  shot.launch.landing = shell.y;
  shot.touchdown = { range: (shell.x - trajectory.origin.x) * trajectory.facing, time };
}

function setShellMotion(shell: Shell, sample: Vector & { velocity: Vector }): void {
  shell.x = sample.x;
  shell.y = sample.y;
  shell.velocity = sample.velocity;
}

/** Advances `shell` along `trajectory` over the `elapsedSeconds` that end at `state.flightSeconds`. */
export function stepShellFlight(
  state: CannonballState,
  shell: Shell,
  trajectory: ShellTrajectory,
  elapsedSeconds: number,
  emit: EmitEvent<CannonballEvent>,
): void {
  const next = sampleTrajectory(trajectory, state.flightSeconds);
  const displacement = { x: next.x - shell.x, y: next.y - shell.y };
  let collision = findFirstCollision(state, shell, displacement);
  // A balloon does not slow the shell, so one trajectory can hit several.
  while (collision?.target?.kind === 'balloon') {
    hitTarget(state, collision.target, true, emit);
    collision = findFirstCollision(state, shell, displacement);
  }
  if (!collision) {
    setShellMotion(shell, next);
    if (shell.kind === 'cluster' && next.velocity.y <= 0 && state.flightSeconds > MIN_CLUSTER_SPLIT_SECONDS)
      splitCluster(state, shell, emit);
    return;
  }
  const time = lerp(state.flightSeconds - elapsedSeconds, state.flightSeconds, collision.fraction);
  const contactPoint = {
    x: shell.x + displacement.x * collision.fraction,
    y: shell.y + displacement.y * collision.fraction,
  };
  setShellMotion(shell, { ...contactPoint, velocity: sampleTrajectory(trajectory, time).velocity });
  recordTouchdown(state, shell, trajectory, time);
  resolveCollision(state, shell, collision, emit);
}
