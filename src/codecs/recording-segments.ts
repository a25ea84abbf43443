import { createRecording, type Recording } from '@/engine/recording';
import type { Simulation } from '@/engine/simulation';
import { decodeRecording, encodeRecording, type RecordingDecodeResult } from './recording-codec';

const COMMANDS_PER_SEGMENT = 1000;

/** Encodes a growing run. Only its last segment is compressed again, so a save in mid-play drops no frames. */
export class SegmentWriter {
  private readonly gameId: string;
  private completeSegments: readonly string[];
  private completeCommandCount: number;

  /** `segments` already hold the first `commandCount` commands of the run. */
  constructor(gameId: string, segments: readonly string[] = [], commandCount = 0) {
    this.gameId = gameId;
    this.completeSegments = segments;
    this.completeCommandCount = commandCount;
  }

  encodeSimulation({ rules, config, tick, commandLog }: Simulation): string[] {
    const newEntries = commandLog.slice(this.completeCommandCount);
    const lastSegment = encodeRecording(
      createRecording(this.gameId, { rules, config, tick, commandLog: newEntries }),
    );
    const segments = [...this.completeSegments, lastSegment];
    if (newEntries.length >= COMMANDS_PER_SEGMENT) {
      this.completeSegments = segments;
      this.completeCommandCount = commandLog.length;
    }
    return segments;
  }
}

export function decodeSegments(segments: readonly string[]): RecordingDecodeResult {
  const parts: Recording[] = [];
  for (const segment of segments) {
    const decodeResult = decodeRecording(segment, 'stored');
    if ('problem' in decodeResult) return decodeResult;
    parts.push(decodeResult.recording);
  }
  const lastPart = parts.at(-1);
  if (!lastPart) return { problem: 'damaged' };
  // The first tick delta of each segment counts from tick 0.
  const commandTicks = parts.flatMap(({ tickDeltas }) => {
    let tick = 0;
    return tickDeltas.map((delta) => (tick += delta));
  });
  const tickDeltas = commandTicks.map((tick, index) => tick - (commandTicks[index - 1] ?? 0));
  return {
    recording: { ...lastPart, tickDeltas, commands: parts.flatMap(({ commands }) => commands) },
  };
}
