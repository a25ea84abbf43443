// Factories for benchmark cases. A case is `{ name, once?, run(harness) }`, and `run` returns a list of
// metrics: `{ label, value, unit, maxValue?, minValue? }`.
import { setTimeout as sleep } from 'node:timers/promises';

/** 60 frames a second, allowing for one late frame in a sample. */
export const MAX_FRAME_INTERVAL_MS = 17;
const MIN_SAMPLE_MS = 200;

export async function measureBaseline(harness) {
  const tab = await harness.open('baseline.html', { directory: 'tests/bench/pages' });
  await sleep(500);
  return (await tab.measureFrames()).cost;
}

async function openPreparedPage(harness, { route, prepare, storage, pixelRatio }) {
  const tab = await harness.open(route, { storage, pixelRatio });
  await tab.page.locator('h1').first().waitFor({ state: 'attached' });
  await prepare?.(tab.page);
  return tab;
}

/**
 * Measures the frames of a demo, or of a page while `interact` runs, after `warmUpSeconds`.
 * `includesSlowestFrames` adds the 99th percentile with the CPU throttled 4×.
 */
export function createSceneCase({
  name,
  maxBaselineRatio,
  warmUpSeconds = 0.7,
  seconds = 1.5,
  includesSlowestFrames = false,
  interact,
  ...pageOptions
}) {
  async function openScene(harness) {
    const tab = await openPreparedPage(harness, pageOptions);
    if (!interact) await tab.waitForFirstFrame();
    await sleep(1000 * warmUpSeconds);
    return tab;
  }

  async function run(harness) {
    const baselineCost = await harness.getBaseline(measureBaseline);
    const tab = await openScene(harness);
    const { cost, interval } = await tab.measureFrames(() => interact?.(tab.page) ?? sleep(1000 * seconds));
    const metrics = [
      { label: 'frame cost', value: cost, unit: 'ms' },
      { label: 'frame cost', value: cost / baselineCost, unit: '× baseline', maxValue: maxBaselineRatio },
      { label: 'frame interval', value: interval, unit: 'ms', maxValue: MAX_FRAME_INTERVAL_MS },
    ];
    if (!includesSlowestFrames) return metrics;
    // A new page, so that the same part of the game is measured.
    await harness.closePages();
    const throttledTab = await openScene(harness);
    await throttledTab.throttleCpu(4);
    const value = await throttledTab.measureSlowestFrames(Math.max(seconds, 3));
    return [...metrics, { label: 'slowest 1%, CPU slowed 4×', value, unit: 'ms', maxValue: 16.7 }];
  }
  return { name, run };
}

/** The main-thread time of one action, until its result is painted. `act` must wait for that result. */
export function createInteractionCase({ name, act, maxValue, ...pageOptions }) {
  async function run(harness) {
    const tab = await openPreparedPage(harness, pageOptions);
    await sleep(300);
    const { busyMs } = await tab.measureWork(async () => {
      await act(tab.page);
      await tab.waitForPaint();
    });
    return [{ label: 'main-thread time', value: busyMs, unit: 'ms', maxValue }];
  }
  return { name, run };
}

/**
 * Measures the memory growth over `repeatCount` actions, after a tenth as many to warm up. It runs in one
 * round only.
 */
export function createMemoryCase({ name, act, repeatCount, maxValue = 2, ...pageOptions }) {
  async function run(harness) {
    const tab = await openPreparedPage(harness, pageOptions);
    const repeatAction = async (count) => {
      for (let index = 0; index < count; index++) await act(tab.page);
      // A sound that is still playing holds its samples.
      await sleep(1500);
      await tab.page.evaluate(() => void (window.probe.frameTimes = []));
      return tab.measureMemory();
    };
    const before = await repeatAction(Math.ceil(repeatCount / 10));
    return [
      {
        label: 'memory growth',
        value: (await repeatAction(repeatCount)) - before,
        unit: 'MB',
        maxValue,
      },
    ];
  }
  return { name, run, once: true };
}

/** Measures one call of `work` in Node. `prepare` creates its argument, once and untimed. */
export function createCalculationCase({ name, prepare, work, maxValue }) {
  let input;
  async function run(harness) {
    input ??= await prepare?.();
    const measureSample = async () => {
      const start = harness.now();
      let callCount = 0;
      for (; harness.now() - start < MIN_SAMPLE_MS; callCount++) await work(input);
      return (harness.now() - start) / callCount;
    };
    // The first sample warms the compiler up.
    await measureSample();
    return [{ label: 'one call', value: await measureSample(), unit: 'ms', maxValue }];
  }
  return { name, run };
}
