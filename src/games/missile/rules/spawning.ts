import { nextFloatInRange, nextFloat } from '@/engine/random';
import { clamp, type Vector } from '@/math/vector';
import { pickTargetCity, getRoofPosition } from './cities';
import { CITY_X_POSITIONS, FIELD_SIZE } from './field';
import { createBody, setVelocityToward, setBallisticVelocity } from './motion';
import { acquireItem } from './pool';
import type { MissileEnemy, MissileEnemyKind, EmitMissileEvent, MissileSalvo, MissileState } from './state';
import { getEnemySpeedFactor } from './upgrades';

interface EnemyStats {
  radius: number;
  /** In m/s, before the wave's `speedFactor`. For a bomb, the mean speed along its arc. */
  speed: number;
  points: number;
  /** True if it crosses the field horizontally and has no target city. */
  crossesField?: boolean;
}

export const ENEMY_STATS: Readonly<Record<MissileEnemyKind, EnemyStats>> = {
  rocket: { radius: 10, speed: 50, points: 10 },
  pod: { radius: 16, speed: 42, points: 40 },
  bomb: { radius: 13, speed: 100, points: 20 },
  saucer: { radius: 22, speed: 66, points: 60, crossesField: true },
  bat: { radius: 13, speed: 48, points: 50 },
  knight: { radius: 17, speed: 36, points: 50 },
  hawk: { radius: 15, speed: 60, points: 60 },
  crate: { radius: 20, speed: 40, points: 0 },
  balloon: { radius: 22, speed: 70, points: 10, crossesField: true },
  kite: { radius: 19, speed: 120, points: 25, crossesField: true },
  glider: { radius: 16, speed: 200, points: 50, crossesField: true },
};

/** Enemies spawn and despawn this far outside the field. */
export const OFFSCREEN_MARGIN = 30;
/** Small enough for one enemy's blast to reach its neighbor. */
const FORMATION_SPACING = 38;
const BOMB_ARC_LENGTH = 850;

export function getEnemySpeed(state: MissileState, kind: MissileEnemyKind): number {
  return ENEMY_STATS[kind].speed * getEnemySpeedFactor(state);
}

function addEnemy(
  state: MissileState,
  kind: MissileEnemyKind,
  origin: Vector,
  cityIndex: number,
): MissileEnemy {
  return acquireItem(state.enemies, {
    ...createBody(origin),
    kind,
    cityIndex,
    ageSeconds: 0,
    behaviorStep: 0,
    survivedBlastId: 0,
  });
}

/** Spawns a raider at `origin`, moving toward the city at `cityIndex`. */
export function spawnRaider(
  state: MissileState,
  kind: MissileEnemyKind,
  origin: Vector,
  cityIndex: number,
): void {
  const enemy = addEnemy(state, kind, origin, cityIndex);
  const speed = getEnemySpeed(state, kind);
  if (kind === 'bomb')
    setBallisticVelocity(
      enemy,
      getRoofPosition(cityIndex),
      Math.max(origin.y / 3, origin.y - 220),
      BOMB_ARC_LENGTH / speed,
    );
  else setVelocityToward(enemy, getRoofPosition(cityIndex), speed);
}

export function spawnCrate(state: MissileState, origin: Vector): void {
  addEnemy(state, 'crate', origin, -1).vy = ENEMY_STATS.crate.speed;
}

/** Spawns a row that diverges toward adjacent cities, so an earlier hit gives a longer chain. */
export function spawnRow(
  state: MissileState,
  kind: MissileEnemyKind,
  enemyCount: number,
  center: Vector,
): void {
  const centerCityIndex = pickTargetCity(state);
  for (let index = 0; index < enemyCount; index++) {
    const offset = index - (enemyCount - 1) / 2;
    const cityIndex = clamp(centerCityIndex + Math.trunc(offset * 0.7), 0, CITY_X_POSITIONS.length - 1);
    spawnRaider(state, kind, { x: center.x + offset * FORMATION_SPACING, y: center.y }, cityIndex);
  }
}

function spawnFromSide(state: MissileState, { kind, enemyCount }: MissileSalvo): Vector {
  const { random } = state;
  const directionX = nextFloat(random) < 0.5 ? 1 : -1;
  const x = directionX > 0 ? -OFFSCREEN_MARGIN : FIELD_SIZE.width + OFFSCREEN_MARGIN;
  const y =
    kind === 'bomb'
      ? nextFloatInRange(random, 300, 360)
      : nextFloatInRange(random, 90, state.isClassic ? 360 : 190);
  const cityIndex = pickTargetCity(state);
  for (let index = 0; index < enemyCount; index++) {
    if (kind === 'bomb') spawnRaider(state, kind, { x, y: y - index * 30 }, cityIndex);
    else
      addEnemy(state, kind, { x: x - directionX * index * FORMATION_SPACING, y }, -1).vx =
        directionX * getEnemySpeed(state, kind);
  }
  return { x, y };
}

export function spawnSalvo(state: MissileState, salvo: MissileSalvo, emit: EmitMissileEvent): void {
  const { kind, enemyCount } = salvo;
  if (kind === 'bomb' || ENEMY_STATS[kind].crossesField)
    return emit({ type: 'salvoSpawned', ...spawnFromSide(state, salvo) });
  const margin = 40 + (enemyCount * FORMATION_SPACING) / 2;
  const origin = { x: nextFloatInRange(state.random, margin, FIELD_SIZE.width - margin), y: 10 };
  if (kind === 'crate') return spawnCrate(state, origin);
  spawnRow(state, kind, enemyCount, origin);
  emit({ type: 'salvoSpawned', ...origin });
}
