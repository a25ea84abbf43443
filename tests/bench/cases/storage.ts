import { setTimeout as sleep } from 'node:timers/promises';

const SHOT_COUNT = 30_000;

/** Opens Settings in a profile whose notebook holds `shotCount` shots, imported from a backup. */
async function openProfile(harness, shotCount) {
  const notebook = Array.from({ length: shotCount }, (_, index) => [
    String(index).padStart(6, '0'),
    { number: index + 1, query: `speed=40&angle=${index % 90}`, label: '' },
  ]);
  const backup = { app: 'parabola-arcade', version: 1, collections: { notebook }, replays: [] };
  const tab = await harness.open('#/settings');
  await tab.page.setInputFiles('input[type=file]', {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await tab.page.click('dialog .primary');
  await tab.page.getByText('The backup was merged.').waitFor();
  return tab;
}

async function measureErase(harness) {
  const tab = await openProfile(harness, SHOT_COUNT);
  const settingsUrl = tab.page.url();
  await tab.page.goto('/#/lab');
  await tab.page.getByRole('button', { name: 'Notebook' }).click();
  const shotLabel = tab.page.locator('tbody input').first();
  await shotLabel.waitFor();
  // A new window shares the profile. `noopener` gives it a main thread of its own.
  const [erasingPage] = await Promise.all([
    tab.page.context().waitForEvent('page'),
    tab.page.evaluate((url) => void open(url, '_blank', 'noopener'), settingsUrl),
  ]);
  await erasingPage.getByRole('button', { name: 'Erase everything' }).click();
  const { busyMs } = await tab.measureWork(async () => {
    await erasingPage.getByRole('button', { name: 'Erase for good' }).click();
    await erasingPage.getByText('Everything was erased.').waitFor();
    await shotLabel.waitFor({ state: 'detached' });
  });
  return [{ label: 'main-thread time in the other tab', value: busyMs, unit: 'ms', maxValue: 1000 }];
}

async function measureHubStart(harness, shotCount) {
  const tab = await openProfile(harness, shotCount);
  await tab.page.goto('/#/');
  await tab.page.reload();
  await tab.page.locator('#root:not([data-prerendered]) h1').waitFor();
  // Includes the work that follows the first render.
  await sleep(2000);
  return 1000 * (await tab.getMetric('TaskDuration'));
}

async function compareHubStarts(harness) {
  const [small, large] = [await measureHubStart(harness, 1), await measureHubStart(harness, SHOT_COUNT)];
  return [
    { label: 'main-thread time with 1 shot', value: small, unit: 'ms' },
    { label: 'main-thread time with 30,000 shots', value: large, unit: 'ms' },
    { label: 'ratio', value: large / small, unit: '×', maxValue: 1.5 },
  ];
}

export default [
  { name: 'Erasing 30,000 shots', once: true, run: measureErase },
  { name: 'Hub start-up by notebook size', run: compareHubStarts },
];
