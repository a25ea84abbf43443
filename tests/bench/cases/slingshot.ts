import { Simulation, createDefaultConfig } from '@/engine/simulation';
import { TICK_SECONDS } from '@/engine/rules';
import { CAMPAIGN_LEVELS } from '@/games/slingshot/levels/catalog';
import { FIRE, createShotCommand } from '@/games/slingshot/rules/commands';
import { slingshotRules } from '@/games/slingshot/rules/rules';
import { createInteractionCase, createMemoryCase, createSceneCase } from '../harness/case-factories';

const getLevelNumber = (id) => CAMPAIGN_LEVELS.findIndex((level) => level.id === id) + 1;
const getLevelRoute = (id) => `#/slingshot?level=${getLevelNumber(id)}`;
const waitForTwoFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Firing creates a physics world, which the retry must dispose. */
async function fireAndRetry(page) {
  await page.keyboard.press('Space');
  await waitForTwoFrames(page);
  await page.keyboard.press('KeyR');
}

async function fireUntilScored(page) {
  await page.keyboard.press('KeyR');
  await page.keyboard.press('Space');
  await page.getByRole('group', { name: 'Score', exact: true }).filter({ hasText: /[1-9]/ }).waitFor();
}

function createReplaySpeedCase(name, levelIds) {
  async function run(harness) {
    await slingshotRules.resources.load();
    const simulateLevel = (id) => {
      const simulation = new Simulation(
        slingshotRules,
        createDefaultConfig(slingshotRules, { mode: 'campaign', level: getLevelNumber(id), seed: 1 }),
      );
      while (!simulation.isOver) simulation.advance(slingshotRules.getAutoplayCommands(simulation.state));
      simulation.dispose();
      return simulation.tick * TICK_SECONDS;
    };
    // The first pass warms up the JIT compiler.
    levelIds.forEach(simulateLevel);
    const start = harness.now();
    const seconds = levelIds.reduce((sum, id) => sum + simulateLevel(id), 0);
    return [
      {
        label: 'replay',
        value: (1000 * seconds) / (harness.now() - start),
        unit: '× real time',
        minValue: 20,
      },
    ];
  }
  return { name, run };
}

/** Rapier's heap is WebAssembly memory, which the page's JavaScript heap size excludes. */
async function measureEngineMemory() {
  await slingshotRules.resources.load();
  const config = createDefaultConfig(slingshotRules, {
    mode: 'campaign',
    level: getLevelNumber('castle'),
    seed: 1,
  });
  const measureMemoryAfterRetries = (retryCount) => {
    for (let attempt = 0; attempt < retryCount; attempt++) {
      const simulation = new Simulation(slingshotRules, config);
      simulation.advance([createShotCommand(FIRE, { speed: 20, angle: 10 })]);
      simulation.dispose();
    }
    globalThis.gc();
    const { external, arrayBuffers } = process.memoryUsage();
    return (external - arrayBuffers) / 1e6;
  };
  const baselineMb = measureMemoryAfterRetries(20);
  return [
    { label: 'memory growth', value: measureMemoryAfterRetries(200) - baselineMb, unit: 'MB', maxValue: 1 },
  ];
}

export default [
  createSceneCase({
    name: 'Slingshot',
    route: '#/slingshot?demo=1',
    maxBaselineRatio: 0.37,
    warmUpSeconds: 1,
    seconds: 2,
  }),
  createSceneCase({
    name: 'Slingshot: the castle falls',
    route: `${getLevelRoute('castle')}&demo=1`,
    maxBaselineRatio: 0.37,
    warmUpSeconds: 1.8,
    includesSlowestFrames: true,
  }),
  createSceneCase({
    name: 'Slingshot: 300 bricks collapse',
    route: `${getLevelRoute('brickworks')}&demo=1`,
    warmUpSeconds: 2,
  }),
  createInteractionCase({
    name: 'Slingshot: retry',
    route: `${getLevelRoute('castle')}&speed=20`,
    prepare: fireUntilScored,
    act: (page) => page.keyboard.press('KeyR'),
    maxValue: 500,
  }),
  createMemoryCase({
    name: 'Slingshot: 200 retries',
    route: `${getLevelRoute('castle')}&speed=20`,
    prepare: fireUntilScored,
    act: fireAndRetry,
    repeatCount: 200,
  }),
  createReplaySpeedCase(
    'Slingshot: replaying every level',
    CAMPAIGN_LEVELS.map(({ id }) => id),
  ),
  createReplaySpeedCase('Slingshot: replaying 300 bricks', ['brickworks']),
  { name: 'Slingshot: the engine over 200 retries', run: measureEngineMemory, once: true },
];
