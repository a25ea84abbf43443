import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_RECORDING_COMMANDS, MAX_RECORDING_TICKS } from '@/engine/recording';
import { packJson } from '@/codecs/packed-json';
import { packBytes } from '@/codecs/packing';
import { MAX_RECORDING_TEXT_LENGTH, decodeRecording, encodeRecording } from '@/codecs/recording-codec';

const recording = {
  game: 'dino',
  rulesVersion: 1,
  config: { mode: 'endless', level: 1, seed: 9, parameters: { speed: 12.5 } },
  tickCount: 5000,
  tickDeltas: Array.from({ length: 60 }, (_, index) => (index * 37) % 83),
  commands: Array.from({ length: 60 }, (_, index) => [index % 3, index * 0.25]),
};
const serializedRecording = {
  format: 1,
  game: 'dino',
  rulesVersion: 1,
  setup: { mode: 'endless', level: 1, seed: 9, params: { speed: 12.5 } },
  ticks: 5000,
  gaps: recording.tickDeltas,
  commands: recording.commands,
};
const encodedText = encodeRecording(recording);
const assertProperty = async (...args) => await fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

test('a recording round-trips, even with line wrapping', () => {
  expect(decodeRecording(encodedText)).toEqual({ recording });
  expect(decodeRecording(` ${encodedText.replaceAll(/.{70}/g, '$&\r\n')}.`)).toEqual({ recording });
});

test('the serialized field names are stable', () => {
  expect(encodedText).toBe(packJson(serializedRecording));
});

test('every proper prefix is reported as truncated', async () => {
  await assertProperty(fc.nat(encodedText.length - 1), (length) => {
    expect(decodeRecording(encodedText.slice(0, length))).toEqual({ problem: 'truncated' });
  });
});

test('any single-character change is rejected', async () => {
  await assertProperty(fc.nat(encodedText.length - 1), fc.stringMatching(/^[\w-]$/), (index, character) => {
    fc.pre(encodedText[index] !== character);
    expect(
      decodeRecording(encodedText.slice(0, index) + character + encodedText.slice(index + 1)),
    ).toHaveProperty('problem');
  });
});

test('a payload with an invalid field is reported as damaged', async () => {
  const invalidValue = fc.constantFrom(null, -1, 1.5, {}, [null], [[]], [['fire']], true);
  const keys = Object.keys(serializedRecording).filter((key) => key !== 'format');
  await assertProperty(fc.constantFrom(...keys), invalidValue, (key, value) => {
    expect(decodeRecording(packJson({ ...serializedRecording, [key]: value }))).toEqual({
      problem: 'damaged',
    });
  });
});

test('a higher format version is reported as newer', () => {
  expect(decodeRecording(packJson({ format: 2 }))).toEqual({ problem: 'newer' });
});

test.each([
  ['ticks', () => encodeRecording({ ...recording, tickCount: MAX_RECORDING_TICKS + 1 })],
  [
    'commands',
    () =>
      encodeRecording({
        ...recording,
        commands: Array.from({ length: MAX_RECORDING_COMMANDS + 1 }, () => [0]),
      }),
  ],
  ['unpacked size', () => packBytes(new Uint8Array(13_000_000))],
  ['text', () => 'a'.repeat(MAX_RECORDING_TEXT_LENGTH + 1)],
])('exceeding the limit on %s is reported as too large', (_, createText) => {
  expect(decodeRecording(createText())).toEqual({ problem: 'tooLarge' });
});
