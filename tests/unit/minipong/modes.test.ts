import { describe, expect, it } from 'vitest';
import { minipongManifest } from '@/games/minipong/manifest';
import { BRICK_TYPES_BY_SYMBOL, POWER_UPS } from '@/games/minipong/levels/brick-types';
import { TWO_PLAYER_LEVEL } from '@/games/minipong/levels/rivals';
import { BRICK_LEVELS } from '@/games/minipong/levels/brick-levels';
import { MODIFIER_THRESHOLDS } from '@/games/minipong/levels/rally-modifiers';
import { minipongGame } from '@/games/minipong/game';
import { createBall } from '@/games/minipong/rules/ball';
import { createGrid, isBreakable } from '@/games/minipong/rules/brick-grid';
import { MOVE_TO, SERVE } from '@/games/minipong/rules/commands';
import { createSimulation, runSimulation, getElapsedSeconds } from '../../support/minipong/simulation';
import { getBoxCenterX } from '@/math/box';

const filterByType = (events, expectedType) => events.filter(({ type }) => type === expectedType);
const { getAutoplayCommands } = minipongGame;

describe('rally', () => {
  it('is lost when the only ball touches the floor', () => {
    const simulation = createSimulation('rally');
    runSimulation(simulation, 3, () => [[MOVE_TO, 0, 0]]);
    expect(simulation.status).toEqual({ outcome: 'lost', score: 0 });
  });

  it('increases star points with the combo, and resets it after a flight without a star', () => {
    const simulation = createSimulation('rally');
    const events = runSimulation(simulation, 120, getAutoplayCommands).filter(
      ({ type }) => type === 'star' || type === 'comboLost',
    );
    const pointsPerStar = filterByType(events, 'star').map(({ points }) => points);
    expect(pointsPerStar.join()).toContain('2,4,6,8,10,12,14,16,16');
    expect(events[events.findIndex(({ type }) => type === 'comboLost') + 1].points).toBe(2);
    const starPoints = pointsPerStar.reduce((sum, points) => sum + points, 0);
    expect(simulation.status.score).toBe(starPoints + simulation.state.returnCount);
  });

  it('activates every modifier, at intervals of under 60 s', () => {
    const simulation = createSimulation('rally');
    const times = Object.values(MODIFIER_THRESHOLDS).map((threshold) => {
      while (simulation.state.returnCount < threshold && !simulation.isOver)
        simulation.advance(getAutoplayCommands(simulation.state));
      return getElapsedSeconds(simulation);
    });
    expect(Math.max(...times.map((time, index) => time - (times[index - 1] ?? 0)))).toBeLessThan(60);
    expect(simulation.state.bumpers).toHaveLength(3);
    expect(simulation.state.paddles[0].width).toBe(112.5);
    expect(simulation.state.balls.length).toBeGreaterThan(1);
  });
});

describe('versus', () => {
  it('is won at seven points, with three stars if none is conceded', () => {
    const simulation = createSimulation('versus');
    runSimulation(simulation, 200, getAutoplayCommands);
    expect(simulation.status).toMatchObject({ outcome: 'won', stars: 3 });
    expect(minipongGame.describeState(simulation.state, 'en')).toBe('You 7, Dozy the sloth 0.');
  });

  it.each([
    [2, 2],
    [4, 2],
    [5, 1],
  ])('with %d points conceded earns %d stars', (conceded, stars) => {
    const simulation = createSimulation('versus');
    simulation.state.points = [6, conceded];
    runSimulation(simulation, 200, getAutoplayCommands);
    expect(simulation.status.stars).toBe(stars);
  });

  it("includes the rival's weakness in the description after a loss", () => {
    const simulation = createSimulation('versus', { level: 3 });
    runSimulation(simulation, 600, () => [[MOVE_TO, 0, 1000]]);
    expect(simulation.status.outcome).toBe('lost');
    expect(minipongGame.describeState(simulation.state, 'en')).toMatch(
      /Clack the crab 7\. Clack always hits to your left/,
    );
  });

  it('applies commands for the top paddle only in a two-player match', () => {
    const [twoPlayerX, rivalX] = [TWO_PLAYER_LEVEL, 1].map((level) => {
      const simulation = createSimulation('versus', { level });
      runSimulation(simulation, 1, () => [[MOVE_TO, 1, 200]]);
      return Math.round(getBoxCenterX(simulation.state.paddles[1]));
    });
    expect({ twoPlayerX, rivalX }).toEqual({ twoPlayerX: 200, rivalX: 390 });
  });

  it('names the winner of a two-player match', () => {
    const simulation = createSimulation('versus', { level: TWO_PLAYER_LEVEL });
    runSimulation(simulation, 600, ({ balls }) => [[MOVE_TO, 0, balls[0].x < 390 ? 700 : 0]]);
    expect(simulation.status).toMatchObject({ outcome: 'won', stars: 0 });
    expect(minipongGame.describeState(simulation.state, 'en')).toMatch(/^The top player wins!/);
  });
});

/**
 * Creates a level from `rows`, with a ball rising under column 2. An extra corner brick keeps the run from
 * ending.
 */
function createBricksFixture(...rows) {
  const simulation = createSimulation('bricks');
  const grid = createGrid(['...........r', ...rows.map((row) => row.padEnd(12, '.'))]);
  const ball = { ...createBall(180, 330), vy: -400 };
  Object.assign(simulation.state, {
    grid,
    remainingBrickCount: grid.filter(isBreakable).length,
    balls: [ball],
  });
  return { simulation, ball, state: simulation.state };
}

function spawnGift(simulation, powerUp) {
  simulation.state.gifts.push({ x: getBoxCenterX(simulation.state.paddles[0]), y: 630, powerUp });
}

