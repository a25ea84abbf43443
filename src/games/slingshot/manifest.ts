import type { GameManifest } from '@/games/manifest';

export const slingshotManifest: GameManifest<'campaign' | 'classic'> = {
  id: 'slingshot',
  accent: 'orange',
  isTurnBased: true,
  modes: [
    { id: 'campaign', levelCount: 30, isCampaign: true, medalThresholds: [20, 55, 85] },
    // Bronze: any hit. Silver: a hit with the first shot. Gold: a first-shot hit after 4 s of flight.
    { id: 'classic', levelCount: 1, medalThresholds: [1000, 3000, 3400] },
  ],
  preview: { mode: 'campaign', level: 10, posterSeconds: 1.35 },
  daily: { mode: 'campaign', levels: [2, 3, 4, 5, 6, 11, 12], seconds: 45, goal: 2500 },
  names: {
    en: {
      name: 'Slingshot',
      summary: 'Fling vegetables, find the weak point, and bring the henhouse down.',
      modes: { campaign: 'Campaign', classic: 'Classic' },
    },
    ko: {
      name: '새총',
      summary: '채소를 날려 약점을 맞히고 닭장을 무너뜨리세요.',
      modes: { campaign: '캠페인', classic: '클래식' },
    },
    de: {
      name: 'Schleuder',
      summary: 'Schleudere Gemüse, finde die Schwachstelle und bring den Hühnerstall zum Einsturz.',
      modes: { campaign: 'Kampagne', classic: 'Klassisch' },
    },
  },
  load: async () => (await import('./slingshot-canvas')).slingshotModule,
};
