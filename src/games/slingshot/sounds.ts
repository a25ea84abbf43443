import type { Sound } from '@/engine/view';

export const SOUNDS = {
  bandStretch: { pitch: 70, wave: 'saw', fade: 0.05, volume: 0.16, grit: 0.6, slide: 0.6 },
  launch: { pitch: 170, wave: 'triangle', hold: 0.02, fade: 0.25, slide: -0.6, volume: 0.7 },
  ability: { pitch: 420, wave: 'triangle', fade: 0.2, slide: 5, grit: 1, volume: 0.45 },
  impact: { pitch: 110, fade: 0.09, slide: -1, grit: 0.5 },
  woodImpact: { pitch: 240, wave: 'triangle', fade: 0.06, slide: -2, grit: 0.8, volume: 0.45 },
  glassImpact: { pitch: 1700, fade: 0.08, volume: 0.22 },
  springImpact: { pitch: 150, hold: 0.05, fade: 0.25, slide: 2.5 },
  blockBreak: { pitch: 150, wave: 'noise', hold: 0.02, fade: 0.16, grit: 2, volume: 0.45 },
  glassBreak: { pitch: 2100, wave: 'triangle', fade: 0.28, leap: 700, leapAt: 0.05, grit: 0.8, volume: 0.28 },
  snap: { pitch: 760, wave: 'square', fade: 0.05, slide: -8, volume: 0.3 },
  squawk: {
    pitch: 560,
    wave: 'saw',
    hold: 0.09,
    fade: 0.12,
    leap: 330,
    leapAt: 0.07,
    slide: -1,
    grit: 0.3,
    volume: 0.35,
  },
  explosion: { pitch: 60, wave: 'noise', hold: 0.08, fade: 0.55, slide: -0.1, grit: 2.5, volume: 0.9 },
  won: { pitch: 523, wave: 'triangle', hold: 0.25, fade: 0.4, leap: 261, leapAt: 0.13 },
  lost: { pitch: 262, wave: 'triangle', hold: 0.25, fade: 0.4, leap: -66, leapAt: 0.18 },
} as const satisfies Record<string, Sound>;
