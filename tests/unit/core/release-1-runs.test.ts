import { expect, test } from 'vitest';
import { decodeRecording } from '@/codecs/recording-codec';
import runs from '../../fixtures/release-1/runs.json';
import { loadGames } from '../../support/load-games';
import { getReplayResult } from '../../support/simulations';

const games = await loadGames();

test.each(runs)('release 1 run %#: $game $mode $level is $outcome with score $score', (expected) => {
  const { game } = games.find(({ manifest }) => manifest.id === expected.game);
  const { recording } = decodeRecording(expected.run);
  expect(recording.config).toMatchObject({ mode: expected.mode, level: expected.level });
  const [outcome, score] = getReplayResult(game, recording).split(' ');
  expect([outcome, Number(score)]).toEqual([expected.outcome, expected.score]);
});
