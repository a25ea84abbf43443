// The behavior of each enemy kind after spawning.
import { TICK_SECONDS } from '@/engine/rules';
import { cosDeg } from '@/math/trigonometry';
import { clamp, getDistance } from '@/math/vector';
import { pickTargetCity, resolveImpact, getRoofPosition } from './cities';
import { CITY_X_POSITIONS, FIELD_SIZE, ROOF_Y } from './field';
import { spawnRaider, OFFSCREEN_MARGIN, getEnemySpeed } from './spawning';
import { integrateBody, setVelocityToward } from './motion';
import { getActiveItems, updatePool } from './pool';
import type { MissileEnemy, MissileEnemyKind, EmitMissileEvent, MissileState } from './state';

export const POD_SPLIT_Y = 230;
export const HAWK_HOVER_Y = 120;
export const HAWK_HOVERING = 1;
export const HAWK_DIVING = 2;
const HAWK_HOVER_SECONDS = 2.2;
const HAWK_DIVE_SPEED_FACTOR = 2.6;
const SAUCER_DROP_SPACING = 190;
const SAUCER_ROCKET_COUNT = 3;
/** Measured from the edge of a blast. */
const BAT_DETECTION_DISTANCE = 44;
const BAT_DODGE_SPEED = 130;

/** Updates `enemy` for one tick. Returns false if it must be removed. */
type EnemyBehavior = (state: MissileState, enemy: MissileEnemy, emit: EmitMissileEvent) => boolean;

const splitPod: EnemyBehavior = (state, pod, emit) => {
  if (pod.y < POD_SPLIT_Y || pod.ageSeconds < 1) return true;
  const centerCityIndex = clamp(pod.cityIndex, 1, CITY_X_POSITIONS.length - 2);
  for (const indexOffset of [-1, 0, 1]) spawnRaider(state, 'rocket', pod, centerCityIndex + indexOffset);
  emit({ type: 'raidersReleased', x: pod.x, y: pod.y });
  return false;
};

const dropRockets: EnemyBehavior = (state, saucer, emit) => {
  if (
    saucer.behaviorStep < SAUCER_ROCKET_COUNT &&
    Math.abs(saucer.vx) * saucer.ageSeconds > SAUCER_DROP_SPACING * (saucer.behaviorStep + 1.2)
  ) {
    saucer.behaviorStep++;
    spawnRaider(state, 'rocket', { x: saucer.x, y: saucer.y + 14 }, pickTargetCity(state));
    emit({ type: 'raidersReleased', x: saucer.x, y: saucer.y });
  }
  return true;
};

/** Retreats from a nearby blast more slowly than the blast grows, so only a close detonation hits. */
const dodgeBlasts: EnemyBehavior = (state, bat) => {
  const blast = getActiveItems(state.blasts).find(
    (candidate) => getDistance(candidate, bat) < candidate.radius + BAT_DETECTION_DISTANCE,
  );
  if (blast) {
    setVelocityToward(bat, blast, -BAT_DODGE_SPEED);
    bat.vx += bat.x < blast.x ? -40 : 40;
    bat.vy = Math.min(bat.vy, 0);
    bat.ageSeconds = 0;
  } else setVelocityToward(bat, getRoofPosition(bat.cityIndex), getEnemySpeed(state, 'bat'));
  return true;
};

const hoverAndDive: EnemyBehavior = (state, hawk, emit) => {
  if (hawk.behaviorStep < HAWK_HOVERING && hawk.y >= HAWK_HOVER_Y) {
    hawk.behaviorStep = HAWK_HOVERING;
    hawk.ageSeconds = 0;
    hawk.vx = 0;
    hawk.vy = 0;
  } else if (hawk.behaviorStep === HAWK_HOVERING && hawk.ageSeconds >= HAWK_HOVER_SECONDS) {
    hawk.behaviorStep = HAWK_DIVING;
    hawk.ageSeconds = 0;
    setVelocityToward(
      hawk,
      getRoofPosition(hawk.cityIndex),
      getEnemySpeed(state, 'hawk') * HAWK_DIVE_SPEED_FACTOR,
    );
    emit({ type: 'diveStarted', x: hawk.x, y: hawk.y });
  }
  return true;
};

const oscillateVertically: EnemyBehavior = (_state, kite) => {
  kite.vy = 46 * cosDeg(kite.ageSeconds * 130);
  return true;
};

const BEHAVIORS: Partial<Record<MissileEnemyKind, EnemyBehavior>> = {
  pod: splitPod,
  saucer: dropRockets,
  bat: dodgeBlasts,
  hawk: hoverAndDive,
  kite: oscillateVertically,
};

function hasLeftField({ cityIndex, x, vx }: MissileEnemy): boolean {
  return (
    cityIndex < 0 && (vx > 0 ? x > FIELD_SIZE.width + OFFSCREEN_MARGIN : x < -OFFSCREEN_MARGIN && vx < 0)
  );
}

export function updateEnemies(state: MissileState, emit: EmitMissileEvent): void {
  updatePool(state.enemies, (enemy) => {
    enemy.ageSeconds += TICK_SECONDS;
    if (BEHAVIORS[enemy.kind]?.(state, enemy, emit) === false) return false;
    integrateBody(enemy);
    if (enemy.y < ROOF_Y) return !hasLeftField(enemy);
    resolveImpact(state, enemy, emit);
    return false;
  });
}
