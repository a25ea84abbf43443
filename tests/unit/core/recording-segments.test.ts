import { expect, test } from 'vitest';
import { MAX_RECORDING_TICKS, createRecording } from '@/engine/recording';
import { decodeSegments, SegmentWriter } from '@/codecs/recording-segments';
import { decodeRecording, encodeRecording } from '@/codecs/recording-codec';

function createSimulation(commandCount, ticksPerCommand) {
  const commandLog = Array.from({ length: commandCount }, (_, index) => ({
    tick: (index + 1) * ticksPerCommand,
    command: [1, index],
  }));
  const config = { mode: 'rally', level: 1, seed: 1, parameters: {} };
  return { rules: { rulesVersion: 1 }, config, tick: commandCount * ticksPerCommand + 1, commandLog };
}

test('segments decode to the whole recording after every save', () => {
  const writer = new SegmentWriter('minipong');
  const segmentCounts = [1, 600, 1200, 1200, 1900, 2500, 2501].map((commandCount) => {
    const simulation = createSimulation(commandCount, 3);
    const segments = writer.encodeSimulation(simulation);
    expect(decodeSegments(segments)).toEqual({ recording: createRecording('minipong', simulation) });
    return segments.length;
  });
  expect(segmentCounts).toEqual([1, 1, 1, 2, 2, 2, 3]);
});

test('a saved run longer than two hours decodes, although a link to it is rejected', () => {
  const recording = createRecording('minipong', createSimulation(2, MAX_RECORDING_TICKS));
  const text = encodeRecording(recording);
  expect(decodeSegments([text])).toEqual({ recording });
  expect(decodeRecording(text)).toEqual({ problem: 'tooLarge' });
});
