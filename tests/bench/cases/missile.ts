import { CanvasSurface } from '@/rendering/canvas-surface';
import { Session } from '@/engine/session';
import { missileGame } from '@/games/missile/game';
import { GameRenderer } from '@/rendering/game-renderer';
import { createMockCanvas } from '../../support/mock-canvas';
import { runForSeconds, createSimulation } from '../../support/missile/simulation';
import { createCalculationCase, createSceneCase } from '../harness/case-factories';

/** Measures 30 minutes of the session, rules, particles and rendering on a mock canvas. */
function measureHeapGrowth() {
  const session = new Session(missileGame, {
    createSimulation: () => createSimulation(),
    commandSource: ({ state }) => missileGame.getAutoplayCommands(state),
  });
  const renderer = new GameRenderer(new CanvasSurface(createMockCanvas()), session, {
    theme: 'light',
    language: 'en',
    volume: 0,
  });
  session.events.subscribe((event) =>
    missileGame.handleEvent(session.simulation.state, event, renderer.effects),
  );
  const runAndMeasureHeap = (minutes) => {
    for (let frame = 0; frame < 240 * minutes; frame++) {
      if (session.snapshot.phase !== 'playing') session.restart();
      session.advance(0.25);
      renderer.advanceEffects(0.25);
      renderer.draw();
    }
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  };
  // After 10 minutes every wave has been played and its sprites are cached.
  const baselineMegabytes = runAndMeasureHeap(10);
  return [
    {
      label: 'memory growth, recording included',
      value: runAndMeasureHeap(30) - baselineMegabytes,
      unit: 'MB',
      maxValue: 1,
    },
  ];
}

function recordTenMinutes() {
  const commandsByTick = [];
  runForSeconds(
    createSimulation({ level: 3 }),
    600,
    (state) => commandsByTick[commandsByTick.push(missileGame.getAutoplayCommands(state)) - 1],
  );
  return commandsByTick;
}

export default [
  // Wave 21 spawns more raiders than any earlier wave, and the low fireRate lets them accumulate.
  createSceneCase({
    name: 'Missile shooter: busiest wave',
    route: '#/missile?demo=1&seed=1&level=5&fireRate=1.5',
    maxBaselineRatio: 0.37,
    warmUpSeconds: 5.5,
    seconds: 2.5,
    includesSlowestFrames: true,
  }),
  createCalculationCase({
    name: 'Missile shooter: replay ten minutes',
    prepare: recordTenMinutes,
    work(commandsByTick) {
      const simulation = createSimulation({ level: 3 });
      for (const commands of commandsByTick) simulation.advance(commands);
    },
    maxValue: 1000,
  }),
  { name: 'Missile shooter: 30 minutes, drawn', once: true, run: measureHeapGrowth },
];
