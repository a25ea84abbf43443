// `npm run record`: records every level of each game whose rules version has changed.
import { writeFileSync } from 'node:fs';
import { createRecording } from '@/engine/recording';
import { encodeRecording } from '@/codecs/recording-codec';
import recordingFixtures from '../tests/fixtures/recordings.json';
import { listLevelNumbers, loadGames } from '../tests/support/load-games';
import { runAutoplay, getReplayResult } from '../tests/support/simulations';

/** The first level of a mode runs long enough to reach the late content of an endless game. */
const getDurationSeconds = (level) => (level === 1 ? 600 : 40);

function recordGame(manifest, game) {
  const runs = manifest.modes.flatMap((mode) =>
    listLevelNumbers(mode).map((level) => {
      const simulation = runAutoplay(game, { mode: mode.id, level, seed: level }, getDurationSeconds(level));
      const recording = createRecording(manifest.id, simulation);
      simulation.dispose();
      return {
        label: `${mode.id} ${level}`,
        result: getReplayResult(game, recording),
        run: encodeRecording(recording),
      };
    }),
  );
  console.log(`Recorded ${runs.length} runs of ${manifest.id}.`);
  return { rulesVersion: game.rulesVersion, runs };
}

const games = (await loadGames()).map(({ entry: manifest, game }) => {
  const fixture = recordingFixtures[manifest.id];
  return [manifest.id, fixture?.rulesVersion === game.rulesVersion ? fixture : recordGame(manifest, game)];
});
writeFileSync('tests/fixtures/recordings.json', `${JSON.stringify(Object.fromEntries(games), null, 2)}\n`);
