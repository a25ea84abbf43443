import type { ReplayProblem } from '@/i18n/recording-problems';
import { formatRoute } from '@/platform/url';
import { MAX_RECORDING_TEXT_LENGTH, decodeRecording } from '@/codecs/recording-codec';
import { saveReplay } from '@/storage/replay-repository';
import { getReplayId } from '@/stores/replay-ids';

/** Imports a challenge file, which contains a link too long to send. Returns the route that races its run. */
export async function openChallengeFile(
  file: Blob,
  gameIds: readonly string[],
): Promise<{ route: string } | { problem: ReplayProblem }> {
  if (file.size > MAX_RECORDING_TEXT_LENGTH) return { problem: 'tooLarge' };
  const run = (await file.text()).split('run=').at(-1) ?? '';
  const decodeResult = decodeRecording(run);
  if ('problem' in decodeResult) return decodeResult;
  const { game } = decodeResult.recording;
  if (!gameIds.includes(game)) return { problem: 'newer' };
  await saveReplay(getReplayId(game, 'opened'), { version: 1, run, score: 0, date: Date.now() });
  return { route: formatRoute(`/${game}`, { replay: 'opened', view: 'race' }) };
}
