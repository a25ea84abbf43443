import type { Note } from './arrangement';

interface Instrument {
  /** The amplitudes of the harmonics, from the fundamental. Without them, the source is noise. */
  harmonics?: readonly number[];
  /** Equalizes loudness between instruments. */
  gain: number;
  attackSeconds: number;
  /** The time constant of the decay to `sustainLevel`. */
  decaySeconds: number;
  sustainLevel: number;
  releaseSeconds: number;
}

const SUSTAINED = { attackSeconds: 0.02, decaySeconds: 0.2, sustainLevel: 0.6, releaseSeconds: 0.12 };
const PERCUSSIVE = { attackSeconds: 0.004, sustainLevel: 0, releaseSeconds: 0.15 };

const INSTRUMENTS: Readonly<Record<Note['instrument'], Instrument>> = {
  brass: { ...SUSTAINED, gain: 1.1, harmonics: [1, 0.7, 0.45, 0.28, 0.14, 0.07, 0.03] },
  flute: { ...SUSTAINED, gain: 0.75, attackSeconds: 0.035, harmonics: [1, 0.22, 0.09, 0.02] },
  reed: { ...SUSTAINED, gain: 0.9, harmonics: [1, 0.15, 0.55, 0.12, 0.25, 0.05, 0.08] },
  square: { ...SUSTAINED, gain: 0.7, attackSeconds: 0.006, harmonics: [1, 0, 0.3, 0, 0.14, 0, 0.06] },
  pad: { ...SUSTAINED, gain: 0.7, attackSeconds: 0.12, releaseSeconds: 0.3, harmonics: [1, 0.4, 0.15, 0.08] },
  pluck: { ...PERCUSSIVE, gain: 1.5, decaySeconds: 0.2, harmonics: [1, 0.55, 0.35, 0.18, 0.12, 0.06] },
  marimba: { ...PERCUSSIVE, gain: 1.3, decaySeconds: 0.17, harmonics: [1, 0.04, 0, 0.25] },
  bell: {
    ...PERCUSSIVE,
    gain: 1,
    decaySeconds: 0.45,
    releaseSeconds: 0.7,
    harmonics: [1, 0.3, 0, 0.14, 0, 0.06],
  },
  // The upper harmonics make the bass audible on a phone's speaker.
  bass: { ...SUSTAINED, gain: 1, attackSeconds: 0.008, harmonics: [1, 0.55, 0.3, 0.12, 0.05] },
  kick: { ...PERCUSSIVE, gain: 1.2, decaySeconds: 0.05, harmonics: [1] },
  snare: { ...PERCUSSIVE, gain: 1, decaySeconds: 0.04 },
  hiHat: { ...PERCUSSIVE, gain: 0.4, decaySeconds: 0.015 },
};

const MAX_DRUM_SECONDS = 0.15;
/** The fraction of a note's duration before its release, which separates repeated notes. */
const GATE_FRACTION = 0.88;
/** After this many time constants a release is below -60 dB. */
const RELEASE_TIME_CONSTANTS = 7;
const SAMPLE_RATE = 44_100;
const WAVETABLE_LENGTH = 256;
const NOISE_LENGTH = 8192;
const NOISE_PLAYBACK_RATES = { snare: 0.18, hiHat: 0.5 };

export interface Voice {
  source: AudioScheduledSourceNode;
  envelope: GainNode;
}

/** Returns one normalized cycle. A `PeriodicWave` would block the main thread for several milliseconds. */
function createWavetable(harmonics: readonly number[]): Float32Array {
  const samples = Float32Array.from({ length: WAVETABLE_LENGTH }, (_, index) => {
    const phase = (2 * Math.PI * index) / WAVETABLE_LENGTH;
    return harmonics.reduce((sum, amplitude, order) => sum + amplitude * Math.sin((order + 1) * phase), 0);
  });
  const peak = Math.max(...samples);
  return samples.map((sample) => sample / peak);
}

/** Returns the first difference of white noise, which is high-passed without a filter node. */
function createNoise(): Float32Array {
  const samples = new Float32Array(NOISE_LENGTH);
  for (let index = 0, previous = 0.5; index < NOISE_LENGTH; index++) {
    const current = Math.random();
    samples[index] = current - previous;
    previous = current;
  }
  return samples;
}

/** Computed when the module loads, which is normally before play starts. */
const INSTRUMENT_SAMPLES = Object.fromEntries(
  Object.entries(INSTRUMENTS).map(([name, { harmonics }]) => [
    name,
    harmonics ? createWavetable(harmonics) : createNoise(),
  ]),
) as Record<Note['instrument'], Float32Array>;
const bufferCache = new Map<Note['instrument'], AudioBuffer>();

function getOrCreateBuffer(instrument: Note['instrument']): AudioBuffer {
  let buffer = bufferCache.get(instrument);
  if (!buffer) {
    const samples = INSTRUMENT_SAMPLES[instrument];
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    bufferCache.set(instrument, buffer);
  }
  return buffer;
}

const getPlaybackRate = (frequency: number): number => (frequency * WAVETABLE_LENGTH) / SAMPLE_RATE;

function createSource(
  context: BaseAudioContext,
  { instrument, pitch }: Note,
  startTime: number,
): AudioBufferSourceNode {
  const buffer = getOrCreateBuffer(instrument);
  const playbackRate =
    instrument === 'snare' || instrument === 'hiHat'
      ? NOISE_PLAYBACK_RATES[instrument]
      : getPlaybackRate(440 * 2 ** ((pitch - 69) / 12));
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate });
  if (instrument === 'kick') {
    source.playbackRate.value = getPlaybackRate(160);
    source.playbackRate.setTargetAtTime(getPlaybackRate(50), startTime, 0.03);
  }
  return source;
}

/** Schedules `note` at `startTime`, to be synthesized on the audio thread. The caller connects `envelope`. */
export function createVoice(context: BaseAudioContext, note: Note, startTime: number): Voice {
  const { gain, attackSeconds, decaySeconds, sustainLevel, releaseSeconds } = INSTRUMENTS[note.instrument];
  const source = createSource(context, note, startTime);
  const gateSeconds = note.part === 'drums' ? MAX_DRUM_SECONDS : note.durationSeconds * GATE_FRACTION;
  const releaseTime = startTime + Math.max(gateSeconds, attackSeconds);
  const peakGain = gain * note.gain;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, startTime);
  envelope.gain.linearRampToValueAtTime(peakGain, startTime + attackSeconds);
  envelope.gain.setTargetAtTime(peakGain * sustainLevel, startTime + attackSeconds, decaySeconds);
  envelope.gain.setTargetAtTime(0, releaseTime, releaseSeconds / RELEASE_TIME_CONSTANTS);
  source.connect(envelope);
  source.start(startTime);
  source.stop(releaseTime + releaseSeconds);
  return { source, envelope };
}
