import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_FRAME_INTERVAL_MS, measureBaseline } from '../harness/case-factories';
import { preparePeerDirectory } from '../harness/peers';

async function measureIdleFrames(harness) {
  const tab = await harness.open('');
  const countFrames = async (label) => {
    await sleep(700);
    const { measureFrames } = await tab.measureWork(() => sleep(700));
    return { label, value: measureFrames.length, unit: 'frames', maxValue: 0 };
  };
  await sleep(2000);
  const metrics = [await countFrames('hub')];
  await tab.page.goto('/#/lab');
  metrics.push(await countFrames('lab'));
  await tab.page.goto('/#/dino');
  await tab.page.getByRole('button', { name: 'Start', exact: true }).click();
  await tab.page.getByRole('button', { name: 'Pause', exact: true }).click();
  return [...metrics, await countFrames('a paused game')];
}

/** Turn-based play requests no frames between inputs, so this includes restarting the loop. */
async function measureInputLatency(harness) {
  const tab = await harness.open('#/cannonball');
  await tab.page.getByRole('button', { name: 'Start', exact: true }).click();
  await tab.waitUntil(() => performance.now() - window.probe.frameTimes.at(-1) > 300);
  await tab.page.evaluate(() => {
    const canvas = document.querySelector('[data-phase] canvas');
    const before = canvas.toDataURL();
    const compareCanvas = (frameCount) =>
      window.probe.requestFrame(() =>
        canvas.toDataURL() === before ? compareCanvas(frameCount + 1) : (window.latencyFrames = frameCount),
      );
    // Registered last, so that the comparison runs after the game has drawn.
    addEventListener('keydown', () => compareCanvas(1), { once: true });
  });
  await tab.page.keyboard.down('ArrowUp');
  return [
    {
      label: 'key to changed picture',
      value: await tab.waitUntil(() => window.latencyFrames),
      unit: 'frames',
      maxValue: 1,
    },
  ];
}

/** Sizes the window until the canvas is 800×600, and lets the balls spread out from the centre. */
async function matchPeerCanvasSize(page) {
  const canvas = page.locator('[data-phase] canvas');
  const { height } = await canvas.boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.ceil(720 + 600 - height) });
  await sleep(4500);
  const { width } = await canvas.boundingBox();
  if (width !== 800) throw new Error(`The swarm's canvas is ${width} px wide, not 800.`);
}

function createSwarmCase(pixelRatio) {
  async function measureFrames(harness, url, directory, preparePage?) {
    const tab = await harness.open(url, { directory, pixelRatio });
    await tab.waitForFirstFrame();
    await preparePage?.(tab.page);
    await sleep(700);
    const frames = await tab.measureFrames(() => sleep(1500 * pixelRatio));
    await harness.closePages();
    return frames;
  }

  async function run(harness) {
    const arcade = await measureFrames(
      harness,
      '#/minipong?mode=swarm&balls=20000&demo=1&seed=1',
      'dist',
      matchPeerCanvasSize,
    );
    const phaser = await measureFrames(harness, 'phaser-swarm.html', preparePeerDirectory());
    const [maxValue, minValue] = pixelRatio === 1 ? [MAX_FRAME_INTERVAL_MS, 4] : [];
    return [
      { label: 'frame cost', value: arcade.cost, unit: 'ms' },
      { label: 'frame interval', value: arcade.interval, unit: 'ms', maxValue },
      { label: "Phaser 4's canvas Blitter", value: phaser.cost, unit: 'ms' },
      { label: 'lead', value: phaser.cost / arcade.cost, unit: '× Phaser', minValue },
    ];
  }
  return { name: `Swarm of 20,000, pixel ratio ${pixelRatio}`, run, once: pixelRatio > 1 };
}

export default [
  {
    name: 'Baseline',
    run: async (harness) => [
      { label: 'frame cost', value: await harness.getBaseline(measureBaseline), unit: 'ms' },
    ],
  },
  { name: 'At rest', run: measureIdleFrames, once: true },
  { name: 'Input delay', run: measureInputLatency },
  createSwarmCase(1),
  createSwarmCase(2),
];
