// Converts between field coordinates and the projectile solver, which the lab also uses.
import { sampleFlight, solveFlight, type Launch } from '@/physics/projectile';
import { atan2Deg, fromPolar } from '@/math/trigonometry';
import { getMagnitude, type Vector } from '@/math/vector';
import type { CannonballAim, CannonballGun, Shell, CannonballState } from './state';

export type ShellTrajectory = NonNullable<Shell['trajectory']>;

/** The solver launches to the right, so a negative `facing` mirrors the flight and the wind. */
export function createLaunch(
  state: CannonballState,
  origin: Vector,
  { speed, angle }: CannonballAim,
  facing: number,
): Launch {
  const { conditions } = state;
  return { ...conditions, speed, angle, height: origin.y, landing: 0, wind: conditions.wind * facing + 0 };
}

export function createTrajectory(
  state: CannonballState,
  origin: Vector,
  aim: CannonballAim,
  facing: number,
  startTime = 0,
): ShellTrajectory {
  const flight = solveFlight(createLaunch(state, origin, aim, facing));
  return { flight, origin: { x: origin.x, y: origin.y }, facing, startTime };
}

export function sampleTrajectory(
  trajectory: ShellTrajectory,
  flightSeconds: number,
): Vector & { velocity: Vector } {
  const { x, y, vx, vy } = sampleFlight(trajectory.flight, flightSeconds - trajectory.startTime);
  return {
    x: trajectory.origin.x + x * trajectory.facing,
    y,
    velocity: { x: vx * trajectory.facing, y: vy },
  };
}

export function getAimFromVelocity({ x, y }: Vector): CannonballAim {
  return { speed: getMagnitude(x, y), angle: atan2Deg(y, Math.abs(x)) };
}

export function launchShell(state: CannonballState, shell: Shell, velocity: Vector): void {
  shell.velocity = velocity;
  shell.trajectory = createTrajectory(
    state,
    shell,
    getAimFromVelocity(velocity),
    velocity.x < 0 ? -1 : 1,
    state.flightSeconds,
  );
}

export function getBarrelPoint(gun: CannonballGun, angle: number, length: number): Vector {
  const { x, y } = fromPolar(length, angle);
  return { x: gun.x + x * gun.facing, y: gun.y + y };
}
