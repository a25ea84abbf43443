import { expect, test, vi } from 'vitest';
import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { Session } from '@/engine/session';
import { dinoGame } from '@/games/dino/game';

test.each([
  [true, 1],
  [false, 0],
])('with oneSwitch=%s, a tap on the canvas requests to continue %i times', (oneSwitch, callCount) => {
  const config = createDefaultConfig(dinoGame, { mode: 'classic', level: 1, seed: 1 });
  const session = new Session(dinoGame, { createSimulation: () => new Simulation(dinoGame, config) });
  const handleContinue = vi.fn();
  session.continueRequested.subscribe(handleContinue);
  session.setAssists(1, oneSwitch);
  session.restart();
  while (session.snapshot.phase === 'playing') session.advance(0.1);
  session.advance(1);
  session.player.input.handlePointerDown(0, { x: 400, y: 200 }, true);
  session.advance(0.1);
  expect(handleContinue).toHaveBeenCalledTimes(callCount);
});
