import { setTimeout as sleep } from 'node:timers/promises';
import { getQuantile } from './statistics';

const MIN_FRAME_COUNT = 5;

/** A page under measurement. `page` is Playwright's. */
export class MeasuredTab {
  constructor(page, cdp, cpu) {
    this.page = page;
    this.cdp = cdp;
    this.cpu = cpu;
  }

  async getMetric(name) {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name).value;
  }

  /** Polls on a timer, because Playwright's default polling requests animation frames. */
  async waitUntil(condition, argument?) {
    return (await this.page.waitForFunction(condition, argument, { polling: 50 })).jsonValue();
  }

  /** Returns the milliseconds from navigation to the first paint of a game's canvas. */
  waitForFirstFrame() {
    return this.waitUntil(() => window.probe.firstFrameTime);
  }

  throttleCpu(rate) {
    return this.cdp.send('Emulation.setCPUThrottlingRate', { rate });
  }

  /** Returns the main-thread time spent during `work`, and the start time of each animation frame. */
  async measureWork(work) {
    const before = await this.getMetric('TaskDuration');
    await this.page.evaluate(() => void (window.probe.frameTimes = []));
    await work();
    const frames = await this.page.evaluate(() => window.probe.frameTimes);
    return { busyMs: 1000 * ((await this.getMetric('TaskDuration')) - before), measureFrames: frames };
  }

  /** The mean cost of a frame, and the mean interval between frames, in milliseconds. */
  async measureFrames(work = () => sleep(1500)) {
    const { busyMs, measureFrames } = await this.measureWork(work);
    if (measureFrames.length < MIN_FRAME_COUNT)
      throw new Error(`Only ${measureFrames.length} frames were drawn.`);
    return {
      cost: busyMs / measureFrames.length,
      interval: (measureFrames.at(-1) - measureFrames[0]) / (measureFrames.length - 1),
    };
  }

  /** Returns the 99th percentile of frame cost. A frame includes every task until the next frame begins. */
  async measureSlowestFrames(seconds) {
    const browser = this.page.context().browser();
    const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
    await browser.startTracing(this.page, { categories });
    await sleep(1000 * seconds);
    const events = JSON.parse(await browser.stopTracing()).traceEvents;
    const callbacks = events.filter(({ name }) => name === 'FireAnimationFrame');
    if (callbacks.length < MIN_FRAME_COUNT) throw new Error(`Only ${callbacks.length} frames were drawn.`);
    const [{ pid, tid }] = callbacks;
    const tasks = events.filter(
      (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid,
    );
    const costs = [];
    for (const { ts, dur = 0, tdur = 0 } of tasks.toSorted((a, b) => a.ts - b.ts)) {
      if (callbacks.some((callback) => callback.ts >= ts && callback.ts < ts + dur)) costs.push(0);
      if (costs.length > 0) costs[costs.length - 1] += (this.cpu ? tdur : dur) / 1000;
    }
    // The first and last also hold the cost of starting and stopping the trace.
    return getQuantile(costs.slice(1, -1), 0.99);
  }

  waitForPaint() {
    return this.page.evaluate(
      () => new Promise((resolve) => window.probe.requestFrame(() => window.probe.afterPaint(resolve))),
    );
  }

  /** Returns the megabytes retained after garbage collection: the script heap, typed arrays and the DOM. */
  async measureMemory() {
    await this.cdp.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize, embedderHeapUsedSize } =
      await this.cdp.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
  }
}
