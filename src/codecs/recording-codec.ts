// The text encoding of a recording, shared by links, files, storage and backups.
import * as v from 'valibot';
import { MAX_SEED } from '@/engine/random';
import { MAX_RECORDING_COMMANDS, MAX_RECORDING_TICKS, type Recording } from '@/engine/recording';
import { packJson, unpackJson } from './packed-json';

const FORMAT_VERSION = 1;
const MAX_UNPACKED_BYTES = 12_000_000;
export const MAX_RECORDING_TEXT_LENGTH = 4_000_000;
const MAX_COMMAND_LENGTH = 8;

type RecordingProblem = 'truncated' | 'damaged' | 'tooLarge' | 'newer';
export type RecordingDecodeResult = { recording: Recording } | { problem: RecordingProblem };

const nonNegativeInteger = v.pipe(v.number(), v.integer(), v.minValue(0));
const serializedRecordingSchema = v.object({
  game: v.string(),
  rulesVersion: nonNegativeInteger,
  setup: v.object({
    mode: v.string(),
    level: nonNegativeInteger,
    seed: v.pipe(nonNegativeInteger, v.maxValue(MAX_SEED)),
    params: v.record(v.string(), v.number()),
  }),
  ticks: nonNegativeInteger,
  // Items are validated in `decodeRecording`: a schema is ten times slower, and there may be 500,000.
  gaps: v.custom<Recording['tickDeltas']>(Array.isArray),
  commands: v.custom<Recording['commands']>(Array.isArray),
});

function isCommand(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= MAX_COMMAND_LENGTH &&
    value.every(Number.isFinite)
  );
}

export function encodeRecording(recording: Recording): string {
  const { game, rulesVersion, config, tickCount, tickDeltas, commands } = recording;
  const setup = { mode: config.mode, level: config.level, seed: config.seed, params: config.parameters };
  return packJson({
    format: FORMAT_VERSION,
    game,
    rulesVersion,
    setup,
    ticks: tickCount,
    gaps: tickDeltas,
    commands,
  });
}

/**
 * Decodes untrusted `text`, and never throws. The tick and command limits apply only if `source` is
 * `shared`.
 */
export function decodeRecording(text: string, source: 'shared' | 'stored' = 'shared'): RecordingDecodeResult {
  if (text.length > MAX_RECORDING_TEXT_LENGTH) return { problem: 'tooLarge' };
  const { json, problem } = unpackJson(text, MAX_UNPACKED_BYTES);
  if (problem) return { problem };
  if (!v.is(v.object({ format: nonNegativeInteger }), json)) return { problem: 'damaged' };
  if (json.format > FORMAT_VERSION) return { problem: 'newer' };
  const parsed = v.safeParse(serializedRecordingSchema, json);
  if (!parsed.success) return { problem: 'damaged' };
  const { game, rulesVersion, setup, ticks, gaps, commands } = parsed.output;
  if (source === 'shared' && (ticks > MAX_RECORDING_TICKS || commands.length > MAX_RECORDING_COMMANDS))
    return { problem: 'tooLarge' };
  const isValid =
    gaps.length === commands.length &&
    gaps.every((gap) => Number.isInteger(gap) && gap >= 0) &&
    commands.every(isCommand);
  if (!isValid) return { problem: 'damaged' };
  const config = { mode: setup.mode, level: setup.level, seed: setup.seed, parameters: setup.params };
  return { recording: { game, rulesVersion, config, tickCount: ticks, tickDeltas: gaps, commands } };
}
