import { createSimulation, runAutoplay } from '../../support/cannonball/simulation';
import {
  createCalculationCase,
  createInteractionCase,
  createMemoryCase,
  createSceneCase,
} from '../harness/case-factories';

const startGame = (page) => page.keyboard.press('Space');

async function fireAndRetry(page) {
  await page.keyboard.press('Space');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.keyboard.press('KeyR');
}

export default [
  createSceneCase({
    name: 'Cannonball',
    route: '#/cannonball?level=6&demo=1',
    warmUpSeconds: 1,
    maxBaselineRatio: 0.37,
  }),
  // Five bomblets, a beam and a powder keg explode between 3.4 s and 4.3 s.
  createSceneCase({
    name: 'Cannonball: largest cluster blast',
    route: '#/cannonball?level=10&demo=1',
    warmUpSeconds: 3.2,
    includesSlowestFrames: true,
  }),
  createInteractionCase({
    name: 'Cannonball: retry',
    route: '#/cannonball?level=30',
    prepare: startGame,
    act: (page) => page.keyboard.press('KeyR'),
    maxValue: 500,
  }),
  createMemoryCase({
    name: 'Cannonball: 200 retries',
    route: '#/cannonball?level=9',
    act: fireAndRetry,
    repeatCount: 200,
    maxValue: 2,
  }),
  createCalculationCase({
    name: 'Cannonball: a whole duel',
    prepare: () => 3,
    work: (level) => runAutoplay(createSimulation('duel', level)),
    maxValue: 100,
  }),
];
