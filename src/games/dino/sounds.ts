import type { Sound } from '@/engine/presentation';

export const SOUNDS = {
  jump: { frequency: 300, wave: 'triangle', releaseSeconds: 0.1, pitchSlide: 5, volume: 0.35 },
  land: { frequency: 90, releaseSeconds: 0.05, noise: 0.6, volume: 0.25 },
  diveLanding: { frequency: 80, releaseSeconds: 0.14, noise: 1.2, pitchSlide: -0.4, volume: 0.5 },
  duck: { frequency: 500, wave: 'noise', releaseSeconds: 0.09, pitchSlide: -3, volume: 0.1 },
  amber: {
    frequency: 880,
    wave: 'triangle',
    sustainSeconds: 0.05,
    releaseSeconds: 0.18,
    pitchJump: 440,
    pitchJumpSeconds: 0.05,
    volume: 0.35,
  },
  nearMiss: {
    frequency: 520,
    sustainSeconds: 0.02,
    releaseSeconds: 0.14,
    pitchSlide: 7,
    noise: 0.2,
    volume: 0.35,
  },
  impact: { frequency: 60, releaseSeconds: 0.28, noise: 2.5, volume: 0.45 },
  dusk: {
    frequency: 523,
    sustainSeconds: 0.2,
    releaseSeconds: 0.6,
    pitchJump: -131,
    pitchJumpSeconds: 0.2,
    volume: 0.3,
  },
  dawn: {
    frequency: 523,
    wave: 'triangle',
    sustainSeconds: 0.2,
    releaseSeconds: 0.6,
    pitchJump: 261,
    pitchJumpSeconds: 0.14,
    volume: 0.4,
  },
  mission: {
    frequency: 659,
    wave: 'triangle',
    sustainSeconds: 0.18,
    releaseSeconds: 0.4,
    pitchJump: 329,
    pitchJumpSeconds: 0.1,
    volume: 0.45,
  },
  crash: {
    frequency: 220,
    wave: 'saw',
    sustainSeconds: 0.04,
    releaseSeconds: 0.4,
    pitchSlide: -0.8,
    noise: 0.8,
    volume: 0.5,
  },
  splash: {
    frequency: 700,
    wave: 'noise',
    sustainSeconds: 0.05,
    releaseSeconds: 0.45,
    pitchSlide: -2,
    volume: 0.4,
  },
} as const satisfies Record<string, Sound>;

/** The cues differ in pitch, duration and timbre, so that any one of the three distinguishes them. */
export const CUE_SOUNDS = {
  hop: { frequency: 660, wave: 'triangle', sustainSeconds: 0.02, releaseSeconds: 0.04, volume: 0.8 },
  leap: { frequency: 1050, sustainSeconds: 0.1, releaseSeconds: 0.05, pitchSlide: 6, volume: 0.7 },
  duck: {
    frequency: 200,
    wave: 'saw',
    sustainSeconds: 0.08,
    releaseSeconds: 0.05,
    pitchSlide: -0.6,
    volume: 0.6,
  },
  standUp: {
    frequency: 392,
    sustainSeconds: 0.04,
    releaseSeconds: 0.08,
    pitchJump: 131,
    pitchJumpSeconds: 0.04,
    volume: 0.5,
  },
} as const satisfies Record<string, Sound>;

/** Raises the pitch of a cue's second beat. */
export const LAST_BEAT_PLAYBACK_RATE = 1.25;
