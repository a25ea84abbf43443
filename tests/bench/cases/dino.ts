import { CanvasSurface } from '@/rendering/canvas-surface';
import { dinoGame } from '@/games/dino/game';
import { AUTOPLAY_PLAYER, runSimulation, createSimulation } from '../../support/dino/simulation';
import { createMockCanvas } from '../../support/mock-canvas';
import { createCalculationCase, createSceneCase } from '../harness/case-factories';

const MAX_BASELINE_RATIO = 0.34;
/** The time of dusk on the second visit to the volcano, with seed 1. */
const VOLCANO_DUSK_SECONDS = 380;

/** Advances the demo by `seconds`, by calling its animation frame callbacks with 100 ms time steps. */
async function fastForwardDemo(page, seconds) {
  await page.locator('[data-phase=playing]').waitFor();
  await page.evaluate(async (frameCount) => {
    const [requestFrame, contextPrototype] = [
      window.requestAnimationFrame,
      CanvasRenderingContext2D.prototype,
    ];
    const drawImage = Object.getOwnPropertyDescriptor(contextPrototype, 'drawImage');
    let pendingCallbacks = [];
    await new Promise(
      (resolve) => (window.requestAnimationFrame = (callback) => resolve(pendingCallbacks.push(callback))),
    );
    let now = performance.now();
    contextPrototype.drawImage = () => {};
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      now += 100;
      for (const callback of pendingCallbacks.splice(0)) callback(now);
    }
    Object.defineProperty(contextPrototype, 'drawImage', drawImage);
    const clockOffsetMs = now - performance.now();
    window.requestAnimationFrame = (callback) => requestFrame((time) => callback(time + clockOffsetMs));
    pendingCallbacks.forEach(window.requestAnimationFrame);
  }, 10 * seconds);
}

function recordAutoplayCommands(seconds) {
  const commandsByTick = [];
  runSimulation(
    createSimulation(),
    { getCommands: (state) => commandsByTick[commandsByTick.push(dinoGame.getAutoplayCommands(state)) - 1] },
    seconds,
  );
  return commandsByTick;
}

function measureHeapGrowth() {
  const [simulation, surface] = [createSimulation(), new CanvasSurface(createMockCanvas())];
  const worldSize = dinoGame.getWorldSize(simulation.config);
  surface.beginFrame(worldSize, worldSize, 'light');
  const runAndMeasureHeap = (minutes) => {
    for (let step = 0; step < 600 * minutes; step++) {
      runSimulation(simulation, AUTOPLAY_PLAYER, 0.1);
      dinoGame.draw(
        simulation.state,
        Object.assign(surface, { interpolationAlpha: 1, time: step / 10, language: 'en', drawEffects() {} }),
      );
    }
    if (simulation.isOver) throw new Error(`The run ended early: tick=${simulation.tick}`);
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const warmHeapMegabytes = runAndMeasureHeap(4);
  return [
    {
      label: 'memory growth, recording included',
      value: runAndMeasureHeap(30) - warmHeapMegabytes,
      unit: 'MB',
      maxValue: 1,
    },
  ];
}

export default [
  createSceneCase({ name: 'Dino', route: '#/dino?demo=1&seed=1', maxBaselineRatio: MAX_BASELINE_RATIO }),
  createSceneCase({
    name: 'Dino at top speed, as night falls on the volcano',
    route: '#/dino?demo=1&seed=1',
    prepare: (page) => fastForwardDemo(page, VOLCANO_DUSK_SECONDS - 2),
    maxBaselineRatio: MAX_BASELINE_RATIO,
    includesSlowestFrames: true,
  }),
  createCalculationCase({
    name: 'Dino: replay ten minutes',
    prepare: () => recordAutoplayCommands(600),
    work(commandsByTick) {
      const simulation = createSimulation();
      for (const commands of commandsByTick) simulation.advance(commands);
    },
    maxValue: 1000,
  }),
  { name: 'Dino: 30 minutes, drawn', once: true, run: measureHeapGrowth },
];
