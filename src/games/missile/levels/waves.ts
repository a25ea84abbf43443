import type { MissileBossName, MissileEnemyKind, MissileUpgrade } from '../rules/state';

type SpawnGroup = readonly [kind: MissileEnemyKind, salvos: number, size: number];

export interface MissileWave {
  /** Multiplies the speed of every enemy. */
  speedFactor: number;
  /** The salvos are distributed over this duration. */
  spawnDurationSeconds: number;
  ammo: number;
  /** The first group supplies the first salvo, so that a new enemy kind appears alone. */
  spawnGroups: readonly SpawnGroup[];
  boss?: MissileBossName;
}

export const WAVES_PER_BLOCK = 5;

// Each block of five waves introduces enemy kinds, rises in difficulty and ends with a boss. The next block
// starts easier.
const WAVES: readonly MissileWave[] = [
  {
    speedFactor: 1,
    spawnDurationSeconds: 14,
    ammo: 16,
    spawnGroups: [
      ['rocket', 4, 1],
      ['rocket', 3, 2],
    ],
  },
  {
    speedFactor: 1.1,
    spawnDurationSeconds: 16,
    ammo: 16,
    spawnGroups: [
      ['pod', 3, 1],
      ['rocket', 2, 1],
      ['rocket', 3, 3],
    ],
  },
  {
    speedFactor: 1.2,
    spawnDurationSeconds: 18,
    ammo: 16,
    spawnGroups: [
      ['bomb', 5, 1],
      ['rocket', 3, 3],
      ['pod', 2, 1],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 1.4,
    spawnDurationSeconds: 19,
    ammo: 16,
    spawnGroups: [
      ['rocket', 5, 3],
      ['bomb', 3, 2],
      ['pod', 3, 1],
      ['crate', 1, 1],
    ],
  },
  { speedFactor: 1.25, spawnDurationSeconds: 16, ammo: 24, spawnGroups: [['rocket', 3, 2]], boss: 'baron' },

  {
    speedFactor: 1.25,
    spawnDurationSeconds: 20,
    ammo: 18,
    spawnGroups: [
      ['saucer', 3, 1],
      ['rocket', 5, 3],
      ['bomb', 3, 1],
    ],
  },
  {
    speedFactor: 1.55,
    spawnDurationSeconds: 20,
    ammo: 18,
    spawnGroups: [
      ['rocket', 5, 3],
      ['saucer', 3, 1],
      ['pod', 4, 1],
      ['bomb', 2, 2],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 1.6,
    spawnDurationSeconds: 21,
    ammo: 20,
    spawnGroups: [
      ['bat', 6, 1],
      ['rocket', 5, 3],
      ['bomb', 4, 2],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 1.8,
    spawnDurationSeconds: 22,
    ammo: 21,
    spawnGroups: [
      ['pod', 5, 1],
      ['rocket', 6, 3],
      ['bat', 4, 1],
      ['saucer', 2, 1],
      ['bomb', 3, 2],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 1.65,
    spawnDurationSeconds: 20,
    ammo: 30,
    spawnGroups: [
      ['rocket', 5, 3],
      ['bat', 3, 1],
    ],
    boss: 'queen',
  },

  {
    speedFactor: 1.8,
    spawnDurationSeconds: 21,
    ammo: 20,
    spawnGroups: [
      ['knight', 6, 1],
      ['rocket', 7, 3],
      ['pod', 4, 1],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 1.85,
    spawnDurationSeconds: 22,
    ammo: 22,
    spawnGroups: [
      ['bomb', 8, 3],
      ['knight', 4, 1],
      ['saucer', 3, 1],
      ['bat', 4, 1],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 2.05,
    spawnDurationSeconds: 23,
    ammo: 22,
    spawnGroups: [
      ['hawk', 7, 1],
      ['rocket', 8, 3],
      ['pod', 4, 1],
      ['knight', 3, 1],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 2.25,
    spawnDurationSeconds: 24,
    ammo: 26,
    spawnGroups: [
      ['rocket', 8, 4],
      ['hawk', 4, 1],
      ['bat', 5, 1],
      ['knight', 3, 2],
      ['pod', 4, 1],
      ['bomb', 3, 2],
      ['crate', 2, 1],
    ],
  },
  {
    speedFactor: 2.1,
    spawnDurationSeconds: 24,
    ammo: 36,
    spawnGroups: [
      ['rocket', 7, 3],
      ['knight', 3, 1],
      ['hawk', 3, 1],
    ],
    boss: 'kraken',
  },

  {
    speedFactor: 2.25,
    spawnDurationSeconds: 22,
    ammo: 19,
    spawnGroups: [
      ['rocket', 16, 5],
      ['pod', 6, 2],
      ['knight', 3, 1],
      ['crate', 1, 1],
    ],
  },
  {
    speedFactor: 2.45,
    spawnDurationSeconds: 24,
    ammo: 28,
    spawnGroups: [
      ['bat', 8, 2],
      ['hawk', 8, 1],
      ['saucer', 4, 1],
      ['rocket', 8, 3],
      ['crate', 2, 1],
    ],
  },
  {
    speedFactor: 2.45,
    spawnDurationSeconds: 24,
    ammo: 28,
    spawnGroups: [
      ['knight', 8, 3],
      ['bomb', 10, 3],
      ['pod', 6, 1],
      ['rocket', 6, 3],
      ['crate', 2, 1],
    ],
  },
  {
    speedFactor: 2.7,
    spawnDurationSeconds: 26,
    ammo: 31,
    spawnGroups: [
      ['rocket', 10, 4],
      ['pod', 5, 2],
      ['bomb', 6, 3],
      ['saucer', 3, 1],
      ['bat', 5, 1],
      ['knight', 4, 2],
      ['hawk', 5, 1],
      ['crate', 2, 1],
    ],
  },
  {
    speedFactor: 2.5,
    spawnDurationSeconds: 30,
    ammo: 42,
    spawnGroups: [
      ['rocket', 10, 4],
      ['bomb', 6, 2],
      ['bat', 4, 1],
      ['crate', 1, 1],
    ],
    boss: 'moon',
  },
];

export const LAST_WAVE: number = WAVES.length;

// oxfmt-ignore
const ENDLESS_SPAWN_GROUPS: readonly SpawnGroup[] = [
  ['rocket', 14, 5], ['pod', 6, 2], ['bomb', 8, 3], ['saucer', 4, 1], ['bat', 5, 2], ['knight', 4, 2], ['hawk', 5, 1],
];

/** After `LAST_WAVE`, speed and salvo count grow without limit, and the bosses repeat in order. */
function createEndlessWave(waveNumber: number): MissileWave {
  const endlessWaveNumber = waveNumber - LAST_WAVE;
  const boss = WAVES[(waveNumber - 1) % LAST_WAVE]?.boss;
  const salvoFactor = (boss ? 0.5 : 1) * (0.92 + 0.08 * endlessWaveNumber);
  const spawnGroups = ENDLESS_SPAWN_GROUPS.map(([kind, salvoCount, enemiesPerSalvo]): SpawnGroup => [
    kind,
    Math.round(salvoCount * salvoFactor),
    enemiesPerSalvo,
  ]);
  return {
    speedFactor: 2.55 + 0.15 * endlessWaveNumber,
    spawnDurationSeconds: 26,
    ammo: 32,
    spawnGroups: [...spawnGroups, ['crate', 2, 1]],
    boss,
  };
}

export function getWave(waveNumber: number): MissileWave {
  return WAVES[waveNumber - 1] ?? createEndlessWave(waveNumber);
}

// oxfmt-ignore
export const CLASSIC_WAVE: MissileWave = {
  speedFactor: 1, spawnDurationSeconds: 55, ammo: 0,
  spawnGroups: [['balloon', 20, 1], ['balloon', 9, 3], ['kite', 22, 1], ['glider', 16, 1]],
};

/** A run that starts at a later block receives one upgrade per skipped wave, in this order. */
// oxfmt-ignore
export const STARTING_UPGRADES: readonly MissileUpgrade[] = [
  'burst', 'magazine', 'boosters', 'chain', 'blastDuration',
  'burst', 'salvage', 'magazine', 'chain', 'domes',
  'boosters', 'burst', 'updraught', 'magazine', 'blastDuration',
  'chain', 'updraught', 'salvage', 'boosters', 'domes',
];
