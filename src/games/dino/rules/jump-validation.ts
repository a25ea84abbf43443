// Simulates the configured jump against each obstacle, so that the parameter form can warn before a run.
import { HAZARDS, OBSTACLES, type DinoObstacleName } from '../levels/obstacles';
import { CLASSIC_PATTERNS } from '../levels/patterns';
import { computeSpeed, MAX_SPEED_LEVEL } from './track';
import { createObstacle, isColliding, type DinoObstacle } from './obstacle';
import type { DinoParameters } from './parameters';
import { createRunner, getLeapHeight, moveRunner, applyCommand } from './runner';
import { JUMP } from './commands';

type JumpProblem = 'tooLow' | 'tooShort' | 'tooHigh';

/** Takeoff positions are sampled outward from `moveStartX`, on alternating sides. */
const TAKEOFF_SAMPLE_COUNT = 40;

function doesJumpClear(
  obstacle: DinoObstacle,
  parameters: DinoParameters,
  takeoffX: number,
  isJumpHeld: boolean,
): boolean {
  const runner = { ...createRunner(), x: takeoffX };
  if (isColliding(runner, obstacle)) return false;
  applyCommand(runner, JUMP);
  runner.isJumpHeld = isJumpHeld;
  do {
    moveRunner(runner, parameters, obstacle.speed);
    if (isColliding(runner, obstacle)) return false;
  } while (runner.y > 0);
  return obstacle.hazards.every(({ x, y }) => y > 1 || (takeoffX < x && x < runner.x));
}

function canJumpOver(name: DinoObstacleName, parameters: DinoParameters, speed: number): boolean {
  const obstacle = createObstacle(name, 0, speed, parameters);
  for (let sampleIndex = 0; sampleIndex < TAKEOFF_SAMPLE_COUNT; sampleIndex++) {
    const takeoffX =
      obstacle.moveStartX * (1 + (sampleIndex % 2 === 0 ? sampleIndex : -sampleIndex) / TAKEOFF_SAMPLE_COUNT);
    if (
      doesJumpClear(obstacle, parameters, takeoffX, true) ||
      doesJumpClear(obstacle, parameters, takeoffX, false)
    )
      return true;
  }
  return false;
}

/** Returns why some obstacle of the mode cannot be jumped with `parameters`, or null if all can. */
export function findJumpProblem(parameters: DinoParameters, isEndless: boolean): JumpProblem | null {
  const names = (Object.keys(OBSTACLES) as DinoObstacleName[]).filter(
    (name) => isEndless || CLASSIC_PATTERNS.some((pattern) => pattern.includes(name)),
  );
  // Static hazards are hardest at the minimum speed; water widens with speed, so is hardest at the maximum.
  const speeds = isEndless
    ? [parameters.runSpeed, computeSpeed(parameters, MAX_SPEED_LEVEL)]
    : [parameters.runSpeed];
  const blockingName = names.find(
    (name) =>
      ['hop', 'leap'].includes(OBSTACLES[name].move) &&
      speeds.some((speed) => !canJumpOver(name, parameters, speed)),
  );
  if (!blockingName) return null;
  if (getLeapHeight(parameters) <= HAZARDS.tall.height) return 'tooLow';
  return blockingName === 'lowUnderFlyer' ? 'tooHigh' : 'tooShort';
}
