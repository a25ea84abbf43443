import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveValues } from '@/engine/parameters';
import { getInstructions } from '@/games/dino/instructions';
import { AMBER_PLACEMENTS, OBSTACLES } from '@/games/dino/levels/obstacles';
import { LANDS, LAND_PATTERNS } from '@/games/dino/levels/patterns';
import { getSegment, getCurrentSpeed, MAX_SPEED_LEVEL } from '@/games/dino/rules/track';
import { PARAMETERS } from '@/games/dino/rules/parameters';
import { createVisualBot, SKILL_PROFILES } from '../../support/dino/bots';
import {
  AUTOPLAY_PLAYER,
  IDLE_PLAYER,
  runSimulation,
  createScriptedPlayer,
  createPatternSimulation,
  createSimulation,
  toTicks,
} from '../../support/dino/simulation';
import { DUCK, JUMP, RELEASE_JUMP, RELEASE_DUCK } from '@/games/dino/rules/commands';

const getRangeLimits = (key) =>
  PARAMETERS.filter((definition) => definition.key === key).flatMap(({ min, max }) => [min, max]);
const extremeValuesArbitrary = fc.record(
  Object.fromEntries(PARAMETERS.map(({ key }) => [key, fc.constantFrom(...getRangeLimits(key))])),
);

/** Returns the runner's height after each tick of `script` on an empty track. */
function simulateHeights(script, values = {}, seconds = 2) {
  const [simulation, player] = [createPatternSimulation([], 0, values), createScriptedPlayer(script)];
  return Array.from({ length: toTicks(seconds) }, () => {
    simulation.advance(player.getCommands(simulation.state));
    return simulation.state.runner.y;
  });
}
const countJumps = (heights) => heights.filter((y, tick) => y > 0 && !(heights[tick - 1] > 0)).length;

/** Returns the tick on which the runner reaches the first obstacle's `moveStartX`. */
function getMoveStartTick({ state }) {
  const [{ moveStartX, speed }] = state.track.obstacles;
  return toTicks(moveStartX / speed);
}

describe('jump', () => {
  it('follows the analytic parabola at the minimum and maximum of each parameter', async () => {
    await fc.assert(
      fc.property(extremeValuesArbitrary, (values) => {
        const heights = simulateHeights([[0, JUMP]], values, 3);
        for (const [tick, y] of heights.entries()) {
          const seconds = (tick + 1) / 120;
          expect(y).toBeCloseTo(
            Math.max(0, values.jumpSpeed * seconds - (values.gravity * seconds * seconds) / 2),
            8,
          );
        }
      }),
      { seed: 1, numRuns: 16 },
    );
  });

  it('has the same height for any tap up to 100 ms, and is higher when held longer', () => {
    const getPeakHeight = (holdTicks) =>
      Math.max(
        ...simulateHeights([
          [0, JUMP],
          [holdTicks, RELEASE_JUMP],
        ]),
      );
    expect(getPeakHeight(12)).toBe(getPeakHeight(1));
    expect(getPeakHeight(1)).toBeCloseTo(1.19, 2);
    expect(getPeakHeight(17)).toBeGreaterThan(getPeakHeight(12));
    expect(getPeakHeight(40)).toBeCloseTo(1.67, 2);
  });

  it('does not repeat while held, and ignores a press in midair', () => {
    expect(countJumps(simulateHeights([[0, JUMP]]))).toBe(1);
    expect(
      simulateHeights([
        [0, JUMP],
        [30, JUMP],
      ]),
    ).toEqual(simulateHeights([[0, JUMP]]));
  });

  it('buffers a press for exactly 100 ms before landing', () => {
    const landingTick = simulateHeights([[0, JUMP]]).indexOf(0) + 1;
    expect(
      countJumps(
        simulateHeights([
          [0, JUMP],
          [landingTick - 12, JUMP],
        ]),
      ),
    ).toBe(2);
    expect(
      countJumps(
        simulateHeights([
          [0, JUMP],
          [landingTick - 13, JUMP],
        ]),
      ),
    ).toBe(1);
  });

  it('falls in less than half the time with a dive', () => {
    const getFallTicks = (script) => simulateHeights([[0, JUMP], ...script]).indexOf(0) - 40;
    expect(getFallTicks([[40, DUCK]])).toBeLessThan(getFallTicks([]) / 2);
  });

  it('reaches full height when pressed before duck is released', () => {
    expect(
      simulateHeights([
        [0, DUCK],
        [0, JUMP],
        [9, RELEASE_DUCK],
      ]),
    ).toEqual(simulateHeights([[0, JUMP]]));
  });
});

