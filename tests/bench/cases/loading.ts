import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { GAMES } from '@/app/games';
import { runColdLoads } from '../harness/cold-load';
import { preparePeerDirectory } from '../harness/peers';

const PREFETCH_WAIT_MS = 2500;

function readHubTimings() {
  const paintTime = performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
  if (!paintTime || !document.querySelector('#root:not([data-prerendered]) h1')) return null;
  return {
    draw: paintTime,
    interactive: performance.now(),
    scripts: [...document.querySelectorAll('script[src]')].map(({ src }) => new URL(src).pathname),
  };
}

async function measureHubLoad(harness, load) {
  const {
    draw: paintTime,
    interactive,
    scripts,
  } = await load(await harness.getOrigin('dist'), readHubTimings);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
  return [
    { label: 'painted, with working links', value: paintTime, unit: 'ms', maxValue: 410 },
    { label: 'React in charge', value: interactive, unit: 'ms' },
    { label: 'gzipped script until then', value: bytes / 1000, unit: 'kB', maxValue: 125 },
  ];
}

async function measureGameLoads(harness, load) {
  const measureFirstFrame = async (directory, url) =>
    load(`${await harness.getOrigin(directory)}/${url}`, () => window.probe?.firstFrameTime);
  const phaser = await measureFirstFrame(preparePeerDirectory(), 'phaser-bare.html#AUTO');
  const canvas = await measureFirstFrame(preparePeerDirectory(), 'phaser-bare.html#CANVAS');
  const metrics = [
    { label: 'bare Phaser 4 as it comes (the peer)', value: phaser, unit: 'ms' },
    { label: 'the same, set to its canvas renderer', value: canvas, unit: 'ms' },
  ];
  for (const { id } of GAMES) {
    const value = await measureFirstFrame('dist', `#/${id}`);
    metrics.push(
      { label: id, value, unit: 'ms' },
      { label: id, value: value / phaser, unit: '× Phaser', maxValue: 0.5 },
    );
  }
  return metrics;
}

async function measureCardLatency(harness) {
  const tab = await harness.open('');
  await sleep(PREFETCH_WAIT_MS);
  const metrics = [];
  for (const { id } of GAMES) {
    const clickTime = await tab.page.evaluate((href) => {
      window.probe.firstFrameTime = null;
      const now = performance.now();
      document.querySelector(`main a[href="${href}"]`).click();
      return now;
    }, `#/${id}`);
    metrics.push({
      label: id,
      value: (await tab.waitForFirstFrame()) - clickTime,
      unit: 'ms',
      maxValue: 100,
    });
    await tab.page.goBack();
    await sleep(500);
  }
  return metrics;
}

export default [
  { name: 'Cold load: hub', run: (harness) => runColdLoads((load) => measureHubLoad(harness, load)) },
  {
    name: 'Cold load: first frame',
    run: (harness) => runColdLoads((load) => measureGameLoads(harness, load)),
  },
  { name: 'Hub card to first frame', run: measureCardLatency },
];
