import type { GameManifest } from '@/games/manifest';

export const cannonballManifest: GameManifest<'campaign' | 'duel' | 'classic'> = {
  id: 'cannonball',
  accent: 'red',
  isTurnBased: true,
  modes: [
    { id: 'campaign', levelCount: 30, isCampaign: true, medalThresholds: [20, 55, 85] },
    { id: 'duel', levelCount: 4, twoPlayerLevels: [4], medalThresholds: [2500, 5000, 8000] },
    { id: 'classic', levelCount: 2, medalThresholds: [750, 1250, 1450] },
  ],
  preview: { mode: 'campaign', level: 10, posterSeconds: 3.95 },
  daily: { mode: 'campaign', levels: [2, 3, 4, 5, 6, 8, 11, 12, 13], seconds: 40, goal: 1000 },
  names: {
    en: {
      name: 'Cannonball',
      summary: 'One short, one long, then dead on: work out the shot on three worlds.',
      modes: { campaign: 'Campaign', duel: 'Duel', classic: 'Classic' },
    },
    ko: {
      name: '대포알',
      summary: '한 발은 짧게, 한 발은 길게, 그다음은 명중! 세 천체에서 탄도를 맞혀 보세요.',
      modes: { campaign: '캠페인', duel: '대결', classic: '클래식' },
    },
    de: {
      name: 'Kanonenkugel',
      summary: 'Einmal zu kurz, einmal zu weit, dann Volltreffer: Finde den Schuss auf drei Welten.',
      modes: { campaign: 'Kampagne', duel: 'Duell', classic: 'Klassisch' },
    },
  },
  load: async () => (await import('./cannonball-canvas')).cannonballModule,
};
