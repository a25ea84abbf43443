import { describe, expect, test } from 'vitest';
import { decodeRecording } from '@/codecs/recording-codec';
import recordingFixtures from '../../fixtures/recordings.json';
import { listLevelNumbers, loadGames } from '../../support/load-games';
import { getReplayResult } from '../../support/simulations';

const FAILURE_HINT = 'If the rules were meant to change, raise rulesVersion and run `npm run record`';

describe.each(await loadGames())('$manifest.id', ({ manifest, game }) => {
  const { rulesVersion, runs = [] } = recordingFixtures[manifest.id] ?? {};

  test('has a recording of every level under its current rules version', () => {
    expect(rulesVersion, 'Run `npm run record`').toBe(game.rulesVersion);
    const levelLabels = manifest.modes.flatMap((mode) =>
      listLevelNumbers(mode).map((level) => `${mode.id} ${level}`),
    );
    expect(
      runs.map(({ label }) => label),
      FAILURE_HINT,
    ).toEqual(levelLabels);
  });

  test('replays every recording to its stored result', () => {
    for (const { label, run, result: expected } of runs) {
      expect(getReplayResult(game, decodeRecording(run).recording), `${label}. ${FAILURE_HINT}`).toBe(
        expected,
      );
    }
  });
});
