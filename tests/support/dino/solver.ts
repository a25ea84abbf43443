// Searches for moves that complete a track despite timing errors. It uses the game's own physics and hit
// boxes, and ignores each obstacle's intended `move`.
import { TICK_SECONDS } from '@/engine/rules';
import { isColliding } from '@/games/dino/rules/obstacle';
import { createRunner, moveRunner, applyCommand } from '@/games/dino/rules/runner';
import { DUCK, JUMP, RELEASE_JUMP } from '@/games/dino/rules/commands';

/** 83 ms. */
export const TOLERANCE_TICKS = 10;

/** Returns the runner's height on each tick of a jump, including the landing. */
function computeJumpHeights(parameters, commands) {
  const runner = createRunner();
  for (const command of commands) applyCommand(runner, command);
  const heights = [];
  do {
    moveRunner(runner, parameters, 0);
    heights.push(runner.y);
  } while (runner.y > 0);
  return heights;
}

/** Returns the runner's x after each tick, which is independent of input. */
export function computeDistances({ speedChanges, endX }) {
  const distances = [];
  for (let x = 0; x < endX + 12; distances.push(x))
    x += speedChanges.findLast(({ startX }) => startX <= x).speed * TICK_SECONDS;
  return distances;
}

/**
 * Returns the moves, or null if there is no solution. Every press and release may independently be up to
 * `toleranceTicks` early or late: every such tick is checked, and no move starts before the latest possible
 * end of the previous one (`readyTick`).
 */
export function findSolution(track, { toleranceTicks = TOLERANCE_TICKS, firstTick = 0 } = {}) {
  const distances = computeDistances(track);
  const jumpHeights = {
    hop: computeJumpHeights(track.parameters, [JUMP, RELEASE_JUMP]),
    leap: computeJumpHeights(track.parameters, [JUMP]),
  };
  const [uprightRunner, crouchedRunner] = [createRunner(), createRunner()];
  applyCommand(crouchedRunner, DUCK);
  const nearbyObstacles = distances.map((x) =>
    track.obstacles.filter((obstacle) => isNearObstacle(obstacle, x)),
  );
  const isSafe = (runner, tick, y = 0) => {
    if (!nearbyObstacles[tick]?.length) return true;
    runner.x = distances[tick];
    runner.y = y;
    return !nearbyObstacles[tick].some((obstacle) => isColliding(runner, obstacle));
  };
  const findCollisionTick = (startTick) => {
    for (let tick = startTick; tick < distances.length; tick++) if (!isSafe(uprightRunner, tick)) return tick;
    return Infinity;
  };

  /** Finds the earliest contiguous range of takeoff ticks that all avoid the collision at `collisionTick`. */
  function findJump(move, readyTick, collisionTick) {
    const heights = jumpHeights[move];
    const isSafeTakeoff = (takeoffTick) =>
      heights.every((y, airTicks) => isSafe(uprightRunner, takeoffTick + airTicks, y));
    let firstPressTick = Math.max(readyTick, collisionTick - heights.length + 1);
    let firstUncheckedTick = firstPressTick;
    while (firstPressTick + 2 * toleranceTicks <= collisionTick) {
      let takeoffTick = firstPressTick + 2 * toleranceTicks;
      while (takeoffTick >= firstUncheckedTick && isSafeTakeoff(takeoffTick)) takeoffTick--;
      if (takeoffTick < firstUncheckedTick) {
        const endTick = firstPressTick + 2 * toleranceTicks + heights.length;
        if (findCollisionTick(firstPressTick + heights.length) >= endTick)
          return { move, tick: firstPressTick + toleranceTicks, readyTick: endTick };
        takeoffTick = firstPressTick;
      }
      firstUncheckedTick = firstPressTick + 2 * toleranceTicks + 1;
      firstPressTick = takeoffTick + 1;
    }
    return null;
  }

  function findDuck(readyTick, collisionTick) {
    let endTick = collisionTick;
    while (!isSafe(uprightRunner, endTick)) endTick++;
    const [firstPressTick, latestEndTick] = [
      collisionTick - 2 * toleranceTicks,
      endTick + 2 * toleranceTicks,
    ];
    for (let tick = firstPressTick; tick < latestEndTick; tick++)
      if (tick < readyTick || !isSafe(crouchedRunner, tick)) return null;
    return findCollisionTick(endTick) < latestEndTick
      ? null
      : {
          move: 'duck',
          tick: firstPressTick + toleranceTicks,
          releaseTick: endTick + toleranceTicks,
          readyTick: latestEndTick,
        };
  }

  function findRemainingMoves(readyTick) {
    const collisionTick = findCollisionTick(readyTick);
    if (collisionTick === Infinity) return [];
    for (const findMove of [
      () => findDuck(readyTick, collisionTick),
      () => findJump('hop', readyTick, collisionTick),
      () => findJump('leap', readyTick, collisionTick),
    ]) {
      const plannedMove = findMove();
      const remainingMoves = plannedMove && findRemainingMoves(plannedMove.readyTick);
      if (remainingMoves) return [plannedMove, ...remainingMoves];
    }
    return null;
  }
  return findRemainingMoves(firstTick);
}

function isNearObstacle({ hazards }, x) {
  return hazards.some((hazard) => Math.abs(hazard.x - x) < hazard.width / 2 + 0.5);
}
