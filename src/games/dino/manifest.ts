import type { GameManifest } from '@/games/manifest';

export const dinoManifest: GameManifest<'endless' | 'classic'> = {
  id: 'dino',
  accent: 'green',
  isTurnBased: false,
  modes: [
    { id: 'endless', levelCount: 1, medalThresholds: [500, 1400, 3000] },
    { id: 'classic', levelCount: 1, medalThresholds: [300, 900, 2000] },
  ],
  daily: { mode: 'endless', levels: [1], seconds: 40, goal: 235 },
  preview: { mode: 'endless', level: 1, posterSeconds: 18.75 },
  names: {
    en: {
      name: 'Dino runner',
      summary: 'Jump, duck and dive through five lands, by day and by night.',
      modes: { endless: 'Endless', classic: 'Classic' },
    },
    ko: {
      name: '공룡 달리기',
      summary: '뛰고 숙이고 내리꽂으며 다섯 땅의 낮과 밤을 달리세요.',
      modes: { endless: '무한 달리기', classic: '클래식' },
    },
    de: {
      name: 'Dino-Lauf',
      summary: 'Spring, duck dich und renn bei Tag und Nacht durch fünf Landschaften.',
      modes: { endless: 'Endlos', classic: 'Klassisch' },
    },
  },
  load: async () => (await import('./dino-canvas')).dinoModule,
};
