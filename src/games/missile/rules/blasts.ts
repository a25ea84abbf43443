import { TICK_SECONDS } from '@/engine/rules';
import { getRequiredItem } from '@/math/required-item';
import type { Circle } from '@/physics/swept-collision';
import type { Vector } from '@/math/vector';
import { BOSSES } from '../levels/bosses';
import { damageBoss } from './boss';
import { ENEMY_STATS } from './spawning';
import { getActiveItems, acquireItem, updatePool } from './pool';
import { awardPoints, MAX_CHAIN_MULTIPLIER } from './scoring';
import type { MissileBlast, MissileEnemy, EmitMissileEvent, MissileState } from './state';
import { getBlastLifetimeSeconds, getChainBlastRadius, getSalvageChainLength } from './upgrades';

const GROW_SECONDS = 0.2;
const SHRINK_SECONDS = 0.25;
const CRATE_AMMO = 6;

/** Adds a blast at `position`. It continues the chain of `parent`, or starts a new chain without one. */
export function createBlast(
  state: MissileState,
  position: Vector,
  maxRadius: number,
  parent?: MissileBlast,
): MissileBlast {
  const id = ++state.lastBlastId;
  return acquireItem(state.blasts, {
    x: position.x,
    y: position.y,
    id,
    chainId: parent?.chainId ?? id,
    chainIndex: parent?.chainKillCount ?? 0,
    chainKillCount: parent?.chainKillCount ?? 0,
    points: 0,
    radius: 0,
    maxRadius,
    ageSeconds: 0,
    lifetimeSeconds: getBlastLifetimeSeconds(state),
    hasHitBoss: false,
  });
}

function overlapsBlast(blast: Circle, position: Vector, radius: number): boolean {
  const [x, y, radiusSum] = [blast.x - position.x, blast.y - position.y, blast.radius + radius];
  return x * x + y * y <= radiusSum * radiusSum;
}

function destroyEnemy(
  state: MissileState,
  { kind, x, y }: MissileEnemy,
  blast: MissileBlast,
  emit: EmitMissileEvent,
): void {
  if (kind === 'crate') {
    state.gun.ammo += CRATE_AMMO;
    return emit({ type: 'crateCollected', x, y, shotCount: CRATE_AMMO });
  }
  const chainLength = blast.chainKillCount + 1;
  for (const chainBlast of getActiveItems(state.blasts))
    if (chainBlast.chainId === blast.chainId) chainBlast.chainKillCount = chainLength;
  state.killCount++;
  if (!state.isClassic) state.bestCombo = Math.max(state.bestCombo, chainLength);
  const points = awardPoints(state, ENEMY_STATS[kind].points * Math.min(chainLength, MAX_CHAIN_MULTIPLIER));
  createBlast(state, { x, y }, getChainBlastRadius(state), blast).points = points;
  emit({ type: 'enemyKilled', kind, x, y, chainLength });
  if (chainLength !== getSalvageChainLength(state.upgradeLevels.salvage)) return;
  state.gun.ammo++;
  emit({ type: 'ammoSalvaged', x, y });
}

export function hasHelmet(enemy: Pick<MissileEnemy, 'kind' | 'behaviorStep'>): boolean {
  return enemy.kind === 'knight' && enemy.behaviorStep === 0;
}

/** Applies the active blasts to `enemy`. Returns false if it is destroyed. */
function resolveBlastHits(state: MissileState, enemy: MissileEnemy, emit: EmitMissileEvent): boolean {
  const { radius } = ENEMY_STATS[enemy.kind];
  for (let index = 0; index < state.blasts.activeCount; index++) {
    const blast = getRequiredItem(state.blasts.items, index);
    if (blast.ageSeconds === 0 || blast.id === enemy.survivedBlastId || !overlapsBlast(blast, enemy, radius))
      continue;
    if (!hasHelmet(enemy)) {
      destroyEnemy(state, enemy, blast, emit);
      return false;
    }
    enemy.behaviorStep++;
    enemy.survivedBlastId = blast.id;
    emit({ type: 'hitBlocked', x: enemy.x, y: enemy.y });
  }
  return true;
}

/** Transfers the points of `blast` to another blast of its chain, so that the last one emits the total. */
function expireBlast(state: MissileState, blast: MissileBlast, emit: EmitMissileEvent): void {
  const { x, y, chainKillCount, points } = blast;
  const successor = getActiveItems(state.blasts).find(
    (other) => other !== blast && other.chainId === blast.chainId,
  );
  if (successor) successor.points += points;
  else if (chainKillCount > 0) emit({ type: 'chainEnded', x, y, chainLength: chainKillCount, points });
}

export function updateBlasts(state: MissileState, emit: EmitMissileEvent): void {
  updatePool(state.blasts, (blast) => {
    blast.ageSeconds += TICK_SECONDS;
    const growthFraction = Math.max(
      0,
      Math.min(
        1,
        blast.ageSeconds / GROW_SECONDS,
        (blast.lifetimeSeconds - blast.ageSeconds) / SHRINK_SECONDS,
      ),
    );
    blast.radius = blast.maxRadius * growthFraction * (2 - growthFraction);
    const { boss } = state;
    if (
      boss?.hitCooldownSeconds === 0 &&
      !blast.hasHitBoss &&
      overlapsBlast(blast, boss, BOSSES[boss.name].radius)
    ) {
      blast.hasHitBoss = true;
      damageBoss(state, boss, emit);
    }
    if (blast.ageSeconds < blast.lifetimeSeconds) return true;
    expireBlast(state, blast, emit);
    return false;
  });
  if (state.blasts.activeCount > 0)
    updatePool(state.enemies, (enemy) => resolveBlastHits(state, enemy, emit));
}
