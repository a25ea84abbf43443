import type { MissileBossName, MissileRaiderKind } from '../rules/state';

interface BossDefinition {
  health: number;
  radius: number;
  points: number;
  /** In meters. x oscillates once per `periodSeconds`, and y twice. */
  amplitudeX: number;
  periodSeconds: number;
  amplitudeY: number;
  /** In m/s. */
  descentSpeed: number;
  volleyIntervalSeconds: number;
  volleys: readonly (readonly [kind: MissileRaiderKind, enemyCount: number])[];
  /** The shield is active for this long at the start of each `SHIELD_CYCLE_SECONDS`. */
  shieldSeconds: number;
}

export const SHIELD_CYCLE_SECONDS = 5.5;
/** A boss that survives this long spawns all its volleys at once and leaves. */
export const BOSS_TIMEOUT_SECONDS = 40;

// oxfmt-ignore
export const BOSSES: Readonly<Record<MissileBossName, BossDefinition>> = {
  baron: {
    health: 14, radius: 52, points: 1000,
    amplitudeX: 270, periodSeconds: 16, amplitudeY: 8, descentSpeed: 0,
    shieldSeconds: 0, volleyIntervalSeconds: 2.6,
    volleys: [['rocket', 2], ['rocket', 1], ['rocket', 3]],
  },
  queen: {
    health: 18, radius: 54, points: 2000,
    amplitudeX: 280, periodSeconds: 11, amplitudeY: 40, descentSpeed: 0,
    shieldSeconds: 0, volleyIntervalSeconds: 2.2,
    volleys: [['bomb', 3], ['bomb', 2], ['rocket', 3]],
  },
  kraken: {
    health: 20, radius: 54, points: 3000,
    amplitudeX: 250, periodSeconds: 12, amplitudeY: 20, descentSpeed: 0,
    shieldSeconds: 2, volleyIntervalSeconds: 2,
    volleys: [['bat', 2], ['rocket', 3], ['knight', 1], ['pod', 2]],
  },
  moon: {
    health: 28, radius: 76, points: 5000,
    amplitudeX: 200, periodSeconds: 14, amplitudeY: 10, descentSpeed: 2.5,
    shieldSeconds: 1.4, volleyIntervalSeconds: 1.7,
    volleys: [['rocket', 4], ['hawk', 2], ['bomb', 4], ['knight', 2], ['pod', 2], ['bat', 2]],
  },
};
