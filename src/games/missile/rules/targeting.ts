// Target selection for autoplay and for one-switch auto-aim.
import { getDistance, type Vector } from '@/math/vector';
import { BOSS_TIMEOUT_SECONDS, BOSSES } from '../levels/bosses';
import { hasHelmet } from './blasts';
import { computeBossPosition, isShielded } from './boss';
import { isThreat } from './cities';
import { HAWK_HOVER_Y, HAWK_HOVERING, POD_SPLIT_Y } from './enemies';
import { FIELD_SIZE, ROOF_Y, AIM_AREA } from './field';
import { ENEMY_STATS } from './spawning';
import { predictPosition, computeSecondsToY } from './motion';
import { getActiveItems } from './pool';
import { computeFlightSeconds } from './shots';
import type { MissileBody, MissileEnemy, MissileState } from './state';
import { getShotBlastRadius, getChainBlastRadius } from './upgrades';

/** Time after detonation at which a blast is close to its maximum radius. */
const BLAST_GROWTH_SECONDS = 0.12;
/** Ammo reserved for raiders that threaten a city; not spent on the boss. */
const RESERVE_AMMO = 5;

interface FiringSolution {
  /** The detonation point, which leads `target`. */
  aimPoint: Vector;
  target: MissileBody;
  /** How long the shot can be delayed. */
  slackSeconds: number;
}

function predictEnemyPosition(enemy: MissileEnemy, seconds: number): Vector {
  const willHover = enemy.kind === 'hawk' && enemy.behaviorStep < HAWK_HOVERING;
  return predictPosition(
    enemy,
    willHover ? Math.min(seconds, computeSecondsToY(enemy, HAWK_HOVER_Y)) : seconds,
  );
}

/** Returns the time until a shot fired after `delaySeconds` reaches `enemy`. */
export function computeInterceptSeconds(
  state: MissileState,
  enemy: MissileEnemy,
  delaySeconds: number,
): number {
  let seconds = 0;
  for (let iteration = 0; iteration < 3; iteration++)
    seconds = delaySeconds + computeFlightSeconds(state, predictEnemyPosition(enemy, seconds));
  return seconds;
}

/**
 * Returns the time until `enemy` splits, dives, drops rockets or lands (an estimate used as its priority).
 */
function computeDeadlineSeconds(enemy: MissileEnemy): number {
  if (enemy.kind === 'pod') return computeSecondsToY(enemy, POD_SPLIT_Y) + 1;
  if (enemy.kind === 'hawk') return Math.min(2.5, computeSecondsToY(enemy, ROOF_Y));
  if (enemy.kind === 'saucer') return 3.5;
  return computeSecondsToY(enemy, ROOF_Y) - Number(hasHelmet(enemy));
}

/**
 * True if active shots and blasts should destroy `enemy`. Chain blasts count if its deadline is over 2 s
 * away.
 */
function isKillExpected(state: MissileState, enemy: MissileEnemy): boolean {
  const canDodge = enemy.kind === 'bat';
  const chainAllowance =
    computeDeadlineSeconds(enemy) > 2 && !canDodge ? getChainBlastRadius(state) * 0.8 : 0;
  const hitMargin = (canDodge ? 0 : ENEMY_STATS[enemy.kind].radius) + chainAllowance;
  const shots = getActiveItems(state.shots).filter(
    ({ targetX, targetY, fuseSeconds }) =>
      getDistance(
        { x: targetX, y: targetY },
        predictEnemyPosition(enemy, fuseSeconds + BLAST_GROWTH_SECONDS),
      ) <
      getShotBlastRadius(state) + hitMargin,
  );
  const blasts = getActiveItems(state.blasts).filter(
    (blast) =>
      blast.id !== enemy.survivedBlastId &&
      blast.lifetimeSeconds - blast.ageSeconds > 0.4 &&
      getDistance(blast, predictEnemyPosition(enemy, 0.2)) < blast.maxRadius + hitMargin,
  );
  return shots.length + blasts.length > Number(hasHelmet(enemy));
}

function isTargetable({ x, y }: Vector): boolean {
  return x > 10 && x < FIELD_SIZE.width - 10 && y > AIM_AREA.top && y < ROOF_Y;
}

function findBossSolution({ boss, gun }: MissileState, seconds: number): FiringSolution | null {
  if (!boss || gun.ammo <= RESERVE_AMMO) return null;
  const ageSeconds = boss.ageSeconds + seconds;
  if (
    ageSeconds > BOSS_TIMEOUT_SECONDS ||
    isShielded(boss.name, ageSeconds) ||
    isShielded(boss.name, ageSeconds + 0.3)
  )
    return null;
  const { x, y } = computeBossPosition(boss.name, ageSeconds);
  // A detonation below the boss also hits the enemies that it spawns.
  return { aimPoint: { x, y: y + BOSSES[boss.name].radius }, target: boss, slackSeconds: 0 };
}

/** Returns the best solution for a shot fired after `delaySeconds`, or null if there is no target. */
export function findFiringSolution(state: MissileState, delaySeconds = 0): FiringSolution | null {
  const hasSpareAmmo = state.gun.ammo > RESERVE_AMMO;
  const candidates = getActiveItems(state.enemies)
    .filter(
      (enemy) =>
        enemy.y > AIM_AREA.top - 20 && (enemy.cityIndex < 0 || hasSpareAmmo || isThreat(state, enemy)),
    )
    .map((enemy) => {
      const interceptSeconds = computeInterceptSeconds(state, enemy, delaySeconds) + BLAST_GROWTH_SECONDS;
      const deadlineSeconds =
        computeDeadlineSeconds(enemy) + (enemy.cityIndex < 0 || isThreat(state, enemy) ? 0 : 20);
      return {
        enemy,
        interceptSeconds,
        deadlineSeconds,
        position: predictEnemyPosition(enemy, interceptSeconds),
      };
    })
    .filter(({ enemy, position }) => isTargetable(position) && !isKillExpected(state, enemy))
    .toSorted((a, b) => a.deadlineSeconds - b.deadlineSeconds);
  const [mostUrgent] = candidates;
  const bossSolution =
    state.boss && findBossSolution(state, delaySeconds + computeFlightSeconds(state, state.boss));
  if (!mostUrgent || (bossSolution && mostUrgent.deadlineSeconds > 4.5)) return bossSolution;

  // Aiming at the centroid of nearby enemies hits more of them. A bat requires a direct hit.
  const groupRadius = mostUrgent.enemy.kind === 'bat' ? 1 : getShotBlastRadius(state) * 1.4;
  const groupPositions = candidates
    .map(({ enemy }) => predictEnemyPosition(enemy, mostUrgent.interceptSeconds))
    .filter((position) => getDistance(position, mostUrgent.position) < groupRadius);
  const computeMean = (axis: keyof Vector): number =>
    groupPositions.reduce((sum, position) => sum + position[axis], 0) / groupPositions.length;
  const slackSeconds =
    mostUrgent.enemy.vy === 0 ? 0 : mostUrgent.deadlineSeconds - mostUrgent.interceptSeconds;
  return { aimPoint: { x: computeMean('x'), y: computeMean('y') }, target: mostUrgent.enemy, slackSeconds };
}