describe('bricks', () => {
  it("has the manifest's level count, with distinct layouts that use only defined symbols", () => {
    expect(BRICK_LEVELS).toHaveLength(minipongManifest.modes[2].levelCount);
    expect(new Set(BRICK_LEVELS.map(({ rows }) => rows.join())).size).toBe(20);
    const rows = BRICK_LEVELS.flatMap((level) => level.rows);
    expect(rows.filter((row) => row.length !== 12)).toEqual([]);
    expect(new Set(rows.join(''))).toEqual(new Set(['.', ...Object.keys(BRICK_TYPES_BY_SYMBOL)]));
  });

  it.each(BRICK_LEVELS.map(({ id }, index) => [id, index + 1]))('autoplay clears %s', (_, level) => {
    for (const seed of [1, 2]) {
      const simulation = createSimulation('bricks', { level, seed });
      runSimulation(simulation, 300, getAutoplayCommands);
      expect(simulation.status.outcome).toBe('won');
    }
  });

  it('holds the ball on the paddle until SERVE or a 3 s timeout', () => {
    const [manualServe, autoServe] = [createSimulation('bricks'), createSimulation('bricks')];
    runSimulation(manualServe, 0.5, () => [[MOVE_TO, 0, 200]]);
    expect(manualServe.state.balls[0].x).toBeCloseTo(200);
    manualServe.advance([[SERVE, 0]]);
    expect(manualServe.state.balls[0].vy).toBeLessThan(0);
    expect(filterByType(runSimulation(autoServe, 2.9), 'serve')).toHaveLength(0);
    expect(filterByType(runSimulation(autoServe, 0.2), 'serve')).toHaveLength(1);
  });

  it.each([
    ['r', 1],
    ['2', 2],
    ['3', 3],
  ])('breaks a brick with symbol %s after %d hits', (symbol, hitCount) => {
    const { simulation, ball, state } = createBricksFixture(`..${symbol}`);
    for (let hit = 0; hit < hitCount; hit++) {
      expect(state.remainingBrickCount).toBe(2);
      Object.assign(ball, { y: 200, vy: -400 });
      runSimulation(simulation, 0.2);
    }
    expect(state.remainingBrickCount).toBe(1);
  });

  it('breaks glass without deflecting the ball', () => {
    const { simulation, state } = createBricksFixture('..~', '..~', '..~');
    runSimulation(simulation, 0.5);
    expect(state.remainingBrickCount).toBe(1);
  });

  it('lets bombs destroy adjacent bricks except steel, and detonate adjacent bombs', () => {
    const { simulation, state } = createBricksFixture('.3#333.3', '.3**.*.3', '...*');
    runSimulation(simulation, 0.9);
    expect(state.grid.filter(Boolean).map(({ type }) => type)).toEqual([
      'red',
      'steel',
      'stone',
      'stone',
      'bomb',
      'stone',
    ]);
  });

  const POWER_UP_ASSERTIONS = {
    multiball: ({ balls }) => expect(balls).toHaveLength(3),
    wide: ({ paddles }) => expect(paddles[0].width).toBe(225),
    slow: ({ balls: [{ vx, vy }] }) => expect(Math.hypot(vx, vy)).toBeCloseTo(272),
    fireball: ({ remainingBrickCount }) => expect(remainingBrickCount).toBe(3),
    planes: ({ grid }) => expect(grid.filter((brick) => brick?.type === 'green')).toEqual([]),
    net: ({ lives, balls }) => expect([lives, balls[0].vy < 0]).toEqual([3, true]),
  };

  it.each(POWER_UPS)('applies the %s power-up', (powerUp) => {
    const { simulation, state } = createBricksFixture('..3.g..g', '..3');
    spawnGift(simulation, powerUp);
    runSimulation(simulation, { planes: 1.2, net: 2 }[powerUp] ?? 0.7);
    POWER_UP_ASSERTIONS[powerUp](state);
  });

  it('deducts a life only for the last ball, and is lost after three lives', () => {
    const { simulation, state } = createBricksFixture('..#');
    spawnGift(simulation, 'multiball');
    runSimulation(simulation, 0.1);
    const avoidBall = ({ balls }) => [[MOVE_TO, 0, balls[0].vy !== 0 && balls[0].x < 390 ? 800 : 0]];
    state.remainingBrickCount = 99;
    expect(filterByType(runSimulation(simulation, 40, avoidBall), 'miss')).toHaveLength(3);
    expect(simulation.status.outcome).toBe('lost');
  });

  it('launches an assist plane at an unreachable last brick', () => {
    const { simulation } = createBricksFixture('..........##');
    simulation.state.grid[10] = createGrid(['..........#.'])[10];
    expect(filterByType(runSimulation(simulation, 6, getAutoplayCommands), 'assist')).toHaveLength(1);
    expect(simulation.status).toMatchObject({ outcome: 'won', stars: 3 });
  });

  it('deflects a ball out of a loop between steel and the ceiling', () => {
    const { simulation, ball } = createBricksFixture('..#');
    Object.assign(ball, { y: 100 });
    simulation.state.remainingBrickCount = 99;
    runSimulation(simulation, 8);
    expect(ball.y).toBeGreaterThan(170);
  });

  it('deducts one star for a lost life and one for exceeding the par time', () => {
    const { simulation, state } = createBricksFixture();
    Object.assign(state, { lives: 2, tick: BRICK_LEVELS[0].parSeconds * 120 });
    runSimulation(simulation, 6, getAutoplayCommands);
    expect(simulation.status).toMatchObject({ outcome: 'won', stars: 1 });
  });
});
