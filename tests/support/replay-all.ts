import { decodeRecording } from '@/codecs/recording-codec';
import recordingFixtures from '../fixtures/recordings.json';
import { loadGames } from './load-games';
import { getReplayResult } from './simulations';

/** Returns the result of each recording fixture in the current JavaScript engine. */
export async function replayAllRecordings() {
  const results = (await loadGames()).map(({ manifest, game }) => [
    manifest.id,
    recordingFixtures[manifest.id].runs.map(({ run }) =>
      getReplayResult(game, decodeRecording(run).recording),
    ),
  ]);
  return Object.fromEntries(results);
}
