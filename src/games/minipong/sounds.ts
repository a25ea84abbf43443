import type { Sound } from '@/engine/view';

export const SOUNDS = {
  serve: { pitch: 440, wave: 'triangle', slide: 3, fade: 0.08, volume: 0.4 },
  return: { pitch: 330, wave: 'triangle', hold: 0.01, fade: 0.09, volume: 0.7 },
  wall: { pitch: 196, wave: 'triangle', fade: 0.05, volume: 0.35 },
  bumper: { pitch: 260, slide: 4, hold: 0.02, fade: 0.12 },
  star: { pitch: 660, leap: 330, leapAt: 0.05, hold: 0.06, fade: 0.16, volume: 0.4 },
  comboLost: { pitch: 300, wave: 'triangle', leap: -75, leapAt: 0.08, hold: 0.1, fade: 0.12, volume: 0.3 },
  fanfare: { pitch: 523, wave: 'triangle', leap: 261, leapAt: 0.11, hold: 0.2, fade: 0.3, volume: 0.5 },
  miss: { pitch: 220, wave: 'saw', slide: -0.7, hold: 0.08, fade: 0.3, volume: 0.35, grit: 0.3 },
  brickHit: { pitch: 170, wave: 'square', fade: 0.05, volume: 0.2, grit: 0.6 },
  steel: { pitch: 1180, wave: 'triangle', fade: 0.14, volume: 0.25 },
  brickBreak: { pitch: 494, wave: 'triangle', hold: 0.015, fade: 0.1, volume: 0.45, grit: 0.15 },
  glass: { pitch: 1760, leap: 590, leapAt: 0.03, fade: 0.12, volume: 0.2 },
  explosion: { pitch: 70, wave: 'noise', hold: 0.04, fade: 0.3, volume: 0.6, grit: 1.5 },
  powerUp: { pitch: 392, wave: 'triangle', slide: 5, hold: 0.1, fade: 0.15, volume: 0.45 },
  countdown: { pitch: 880, wave: 'square', fade: 0.03, volume: 0.15 },
  interceptCue: { pitch: 587, hold: 0.12, fade: 0.1, volume: 0.4 },
} satisfies Record<string, Sound>;
