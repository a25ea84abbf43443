import { describe, expect, it } from 'vitest';
import { OBSTACLES } from '@/games/dino/levels/obstacles';
import { CLASSIC_PATTERNS, LAND_PATTERNS } from '@/games/dino/levels/patterns';
import { MAX_SPEED_LEVEL } from '@/games/dino/rules/track';
import { createPeriodicBot, getElapsedSeconds } from '../../support/dino/bots';
import {
  createTrack,
  runSimulation,
  createScriptedPlayer,
  createPatternSimulation,
  createSimulation,
} from '../../support/dino/simulation';
import { computeDistances, findSolution, TOLERANCE_TICKS } from '../../support/dino/solver';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from '@/games/dino/rules/commands';

const ENDLESS_PATTERNS = Object.values(LAND_PATTERNS).flat();
const ALL_PATTERNS = [...ENDLESS_PATTERNS, ...CLASSIC_PATTERNS];
const SPEED_LEVELS = Array.from({ length: MAX_SPEED_LEVEL + 1 }, (_, speedLevel) => speedLevel);
const getObstacleNames = (pattern) => pattern.filter((item) => item in OBSTACLES);

function createScript(solution, getErrorTicks) {
  return solution.flatMap(({ move, tick, releaseTick }, index) => {
    const startTick = tick + getErrorTicks(index);
    if (move === 'duck')
      return [
        [startTick, DUCK],
        [releaseTick + getErrorTicks(index + 1), RELEASE_DUCK],
      ];
    return [
      [startTick, JUMP],
      [startTick + (move === 'hop' ? 1 : 50), RELEASE_JUMP],
    ];
  });
}

describe('track solvability with every press up to 83 ms early or late', () => {
  it('has at least 40 distinct patterns', () => {
    expect(
      new Set(ENDLESS_PATTERNS.map((pattern) => getObstacleNames(pattern).join())).size,
    ).toBeGreaterThanOrEqual(40);
  });

  // Every solution starts after `BOUNDARY_OFFSET_TICKS` and ends less than that past its pattern, so
  // solutions can be concatenated in any order.
  it('solves every pattern at every speed level without overlapping adjacent patterns', () => {
    const BOUNDARY_OFFSET_TICKS = 12;
    for (const pattern of ALL_PATTERNS)
      for (const speedLevel of SPEED_LEVELS) {
        const track = createTrack([[pattern, speedLevel]]);
        const solution = findSolution(track, { firstTick: BOUNDARY_OFFSET_TICKS + 1 });
        const endTick = computeDistances(track).findIndex((x) => x >= track.endX);
        expect(
          solution?.at(-1).readyTick ?? Infinity,
          `${pattern.join()}, speedLevel=${speedLevel}`,
        ).toBeLessThan(endTick + BOUNDARY_OFFSET_TICKS);
      }
  });

  it('solves every pair of consecutive patterns at the maximum speed, where gaps are shortest', () => {
    const unsolvable = ALL_PATTERNS.flatMap((first) =>
      ALL_PATTERNS.filter(
        (second) =>
          !findSolution(
            createTrack([
              [first, MAX_SPEED_LEVEL],
              [second, MAX_SPEED_LEVEL],
            ]),
          ),
      ).map((second) => [first, second]),
    );
    expect(unsolvable).toEqual([]);
  });

  it('solves every pattern boundary at every speed level and speed change', () => {
    const unsolvable = [];
    for (const speedLevel of SPEED_LEVELS)
      for (const nextSpeedLevel of new Set([speedLevel, Math.min(speedLevel + 1, MAX_SPEED_LEVEL)]))
        for (const last of new Set(ALL_PATTERNS.map((pattern) => getObstacleNames(pattern).at(-1))))
          for (const first of new Set(ALL_PATTERNS.map((pattern) => getObstacleNames(pattern)[0])))
            if (
              !findSolution(
                createTrack([
                  [[last], speedLevel],
                  [[first], nextSpeedLevel],
                ]),
              )
            )
              unsolvable.push(`${last} ${first} ${speedLevel}`);
    expect(unsolvable).toEqual([]);
  });

  it('replays each solution in the simulation without a crash at the maximum timing error', () => {
    for (const pattern of ALL_PATTERNS)
      for (const speedLevel of [0, MAX_SPEED_LEVEL])
        for (const sign of [1, -1]) {
          const simulation = createPatternSimulation(pattern, speedLevel);
          const solution = findSolution(createTrack([[pattern, speedLevel]]));
          runSimulation(
            simulation,
            createScriptedPlayer(
              createScript(solution, (index) => (index % 2 ? sign : -sign) * TOLERANCE_TICKS),
            ),
            9,
          );
          expect(simulation.state.crash, `${pattern.join()}, speedLevel=${speedLevel}`).toBeNull();
        }
  });

  it('finds no solution when a gap is too short or the tolerance too large', () => {
    expect(findSolution(createTrack([[['tallRow', -0.2, 'tallRow'], 0]]))).toBeNull();
    expect(findSolution(createTrack([[['tallRow'], 0]]), { toleranceTicks: 2 * TOLERANCE_TICKS })).toBeNull();
  });
});

it.each(['endless', 'classic'])('periodic jumping crashes within 35 s in %s mode', (mode) => {
  const survivalSeconds = [];
  for (let periodTicks = 12; periodTicks <= 240; periodTicks += 4)
    for (const holdTicks of [6, Math.min(45, periodTicks - 1)])
      for (const seed of [1, 2, 3]) {
        const bot = createPeriodicBot(periodTicks, Math.floor((periodTicks * (seed - 1)) / 3), holdTicks);
        survivalSeconds.push(getElapsedSeconds(runSimulation(createSimulation({ mode, seed }), bot, 60)));
      }
  survivalSeconds.sort((a, b) => a - b);

  expect(survivalSeconds[survivalSeconds.length / 2]).toBeLessThan(6);
  expect(survivalSeconds[Math.floor(survivalSeconds.length * 0.95)]).toBeLessThan(15);
  expect(survivalSeconds.at(-1)).toBeLessThan(35);
});
