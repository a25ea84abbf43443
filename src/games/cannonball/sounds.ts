import type { Sound } from '@/engine/presentation';

export const SOUNDS = {
  aimClick: { frequency: 420, wave: 'triangle', releaseSeconds: 0.025, volume: 0.2 },
  load: {
    frequency: 180,
    wave: 'square',
    releaseSeconds: 0.07,
    volume: 0.25,
    pitchJump: 120,
    pitchJumpSeconds: 0.04,
  },
  fire: {
    frequency: 95,
    wave: 'triangle',
    sustainSeconds: 0.03,
    releaseSeconds: 0.35,
    volume: 0.9,
    pitchSlide: -0.3,
    noise: 1.6,
  },
  explosion: {
    frequency: 70,
    wave: 'noise',
    sustainSeconds: 0.03,
    releaseSeconds: 0.45,
    volume: 0.7,
    noise: 1,
  },
  split: { frequency: 520, wave: 'square', releaseSeconds: 0.09, volume: 0.35, pitchSlide: -4, noise: 0.6 },
  bounce: { frequency: 170, releaseSeconds: 0.16, volume: 0.6, pitchSlide: 3 },
  thud: { frequency: 85, releaseSeconds: 0.2, volume: 0.8, pitchSlide: -0.4, noise: 0.5 },
  drill: { frequency: 70, wave: 'saw', sustainSeconds: 0.04, releaseSeconds: 0.04, volume: 0.25, noise: 1 },
  targetHit: {
    frequency: 660,
    wave: 'triangle',
    sustainSeconds: 0.1,
    releaseSeconds: 0.3,
    volume: 0.5,
    pitchJump: 330,
    pitchJumpSeconds: 0.08,
  },
  /** Audio cue played repeatedly during a flight, at a pitch that increases with the shell's height. */
  flightTone: { frequency: 220, sustainSeconds: 0.05, releaseSeconds: 0.04, volume: 0.35 },
} as const satisfies Record<string, Sound>;
