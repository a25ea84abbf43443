import { expect, test } from 'vitest';
import { cannonballGame } from '@/games/cannonball/game';
import { createSimulation, runAutoplay, playShot } from '../../support/cannonball/simulation';

const OVERSHOOTING_STEP = ['plain', 50, 80];

test('the seed determines the terrain', () => {
  const generateGround = (seed) => createSimulation('duel', 1, { seed }).state.ground;
  expect(generateGround(5)).toEqual(generateGround(5));
  expect(generateGround(5)).not.toEqual(generateGround(6));
});

test.each([1, 2, 3])('opponent %i corrects its aim, and beats a player who never hits', (level) => {
  const missTotals = [0, 0];
  let lossCount = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const simulation = createSimulation('duel', level, { seed });
    const [player, opponent] = simulation.state.guns;
    for (const shotIndex of [0, 1]) {
      playShot(simulation, OVERSHOOTING_STEP);
      if (player.lives === 3) missTotals[shotIndex] += opponent.recentShots.at(-1).report.missDistance;
    }
    while (!simulation.isOver) playShot(simulation, OVERSHOOTING_STEP);
    if (simulation.status.outcome === 'lost' && player.lives < 3) lossCount++;
  }
  expect(missTotals[1]).toBeLessThan(missTotals[0] * 0.8);
  expect(lossCount).toBe(8);
});

test('a gun that is hit loses one life and moves', () => {
  const simulation = createSimulation('duel', 4);
  const opponent = simulation.state.guns[1];
  do simulation.advance(cannonballGame.getAutoplayCommands(simulation.state));
  while (!simulation.status.isIdle);
  expect(opponent.lives).toBe(2);
  expect(110 - opponent.x).toBeGreaterThan(10);
});

test('two players alternate turns, each with separate limited ammunition', () => {
  const simulation = createSimulation('duel', 4);
  const shells = Array.from({ length: 4 }, () => playShot(simulation, ['cluster', 12, 45]).shellKind);
  expect(shells).toEqual(['cluster', 'cluster', 'plain', 'plain']);
  const [leftEndX, rightEndX] = simulation.state.guns.map(({ recentShots }) => recentShots[0].endPoints[0].x);
  expect(leftEndX).toBeLessThan(40);
  expect(rightEndX).toBeGreaterThan(80);
});

test('the description names the winner, or a draw if there were no hits', () => {
  expect(cannonballGame.describeState(runAutoplay(createSimulation('duel', 4)).state, 'en')).toMatch(
    /^(Red|Blue) wins/,
  );
  const simulation = createSimulation('duel', 4);
  while (!simulation.isOver) playShot(simulation, ['plain', 12, 45]);
  expect(cannonballGame.describeState(simulation.state, 'en')).toBe('The duel is a draw. Lives: 3 to 3.');
});
