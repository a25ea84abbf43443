import { GAMES } from '@/app/games';
import { createRecording } from '@/engine/recording';
import { TICK_SECONDS } from '@/engine/rules';
import { decodeRecording, encodeRecording } from '@/codecs/recording-codec';
import recordingFixtures from '../../fixtures/recordings.json';
import { loadGames } from '../../support/load-games';
import { runAutoplay, validateRecording } from '../../support/simulations';
import { createInteractionCase } from '../harness/case-factories';

function measureDuration(callback) {
  const startTime = performance.now();
  const result = callback();
  return { result, ms: performance.now() - startTime };
}

/** Validates each game's longest recording, then reports the slowest of 20 seeks. */
async function measureReplays() {
  return (await loadGames()).flatMap(({ manifest, game }) => {
    const recordings = recordingFixtures[manifest.id].runs.map(({ run }) => decodeRecording(run).recording);
    const [longest] = recordings.toSorted((a, b) => b.tickCount - a.tickCount);
    const validation = measureDuration(() => validateRecording(game, longest).timeline);
    const seekDurations = Array.from(
      { length: 20 },
      (_, index) =>
        measureDuration(() =>
          validation.result.createSimulationAtTick((index / 19.3) * longest.tickCount).dispose(),
        ).ms,
    );
    validation.result.dispose();
    const perTenMinutes = (validation.ms * 600) / (longest.tickCount * TICK_SECONDS);
    return [
      game.resources
        ? { label: `${manifest.id} check`, value: 600_000 / perTenMinutes, unit: '× real time', minValue: 20 }
        : { label: `${manifest.id} check, ten minutes`, value: perTenMinutes, unit: 'ms', maxValue: 1000 },
      { label: `${manifest.id} slowest seek`, value: Math.max(...seekDurations), unit: 'ms', maxValue: 100 },
    ];
  });
}

async function measureLinkLengths() {
  return (await loadGames()).map(({ manifest, game }) => {
    const simulation = runAutoplay(game, { mode: manifest.modes[0].id, level: 1, seed: 3 }, 120);
    return {
      label: manifest.id,
      value: encodeRecording(createRecording(manifest.id, simulation)).length,
      unit: 'characters',
    };
  });
}

const createScoreRecords = (count) =>
  Array.from({ length: count }, (_, index) => {
    const {
      id: game,
      modes: [{ id: mode }],
    } = GAMES[index % GAMES.length];
    const kind = ['standard', 'assisted', 'custom'][index % 3];
    return [`run${index}`, { game, mode, kind, level: 1, score: index, name: 'Ada', date: 1.8e12 }];
  });
const toStorageEntries = (records) =>
  Object.fromEntries(
    records.map(([id, value]) => [`parabola-arcade/scores/${id}`, JSON.stringify({ version: 1, value })]),
  );

function createBackupFile(scoreCount) {
  const replays = Array.from({ length: scoreCount / 10 }, (_, index) => [
    `dino/best/endless/${index}`,
    { version: 1, run: recordingFixtures.dino.runs[0].run, score: 1, date: 1 },
  ]);
  const backup = {
    app: 'parabola-arcade',
    version: 1,
    collections: { scores: createScoreRecords(scoreCount) },
    replays,
  };
  return { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(backup)) };
}

export default [
  { name: 'Replay', run: measureReplays },
  { name: 'Challenge link for two minutes of autoplay', once: true, run: measureLinkLengths },
  ...[150, 1500].flatMap((scoreCount) => [
    createInteractionCase({
      name: `Score page, ${scoreCount} scores`,
      route: '#/',
      storage: toStorageEntries(createScoreRecords(scoreCount)),
      act: async (page) => {
        await page.click('a[href="#/scores"]');
        await page.waitForSelector('.score-table');
      },
    }),
    createInteractionCase({
      name: `Backup import, ${scoreCount} scores and ${scoreCount / 10} replays`,
      route: '#/settings',
      act: async (page) => {
        await page.setInputFiles('input[type=file]', createBackupFile(scoreCount));
        await page.click('dialog .primary');
        await page.waitForSelector('.notice');
      },
    }),
  ]),
];
