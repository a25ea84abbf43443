import type { GameManifest } from '@/games/manifest';

export const minipongManifest: GameManifest<'rally' | 'versus' | 'bricks' | 'swarm'> = {
  id: 'minipong',
  accent: 'blue',
  isTurnBased: false,
  modes: [
    { id: 'rally', levelCount: 1, medalThresholds: [100, 400, 900] },
    { id: 'versus', levelCount: 6, isCampaign: true, twoPlayerLevels: [6], medalThresholds: [4, 9, 14] },
    { id: 'bricks', levelCount: 20, isCampaign: true, medalThresholds: [12, 36, 54] },
    { id: 'swarm', levelCount: 1, medalThresholds: [800, 1700, 2600] },
  ],
  daily: { mode: 'rally', levels: [1], seconds: 45, goal: 60 },
  preview: { mode: 'rally', level: 1, posterSeconds: 22.5 },
  names: {
    en: {
      name: 'MiniPong',
      summary: 'Aim with the paddle, curve it with spin, and never let it drop.',
      modes: { rally: 'Rally', versus: 'Versus', bricks: 'Bricks', swarm: 'Swarm' },
    },
    ko: {
      name: '미니퐁',
      summary: '패들로 겨누고 회전으로 휘게 하세요. 떨어뜨리면 끝!',
      modes: { rally: '랠리', versus: '대결', bricks: '벽돌 깨기', swarm: '공 떼' },
    },
    de: {
      name: 'MiniPong',
      summary: 'Ziele mit dem Schläger, gib dem Ball Drall und lass ihn nie fallen.',
      modes: { rally: 'Solo', versus: 'Duell', bricks: 'Mauer', swarm: 'Schwarm' },
    },
  },
  load: async () => (await import('./minipong-canvas')).minipongModule,
};
