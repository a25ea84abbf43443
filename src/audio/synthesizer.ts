import type { ZZFX } from 'zzfx';
import { EventEmitter } from '@/engine/event-emitter';
import type { Sound } from '@/engine/presentation';

const WAVEFORMS = ['sine', 'triangle', 'saw', 'tan', 'noise', 'square'];
const MAX_GAIN = 3;
/** A repeat of the same sound within this interval only increases its volume, so it is dropped. */
const MIN_REPEAT_INTERVAL_SECONDS = 0.035;

interface CachedSound {
  samples: Float32Array;
  lastPlayedTime: number;
}

/** Half of 44.1 kHz halves the synthesis time, and is sufficient for these sounds. */
const SAMPLE_RATE = 22_050;
const PRELOAD_INTERVAL_MS = 30;

let synthesizer: typeof ZZFX | undefined;
const synthesizerLoaded = new EventEmitter();
const soundCache = new WeakMap<Sound, CachedSound>();

export async function resumeAudioContext(): Promise<void> {
  if (!synthesizer) {
    synthesizer = Object.assign((await import('zzfx')).ZZFX, { sampleRate: SAMPLE_RATE });
    synthesizerLoaded.emit();
  }
  if (synthesizer.audioContext.state !== 'running') await synthesizer.audioContext.resume();
}

/** Calls `listener` with the shared context, once a user gesture has created it. Returns an unsubscribe function. */
export function subscribeToAudioContext(listener: (context: AudioContext) => void): () => void {
  const notifyListener = (): void => synthesizer && listener(synthesizer.audioContext);
  notifyListener();
  return synthesizerLoaded.subscribe(notifyListener);
}

/** Call on every user gesture: browsers start or resume audio only after one. A failure is retried. */
export function unlockAudio(): void {
  resumeAudioContext().catch(() => {});
}

function synthesizeSamples(zzfx: typeof ZZFX, sound: Sound): Float32Array {
  const {
    volume = 0.6,
    frequency,
    sustainSeconds = 0,
    releaseSeconds,
    wave = 'sine',
    pitchSlide,
    pitchJump,
    pitchJumpSeconds,
    noise,
  } = sound;
  const [randomness, attackSeconds, shapeCurve, deltaSlide, repeatSeconds] = [0, 0.003, 1, 0, 0];
  const envelope = [attackSeconds, sustainSeconds, releaseSeconds];
  const timbre = [
    WAVEFORMS.indexOf(wave),
    shapeCurve,
    pitchSlide,
    deltaSlide,
    pitchJump,
    pitchJumpSeconds,
    repeatSeconds,
    noise,
  ];
  return Float32Array.from(zzfx.buildSamples(volume, randomness, frequency, ...envelope, ...timbre));
}

function getCachedSound(zzfx: typeof ZZFX, sound: Sound): CachedSound {
  const cachedSound = soundCache.get(sound) ?? {
    samples: synthesizeSamples(zzfx, sound),
    lastPlayedTime: -1,
  };
  soundCache.set(sound, cachedSound);
  return cachedSound;
}

/** Synthesizes `sounds` one at a time between frames, once the synthesizer has loaded. */
export function preloadSounds(sounds: readonly Sound[], signal: AbortSignal): void {
  function preloadNext(): void {
    const sound = sounds.find((candidate) => !soundCache.has(candidate));
    if (!synthesizer || !sound || signal.aborted) return;
    getCachedSound(synthesizer, sound);
    setTimeout(preloadNext, PRELOAD_INTERVAL_MS);
  }
  signal.addEventListener('abort', synthesizerLoaded.subscribe(preloadNext));
  setTimeout(preloadNext, PRELOAD_INTERVAL_MS);
}

/** `volume` is from 0 to 1. Samples are cached by the identity of `sound`, so keep it in a constant. */
export function playSound(sound: Sound, volume: number, playbackRate = 1, pan = 0): void {
  if (synthesizer?.audioContext.state !== 'running' || volume === 0) return;
  const now = synthesizer.audioContext.currentTime;
  const cachedSound = getCachedSound(synthesizer, sound);
  if (now - cachedSound.lastPlayedTime < MIN_REPEAT_INTERVAL_SECONDS) return;
  cachedSound.lastPlayedTime = now;
  synthesizer.playSamples([cachedSound.samples], volume * MAX_GAIN, playbackRate, pan);
}
