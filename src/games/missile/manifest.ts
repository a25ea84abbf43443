import type { GameManifest } from '@/games/manifest';

export const missileManifest: GameManifest<'defence' | 'classic'> = {
  id: 'missile',
  accent: 'purple',
  isTurnBased: false,
  modes: [
    { id: 'defence', levelCount: 5, levelsAreStartingPoints: true, medalThresholds: [8000, 80_000, 600_000] },
    { id: 'classic', levelCount: 1, medalThresholds: [1500, 2500, 3400] },
  ],
  daily: { mode: 'defence', levels: [2, 3], seconds: 45, goal: 1400 },
  preview: { mode: 'defence', level: 5, posterSeconds: 19 },
  names: {
    en: {
      name: 'Missile shooter',
      summary: 'Guard six cities. One well-placed burst sets off the whole sky.',
      modes: { defence: 'Defence', classic: 'Classic' },
    },
    ko: {
      name: '미사일 슈터',
      summary: '여섯 도시를 지키세요. 잘 노린 한 발이 온 하늘을 터뜨립니다.',
      modes: { defence: '방어', classic: '클래식' },
    },
    de: {
      name: 'Raketen\u00adabwehr',
      summary: 'Schütze sechs Städte. Ein guter Schuss zündet den ganzen Himmel.',
      modes: { defence: 'Abwehr', classic: 'Klassisch' },
    },
  },
  load: async () => (await import('./missile-canvas')).missileModule,
};
