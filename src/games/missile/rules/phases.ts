// The phase cycle of a run: wave, tally, upgrade selection, next wave.
import { nextFloatInRange, nextFloat } from '@/engine/random';
import { TICKS_PER_SECOND } from '@/engine/rules';
import { CLASSIC_WAVE, getWave, type MissileWave } from '../levels/waves';
import { createBoss } from './boss';
import { countStandingCities } from './cities';
import { spawnSalvo } from './spawning';
import { getActiveItems } from './pool';
import { awardPoints, CITY_BONUS, AMMO_BONUS } from './scoring';
import type { EmitMissileEvent, MissileSalvo, MissileState } from './state';
import { pickOffers, getStartingAmmo, applyUpgrade, OFFER_COUNT } from './upgrades';

export const CLASSIC_DURATION_SECONDS = 60;
/** Each tally step counts one city; the last step shows the unused ammo. */
export const TALLY_STEP_TICKS = 20;
const TALLY_DURATION_TICKS = 220;
/** In one-switch play, the highlight advances at this interval. */
export const SWITCH_SCAN_INTERVAL_TICKS = 200;

function scheduleSalvos(
  state: MissileState,
  { spawnGroups, spawnDurationSeconds }: MissileWave,
): MissileSalvo[] {
  const initialDelaySeconds = state.isClassic ? 0 : 1.2;
  // Each spawn group is spread over the whole wave, so that no seed clusters one enemy kind.
  const sortedSalvos = spawnGroups
    .flatMap(([kind, salvoCount, enemyCount], groupIndex) =>
      Array.from({ length: salvoCount }, (_, index) => {
        const waveFraction = (index + nextFloat(state.random)) / salvoCount;
        return { kind, enemyCount, sortKey: groupIndex + index === 0 ? -1 : waveFraction };
      }),
    )
    .toSorted((a, b) => a.sortKey - b.sortKey);
  return sortedSalvos.map(({ kind, enemyCount }, index) => {
    const spawnSeconds =
      initialDelaySeconds +
      (spawnDurationSeconds * (index + nextFloatInRange(state.random, 0, index ? 0.8 : 0))) /
        sortedSalvos.length;
    return { kind, enemyCount, tick: Math.round(spawnSeconds * TICKS_PER_SECOND) };
  });
}

function setPhase(state: MissileState, phase: MissileState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export function startWave(state: MissileState): void {
  const wave = state.isClassic ? CLASSIC_WAVE : getWave(state.wave);
  setPhase(state, 'wave');
  state.salvos = scheduleSalvos(state, wave);
  state.spawnedSalvoCount = 0;
  state.waveCityLossCount = 0;
  state.boss = wave.boss ? createBoss(wave.boss) : null;
  state.gun.ammo = state.isClassic ? 0 : getStartingAmmo(state);
}

export function spawnDueSalvo(state: MissileState, emit: EmitMissileEvent): void {
  const salvo = state.salvos[state.spawnedSalvoCount];
  if (!salvo || salvo.tick > state.phaseTicks) return;
  state.spawnedSalvoCount++;
  spawnSalvo(state, salvo, emit);
}

function endGame(state: MissileState, emit: EmitMissileEvent): void {
  setPhase(state, 'over');
  emit({ type: 'gameOver' });
}

function isWaveCleared(state: MissileState): boolean {
  if (
    state.spawnedSalvoCount < state.salvos.length ||
    state.boss ||
    state.shots.activeCount + state.blasts.activeCount > 0
  )
    return false;
  return getActiveItems(state.enemies).every(({ kind }) => kind === 'crate');
}

export function checkWaveEnd(state: MissileState, emit: EmitMissileEvent): void {
  if (state.isClassic) {
    const seconds = CLASSIC_DURATION_SECONDS - state.phaseTicks / TICKS_PER_SECOND;
    if (seconds <= 0) endGame(state, emit);
    else if (seconds <= 10 && Number.isInteger(seconds)) emit({ type: 'countdown', seconds });
    return;
  }
  const [cityCount, ammoCount] = [countStandingCities(state), state.gun.ammo];
  if (cityCount === 0) return endGame(state, emit);
  if (!isWaveCleared(state)) return;
  state.enemies.activeCount = 0;
  state.gun.queuedShot = null;
  state.tally = {
    cityCount,
    ammoCount,
    points: awardPoints(state, cityCount * CITY_BONUS + ammoCount * AMMO_BONUS),
  };
  state.clearedWaveCount++;
  setPhase(state, 'tally');
  emit({ type: 'waveCleared' });
}

export function updateTally(state: MissileState, emit: EmitMissileEvent): void {
  const step = state.phaseTicks / TALLY_STEP_TICKS;
  if (Number.isInteger(step) && step <= state.tally.cityCount + 1) emit({ type: 'tallyAdvanced', step });
  if (state.phaseTicks < TALLY_DURATION_TICKS) return;
  state.offeredUpgrades = pickOffers(state);
  state.highlightIndex = state.crosshair.controlMode === 'auto' ? 0 : 1;
  setPhase(state, 'upgradeSelection');
  emit({ type: 'upgradesOffered' });
}

export function highlightUpgrade(state: MissileState, offerIndex: number, emit: EmitMissileEvent): void {
  state.highlightIndex = ((Math.round(offerIndex) % OFFER_COUNT) + OFFER_COUNT) % OFFER_COUNT;
  emit({ type: 'highlightMoved' });
}

export function selectUpgrade(state: MissileState, offerIndex: number, emit: EmitMissileEvent): void {
  const upgrade = state.offeredUpgrades[offerIndex];
  if (!upgrade) return;
  applyUpgrade(state, upgrade);
  state.wave++;
  startWave(state);
  emit({ type: 'upgradeSelected' });
}