describe('classic mode', () => {
  it('has only cacti, a constant speed, and no collision in the first 2.7 s', () => {
    const kinds = new Set();
    const simulation = createSimulation({ mode: 'classic' });
    for (let second = 0; second < 90; second++) {
      runSimulation(simulation, AUTOPLAY_PLAYER, 1);
      for (const { hazards } of simulation.state.track.obstacles)
        for (const { kind } of hazards) kinds.add(kind);
      expect(getCurrentSpeed(simulation.state.track)).toBe(5.5);
    }
    expect(simulation.isOver).toBe(false);
    expect(kinds).toEqual(new Set(['low', 'tall']));
    for (let seed = 0; seed < 20; seed++)
      expect(runSimulation(createSimulation({ mode: 'classic', seed }), IDLE_PLAYER, 2.7).isOver).toBe(false);
  });

  it('does not collide with a cactus that has been passed', () => {
    const simulation = createPatternSimulation(['low']);
    const tick = getMoveStartTick(simulation);
    expect(
      runSimulation(
        simulation,
        createScriptedPlayer([
          [tick, JUMP],
          [tick + 1, RELEASE_JUMP],
        ]),
        10,
      ).isOver,
    ).toBe(false);
  });
});

describe('hazards', () => {
  it('cannot be tunneled through at any allowed speed', async () => {
    const blockingNames = Object.keys(OBSTACLES).filter((name) => OBSTACLES[name].move !== 'stay');
    await fc.assert(
      fc.property(
        extremeValuesArbitrary,
        fc.constantFrom(...blockingNames),
        fc.constantFrom(0, MAX_SPEED_LEVEL),
        fc.double({ min: 0, max: 0.1, noNaN: true }),
        (values, name, speedLevel, gapSeconds) => {
          expect(
            runSimulation(createPatternSimulation([gapSeconds, name], speedLevel, values), IDLE_PLAYER, 5)
              .status.outcome,
          ).toBe('lost');
        },
      ),
      { seed: 2, numRuns: 300 },
    );
  });

  it.each([
    ['low', [], 'late'],
    [
      'low',
      [
        [-28, JUMP],
        [-27, RELEASE_JUMP],
      ],
      'early',
    ],
    [
      'tallRow',
      [
        [-6, JUMP],
        [-5, RELEASE_JUMP],
      ],
      'tooLow',
    ],
    ['lowUnderFlyer', [[-8, JUMP]], 'tooHigh'],
    ['flock', [[0, JUMP]], 'notDucking'],
    ['highFlyer', [[0, JUMP]], 'notGrounded'],
  ])('report the crash reason: %s %j', (name, script, expectedReason) => {
    const simulation = createPatternSimulation([name]);
    runSimulation(
      simulation,
      createScriptedPlayer(script.map(([tick, command]) => [getMoveStartTick(simulation) + tick, command])),
      4,
    );
    expect(simulation.state.crash.reason).toBe(expectedReason);
  });
});

describe('endless mode', () => {
  it('cycles through five lands by day and night, each with a new hazard, and doubles the speed', () => {
    const simulation = createSimulation();
    const [firstLandByHazard, transitions] = [new Map(), []];
    const onEvent = ({ type }, { track, runner }) => {
      if (type === 'dusk' || type === 'dawn') transitions.push(type);
      if (type !== 'cue') return;
      for (const hazard of track.obstacles.find(({ x }) => x > runner.x).hazards)
        if (!firstLandByHazard.has(hazard.kind))
          firstLandByHazard.set(hazard.kind, getSegment(track, runner.x).land);
    };
    runSimulation(simulation, { ...AUTOPLAY_PLAYER, onEvent }, 290);
    expect([...new Set(firstLandByHazard.values())]).toEqual(LANDS);
    expect(transitions.slice(0, 10).join()).toBe(LANDS.map(() => 'dusk,dawn').join());
    expect(getCurrentSpeed(simulation.state.track)).toBe(11);
  });

  it('generates the same track for a seed regardless of input', () => {
    const getTrackSnapshot = ({ state: { track, runner } }) => [
      runner.x,
      track.obstacles.map(({ name, x }) => [name, x]),
    ];
    const botRun = runSimulation(
      createSimulation({ seed: 5 }),
      createVisualBot({ ...SKILL_PROFILES.expert, timingErrorSeconds: 0.02, wrongJumpRate: 0 }, 1),
      100,
    );
    const autoplayRun = runSimulation(createSimulation({ seed: 5 }), AUTOPLAY_PLAYER, 100);
    expect(botRun.state.bonusPoints).toBeGreaterThan(autoplayRun.state.bonusPoints);
    expect(getTrackSnapshot(botRun)).toEqual(getTrackSnapshot(autoplayRun));
    expect(getTrackSnapshot(runSimulation(createSimulation({ seed: 6 }), AUTOPLAY_PLAYER, 100))).not.toEqual(
      getTrackSnapshot(autoplayRun),
    );
  });

  it('widens the spacing for the longer jump at gravity 9.8', () => {
    expect(
      runSimulation(createSimulation({ gravity: 9.8, jumpSpeed: 6 }), AUTOPLAY_PLAYER, 260).state.crash,
    ).toBeNull();
  });

  it('keeps the serialized state under 20,000 characters after 30 minutes', () => {
    const simulation = runSimulation(createSimulation(), AUTOPLAY_PLAYER, 1800);
    expect(simulation.isOver).toBe(false);
    expect(JSON.stringify(simulation.state).length).toBeLessThan(20_000);
  });
});

