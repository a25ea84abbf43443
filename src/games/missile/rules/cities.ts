import { nextIntegerInRange } from '@/engine/random';
import { getRequiredItem } from '@/math/required-item';
import type { Vector } from '@/math/vector';
import { CITY_X_POSITIONS, ROOF_Y } from './field';
import type { MissileEnemy, EmitMissileEvent, MissileState } from './state';

const MAX_CITY_LOSSES_PER_WAVE = 3;

export function countStandingCities(state: MissileState): number {
  return state.cities.reduce((count, city) => count + Number(city.isStanding), 0);
}

/**
 * After `MAX_CITY_LOSSES_PER_WAVE`, cities are invulnerable until the wave ends, so one wave cannot end a
 * good run.
 */
export function areCitiesSheltered(state: MissileState): boolean {
  return state.waveCityLossCount >= MAX_CITY_LOSSES_PER_WAVE;
}

export function getRoofPosition(cityIndex: number): Vector {
  return { x: getRequiredItem(CITY_X_POSITIONS, cityIndex), y: ROOF_Y };
}

/**
 * Returns the first standing city of three random indices, or else a ruin, which eases play with few cities
 * left.
 */
export function pickTargetCity(state: MissileState): number {
  const pickRandomIndex = (): number => nextIntegerInRange(state.random, 0, CITY_X_POSITIONS.length - 1);
  const candidates = [pickRandomIndex(), pickRandomIndex(), pickRandomIndex()];
  return (
    candidates.find((cityIndex) => getRequiredItem(state.cities, cityIndex).isStanding) ??
    getRequiredItem(candidates, 0)
  );
}

export function isThreat(state: MissileState, enemy: MissileEnemy): boolean {
  return state.cities[enemy.cityIndex]?.isStanding ?? false;
}

export function resolveImpact(state: MissileState, enemy: MissileEnemy, emit: EmitMissileEvent): void {
  const city = state.cities[enemy.cityIndex];
  if (!city?.isStanding) return emit({ type: 'groundHit', x: enemy.x, y: enemy.y });
  if (areCitiesSheltered(state) || city.hasDome) {
    city.hasDome &&= areCitiesSheltered(state);
    return emit({ type: 'domeHit', cityIndex: enemy.cityIndex });
  }
  city.isStanding = false;
  state.waveCityLossCount++;
  emit({ type: 'cityLost', cityIndex: enemy.cityIndex });
  if (areCitiesSheltered(state) && countStandingCities(state) > 0) emit({ type: 'citiesSheltered' });
}
