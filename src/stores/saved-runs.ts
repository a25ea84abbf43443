import * as v from 'valibot';
import { unpackJson } from '@/codecs/packed-json';
import { decodeSegments } from '@/codecs/recording-segments';
import type { Recording } from '@/engine/recording';
import { Collection } from '@/storage/collection';
import { keepBoth, type MergeResult } from '@/storage/merge';
import { renameFields } from '@/storage/record-format';
import { createId, toCanonicalJson, type Records } from '@/storage/records';
import { finiteNumberSchema, timestampSchema } from './schemas';

const MAX_UNPACKED_BYTES = 50_000_000;

const parameterValuesSchema = v.record(v.string(), finiteNumberSchema);
const schema = v.object({
  /** Recording texts that hold consecutive ranges of the run's commands. */
  segments: v.pipe(v.array(v.string()), v.minLength(1)),
  /** Changes with every save, so that a tab can detect another tab's write. */
  revision: v.string(),
  savedAt: timestampSchema,
  level: finiteNumberSchema,
  score: finiteNumberSchema,
  isAssisted: v.boolean(),
  /** The recording text of a challenge's rival. */
  rival: v.optional(v.string()),
  aim: v.optional(parameterValuesSchema),
  /** Rule changes that apply from the next run. */
  pendingRules: v.optional(parameterValuesSchema),
});

export type SavedRun = v.InferOutput<typeof schema>;

export interface SavedRunEntry {
  id: string;
  gameId: string;
  modeId: string;
  savedRun: SavedRun;
}

export function createSavedRunId(gameId: string, modeId: string, runId: string = createId()): string {
  return `${gameId}/${modeId}/${runId}`;
}

/** Lists `records`, the most recently saved first. */
export function listSavedRuns(records: Records<SavedRun>): SavedRunEntry[] {
  return [...records]
    .map(([id, savedRun]) => {
      const [gameId = '', modeId = ''] = id.split('/');
      return { id, gameId, modeId, savedRun };
    })
    .toSorted((a, b) => b.savedRun.savedAt - a.savedRun.savedAt || a.id.localeCompare(b.id));
}

/** Version 1 held one run per game, with its mode and level only inside the recording. */
function migrateFromVersion1({ id, value }: { id: string; value: unknown }): { id: string; value: unknown } {
  const { run, ...fields } = v.parse(v.looseObject({ run: v.string() }), value);
  const { setup } = v.parse(
    v.object({ setup: v.object({ mode: v.string(), level: v.number() }) }),
    unpackJson(run, MAX_UNPACKED_BYTES).json,
  );
  return {
    id: createSavedRunId(id, setup.mode, 'version-1'),
    value: { ...fields, segments: [run], revision: 'version-1', savedAt: 0, level: setup.level },
  };
}

/** Whether `recording`, truncated to the tick count of `prefix`, equals `prefix`. */
function isContinuation(recording: Recording, prefix: Recording): boolean {
  let tick = 0;
  const commandCount = recording.tickDeltas.filter((delta) => (tick += delta) < prefix.tickCount).length;
  const truncated: Recording = {
    ...recording,
    tickCount: Math.min(recording.tickCount, prefix.tickCount),
    tickDeltas: recording.tickDeltas.slice(0, commandCount),
    commands: recording.commands.slice(0, commandCount),
  };
  return toCanonicalJson(truncated) === toCanonicalJson(prefix);
}

/** A run replaces one that it continues. Runs that diverge are both kept. */
function mergeSavedRuns(local: SavedRun, incoming: SavedRun): MergeResult<SavedRun> {
  const [localResult, incomingResult] = [decodeSegments(local.segments), decodeSegments(incoming.segments)];
  if ('problem' in localResult || 'problem' in incomingResult) return keepBoth(incoming);
  if (isContinuation(localResult.recording, incomingResult.recording)) return local;
  return isContinuation(incomingResult.recording, localResult.recording) ? incoming : keepBoth(incoming);
}

/** Unfinished runs by `game/mode/run`. They use localStorage, because a closing tab may not finish an IndexedDB write. */
export const savedRuns = new Collection<SavedRun>({
  name: 'suspended',
  schema,
  codec: renameFields({ isAssisted: 'assisted' }),
  migrations: [migrateFromVersion1],
  merge: mergeSavedRuns,
});
