import { formatCsv } from '@/codecs/csv';
import { DEFAULT_EXPERIMENT_CONFIG, withObject } from '@/experiment/model/config';
import { createFlightCsvRows } from '@/experiment/model/quantities';
import { generateNotebookCsv } from '@/features/lab/notebook-csv';
import { runSweep, getDefaultSweepRange } from '@/features/lab/sweep';
import { findSweepMaximum } from '@/features/lab/sweep-maximum';
import { solveAngles } from '@/physics/aiming';
import { solveFlight } from '@/physics/projectile';
import { createCalculationCase, createSceneCase } from '../harness/case-factories';

const baseballConfig = withObject({ ...DEFAULT_EXPERIMENT_CONFIG, air: 1, speed: 40, height: 1 }, 'baseball');
const stiffestConfig = {
  ...baseballConfig,
  speed: 2000,
  height: 10_000,
  density: 100,
  mass: 0.001,
  diameter: 5,
  cd: 2,
};
const route = '#/lab?speed=40&height=1&air=1&object=baseball';

const createEntries = (count) =>
  Array.from({ length: count }, (_, index) => [
    String(index).padStart(6, '0'),
    { number: index + 1, query: `speed=40&angle=${index % 90}&air=1&object=baseball`, label: '' },
  ]);

function createSliderScene(name, panels) {
  const clickButton = (page, label) => page.getByRole('button', { name: label, exact: true }).click();
  return createSceneCase({
    name,
    route,
    storage: Object.fromEntries(
      createEntries(1000).map(([id, value]) => [
        `parabola-arcade/notebook/${id as string}`,
        JSON.stringify({ version: 1, value }),
      ]),
    ),
    async prepare(page) {
      for (const label of ['Fire', ...panels]) await clickButton(page, label);
      await page.locator('.experiment-timeline [type="range"]').press('End');
      await page.locator('.uplot').first().waitFor();
    },
    // One input event per frame, as in a real drag. Browsers do not coalesce automated mouse events.
    interact: (page) =>
      page
        .locator('.experiment-sidebar [type="range"]')
        .first()
        .evaluate(async (slider) => {
          for (let frame = 0; frame < 100; frame++) {
            slider.valueAsNumber = 20 + frame / 2;
            slider.dispatchEvent(new Event('input', { bubbles: true }));
            await new Promise(requestAnimationFrame);
          }
          if (slider.getAttribute('aria-valuetext') !== '69.5 m/s')
            throw new Error("Expected the slider's aria-valuetext to be 69.5 m/s");
        }),
  });
}

export default [
  createCalculationCase({
    name: 'Lab: a drag flight',
    work: () => solveFlight(baseballConfig),
    maxValue: 0.2,
  }),
  createCalculationCase({
    name: 'Lab: the stiffest corner',
    work: () => solveFlight(stiffestConfig),
    maxValue: 8,
  }),
  createCalculationCase({
    name: 'Lab: that corner with a gravity of 1e-59',
    work: () => solveFlight({ ...stiffestConfig, gravity: 1e-59 }),
    maxValue: 8,
  }),
  createCalculationCase({
    name: 'Lab: a 90-angle sweep with drag',
    work: () =>
      findSweepMaximum(
        runSweep(baseballConfig, getDefaultSweepRange('angle')),
        baseballConfig,
        'angle',
        'range',
      ),
    maxValue: 30,
  }),
  createCalculationCase({
    name: 'Lab: both angles with drag',
    work: () => solveAngles(baseballConfig, { x: 60, y: 5 }),
  }),
  createCalculationCase({
    name: 'Lab: a CSV of 9,000 rows',
    work: () => formatCsv(createFlightCsvRows(solveFlight(stiffestConfig), 'm'), '.'),
  }),
  createCalculationCase({
    name: 'Lab: exporting 1,000 shots',
    prepare: () => new Map(createEntries(1000)),
    work: (records) => [...generateNotebookCsv(records, 'm', 'en')],
  }),
  createSliderScene('Lab: a slider, with graphs and 1,000 shots open', ['Notebook', 'Graphs']),
];
