import { TICK_SECONDS } from '@/engine/rules';
import { sinDeg } from '@/math/trigonometry';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import { BOSS_TIMEOUT_SECONDS, BOSSES, SHIELD_CYCLE_SECONDS } from '../levels/bosses';
import { FIELD_SIZE } from './field';
import { spawnCrate, spawnRow } from './spawning';
import { createBody } from './motion';
import { awardPoints } from './scoring';
import type { MissileBoss, MissileBossName, EmitMissileEvent, MissileState } from './state';

/** Duration of the descent into the field, and of the exit. */
const TRANSITION_SECONDS = 3;
/** The boss is invulnerable for this long after a hit. */
const HIT_COOLDOWN_SECONDS = 0.45;

/** The path depends only on `name` and `ageSeconds`, so players can learn it. */
export function computeBossPosition(name: MissileBossName, ageSeconds: number): Vector {
  const { amplitudeX, periodSeconds, amplitudeY, descentSpeed, radius } = BOSSES[name];
  const offscreenFraction = Math.max(
    0,
    1 - ageSeconds / TRANSITION_SECONDS,
    (ageSeconds - BOSS_TIMEOUT_SECONDS) / TRANSITION_SECONDS,
  );
  const phaseDegrees = (360 * ageSeconds) / periodSeconds;
  const patrolY = 80 + radius + amplitudeY * (1 + sinDeg(2 * phaseDegrees)) + descentSpeed * ageSeconds;
  return {
    x: FIELD_SIZE.width / 2 + amplitudeX * sinDeg(phaseDegrees),
    y: patrolY - offscreenFraction * offscreenFraction * (patrolY + 2 * radius),
  };
}

export function createBoss(name: MissileBossName): MissileBoss {
  return {
    ...createBody(computeBossPosition(name, 0)),
    name,
    health: BOSSES[name].health,
    ageSeconds: 0,
    volleyCount: 0,
    hitCooldownSeconds: 0,
  };
}

export function isShielded(name: MissileBossName, ageSeconds: number): boolean {
  return ageSeconds < TRANSITION_SECONDS || ageSeconds % SHIELD_CYCLE_SECONDS < BOSSES[name].shieldSeconds;
}

/** True at or below half health, when each volley has one more enemy. */
export function isEnraged(boss: MissileBoss): boolean {
  return boss.health * 2 <= BOSSES[boss.name].health;
}

export function updateBoss(state: MissileState, boss: MissileBoss, emit: EmitMissileEvent): void {
  const { volleyIntervalSeconds, volleys, radius } = BOSSES[boss.name];
  const isAttacking = boss.ageSeconds < BOSS_TIMEOUT_SECONDS;
  boss.ageSeconds += TICK_SECONDS;
  boss.hitCooldownSeconds = Math.max(0, boss.hitCooldownSeconds - TICK_SECONDS);
  boss.previous.x = boss.x;
  boss.previous.y = boss.y;
  Object.assign(boss, computeBossPosition(boss.name, boss.ageSeconds));
  const spawnPosition = { x: boss.x, y: boss.y + radius * 0.8 };
  if (isAttacking && boss.ageSeconds >= TRANSITION_SECONDS + boss.volleyCount * volleyIntervalSeconds) {
    const [kind, enemyCount] = getRequiredItem(volleys, boss.volleyCount++ % volleys.length);
    spawnRow(state, kind, enemyCount + Number(isEnraged(boss)), spawnPosition);
    emit({ type: 'raidersReleased', ...spawnPosition });
  }
  if (isAttacking && boss.ageSeconds >= BOSS_TIMEOUT_SECONDS) {
    for (const [kind, enemyCount] of volleys) spawnRow(state, kind, enemyCount, spawnPosition);
    emit({ type: 'bossEscaped', ...spawnPosition });
  }
  if (boss.ageSeconds >= BOSS_TIMEOUT_SECONDS + TRANSITION_SECONDS) state.boss = null;
}

export function damageBoss(state: MissileState, boss: MissileBoss, emit: EmitMissileEvent): void {
  const { x, y, name } = boss;
  if (isShielded(name, boss.ageSeconds)) return emit({ type: 'hitBlocked', x, y });
  const wasEnraged = isEnraged(boss);
  boss.health--;
  boss.hitCooldownSeconds = HIT_COOLDOWN_SECONDS;
  if (isEnraged(boss) && !wasEnraged) spawnCrate(state, boss);
  if (boss.health > 0) return emit({ type: 'bossHit', x, y });
  state.boss = null;
  emit({ type: 'bossDefeated', x, y, points: awardPoints(state, BOSSES[name].points) });
}
