import type { Sound } from '@/engine/view';

export const SOUNDS = {
  launch: { pitch: 260, wave: 'saw', fade: 0.14, slide: 3, grit: 0.6, volume: 0.25 },
  detonation: { pitch: 110, wave: 'noise', hold: 0.03, fade: 0.3, slide: -0.3, grit: 1.5, volume: 0.4 },
  kill: { pitch: 392, wave: 'triangle', hold: 0.03, fade: 0.2, leap: 196, leapAt: 0.05, volume: 0.55 },
  click: { pitch: 140, wave: 'square', fade: 0.04, volume: 0.25 },
  tick: { pitch: 660, wave: 'triangle', fade: 0.07, volume: 0.4 },
  targetLock: { pitch: 1180, hold: 0.04, fade: 0.05, volume: 0.45 },
  salvoSpawn: { pitch: 900, fade: 0.3, slide: -1.5, volume: 0.12 },
  hawkDive: { pitch: 1500, wave: 'saw', fade: 0.35, slide: -3, volume: 0.15 },
  raiderRelease: { pitch: 300, fade: 0.08, slide: 8, volume: 0.3 },
  blockedHit: { pitch: 1040, wave: 'square', fade: 0.22, grit: 0.3, volume: 0.2 },
  groundHit: { pitch: 70, wave: 'noise', fade: 0.2, volume: 0.3 },
  destruction: { pitch: 60, wave: 'noise', hold: 0.15, fade: 0.8, grit: 2.5, volume: 0.8 },
  bossHit: { pitch: 150, wave: 'square', hold: 0.04, fade: 0.14, slide: -0.8, volume: 0.3 },
  chime: { pitch: 660, wave: 'triangle', hold: 0.1, fade: 0.35, leap: 330, leapAt: 0.09, volume: 0.5 },
  waveStart: { pitch: 330, wave: 'triangle', hold: 0.3, fade: 0.3, slide: 0.5, volume: 0.35 },
  warning: { pitch: 440, wave: 'square', hold: 0.16, fade: 0.1, leap: -110, leapAt: 0.1, volume: 0.18 },
  gameOver: { pitch: 220, wave: 'triangle', hold: 0.4, fade: 0.9, slide: -0.2, volume: 0.6 },
} as const satisfies Record<string, Sound>;
