import { TICKS_PER_SECOND } from '@/engine/rules';
import { minipongRules } from '@/games/minipong/rules/rules';
import { createSimulation, runSimulation } from '../../support/minipong/simulation';
import { createCalculationCase, createSceneCase } from '../harness/case-factories';

const createDemoRoute = (query) => `#/minipong?demo=1&seed=2&${query}`;
const MEGABYTE = 2 ** 20;

function measureHeapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / MEGABYTE;
}

/** Records ten minutes of autoplay commands by tick, over as many runs as required. */
function recordAutoplay(mode, level) {
  const runs = [];
  for (
    let remainingTicks = 600 * TICKS_PER_SECOND;
    remainingTicks > 0;
    remainingTicks -= runs.at(-1).length
  ) {
    const [simulation, commandsByTick] = [createSimulation(mode, { level, seed: runs.length }), []];
    runSimulation(
      simulation,
      remainingTicks / TICKS_PER_SECOND,
      (state) => commandsByTick[commandsByTick.push(minipongRules.getAutoplayCommands(state)) - 1],
    );
    runs.push(commandsByTick);
  }
  return { mode, level, runs };
}

function replayRuns({ mode, level, runs }) {
  runs.forEach((commandsByTick, seed) => {
    const simulation = createSimulation(mode, { level, seed });
    for (const commands of commandsByTick) simulation.advance(commands);
  });
}

export default [
  createSceneCase({ name: 'MiniPong rally', route: createDemoRoute('mode=rally'), maxBaselineRatio: 0.27 }),
  createSceneCase({
    name: 'MiniPong bricks',
    route: createDemoRoute('mode=bricks&level=13'),
    maxBaselineRatio: 0.27,
  }),
  createSceneCase({
    name: 'MiniPong bricks, as 26 bombs go off',
    route: createDemoRoute('mode=bricks&level=12&ballSpeed=700'),
    warmUpSeconds: 2,
    includesSlowestFrames: true,
  }),
  createCalculationCase({
    name: 'MiniPong: replay ten minutes of bricks',
    prepare: () => recordAutoplay('bricks', 19),
    work: replayRuns,
    maxValue: 1000,
  }),
  {
    name: 'MiniPong: 30 minutes of rally',
    once: true,
    run() {
      const simulation = createSimulation('rally', { ballSpeed: 200 });
      const runAndMeasureHeap = (minutes) => {
        runSimulation(simulation, 60 * minutes, minipongRules.getAutoplayCommands);
        if (simulation.isOver)
          throw new Error(`Rally ended before ${minutes} minutes elapsed: tick=${simulation.tick}`);
        // The command log is expected to grow, so it is excluded from the measurement.
        simulation.commandLog = [];
        return measureHeapMegabytes();
      };
      const baselineMegabytes = runAndMeasureHeap(1);
      return [
        { label: 'memory growth', value: runAndMeasureHeap(30) - baselineMegabytes, unit: 'MB', maxValue: 1 },
      ];
    },
  },
];