describe('bonus points', () => {
  const placements = Object.values(LAND_PATTERNS)
    .flat()
    .flatMap((pattern) =>
      pattern.flatMap((item, index) => (item in AMBER_PLACEMENTS ? [`${pattern[index - 1]} ${item}`] : [])),
    );

  it.each([...new Set(placements)])(
    'amber is collectable, but not on the safest trajectory: %s',
    (placement) => {
      for (const speedLevel of [0, MAX_SPEED_LEVEL / 2, MAX_SPEED_LEVEL]) {
        const createAttempt = () => createPatternSimulation(placement.split(' '), speedLevel);
        expect(runSimulation(createAttempt(), AUTOPLAY_PLAYER, 3).state.stats.amberCount).toBe(0);
        const attempts = [-16, -12, -8, -4, 0].flatMap((offsetTicks) =>
          [Infinity, 52].map((diveDelayTicks) => {
            const tick = getMoveStartTick(createAttempt()) + offsetTicks;
            return runSimulation(
              createAttempt(),
              createScriptedPlayer([
                [tick, JUMP],
                [tick + diveDelayTicks, DUCK],
              ]),
              3,
            );
          }),
        );
        expect(
          attempts.some(({ over, state }) => !over && state.stats.amberCount === 1),
          `speedLevel=${speedLevel}`,
        ).toBe(true);
      }
    },
  );

  it('multiplies consecutive near misses, and resets the combo after 5 s without one', () => {
    const simulation = createPatternSimulation(['low', 0.5, 'low', 0.5, 'low', 5, 'low']);
    const script = simulation.state.track.obstacles.map(({ x, speed }) => [toTicks(x / speed - 0.125), JUMP]);
    const points = [];
    runSimulation(
      simulation,
      {
        ...createScriptedPlayer(script),
        onEvent: (event) => event.type === 'nearMiss' && points.push(event.points),
      },
      16,
    );
    expect(points).toEqual([5, 10, 15, 5]);
    expect(simulation.status.score).toBe(Math.floor(simulation.state.runner.x) + 35);
  });

  it('awards no bonus on the safest trajectory', () => {
    expect(runSimulation(createSimulation(), AUTOPLAY_PLAYER, 240).state.bonusPoints).toBe(0);
  });
});

describe('jump warning', () => {
  const getWarning = (values, mode = 'endless') =>
    getInstructions({ mode, level: 1, seed: 1, parameters: resolveValues(PARAMETERS, values) }, 'en').warning;

  it('is absent when every obstacle can be jumped', () => {
    for (const values of [{}, { runSpeed: 10 }, { jumpSpeed: 6, gravity: 9.8 }])
      expect(getWarning(values)).toBeUndefined();
  });

  it('states why an obstacle cannot be jumped', () => {
    expect(getWarning({ jumpSpeed: 6 })).toContain('peaks at 0.60 m');
    expect(getWarning({ runSpeed: 3, jumpSpeed: 10.5, gravity: 50 })).toContain('too short');
    expect(getWarning({ runSpeed: 3, jumpSpeed: 12 })).toContain('pterosaurs');
    expect(getWarning({ runSpeed: 3, jumpSpeed: 12 }, 'classic')).toBeUndefined();
  });
});
