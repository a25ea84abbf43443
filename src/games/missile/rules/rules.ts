import { getParameterValue } from '@/engine/parameters';
import { createRandom } from '@/engine/random';
import type { Command, Rules, RunConfig, RunStatus } from '@/engine/rules';
import { WAVES_PER_BLOCK, LAST_WAVE, STARTING_UPGRADES } from '../levels/waves';
import { getAutoplayCommands, UPGRADE_SELECTION_DELAY_TICKS } from './autoplay';
import { updateBlasts } from './blasts';
import { updateBoss } from './boss';
import {
  SELECT_UPGRADE,
  FIRE,
  FIRE_AT_CELL,
  SET_AUTO_AIM,
  readDirectionCode,
  HIGHLIGHT_UPGRADE,
  readPosition,
  MOVE_CROSSHAIR,
  decodeDirection,
  STEER,
  NEUTRAL_DIRECTION_CODE,
} from './commands';
import { updateEnemies } from './enemies';
import { CITY_X_POSITIONS } from './field';
import {
  startWave,
  selectUpgrade,
  updateTally,
  highlightUpgrade,
  checkWaveEnd,
  spawnDueSalvo,
  SWITCH_SCAN_INTERVAL_TICKS,
} from './phases';
import { createGun, queueShot, updateGun } from './gun';
import { createPool } from './pool';
import { updateShots } from './shots';
import { createCrosshair, updateCrosshair, setCrosshairPosition } from './crosshair';
import type { MissileEvent, EmitMissileEvent, MissileState } from './state';
import { applyUpgrade, createUpgradeLevels } from './upgrades';
import { getParameters } from './parameters';

/** `FIRE` is ignored for this long after the upgrades appear, because it was intended as a shot. */
const SELECTION_INPUT_DELAY_TICKS = 36;

/** Each `level` starts at the first wave of a block of `WAVES_PER_BLOCK`. */
export function getFirstWave(level: number): number {
  return (level - 1) * WAVES_PER_BLOCK + 1;
}

function createInitialState({ mode, level, seed, parameters }: RunConfig): MissileState {
  const state: MissileState = {
    isClassic: mode === 'classic',
    missileSpeed: getParameterValue(parameters, 'missileSpeed'),
    fireRate: getParameterValue(parameters, 'fireRate'),
    random: createRandom(seed),
    phase: 'wave',
    phaseTicks: 0,
    wave: getFirstWave(level),
    clearedWaveCount: 0,
    score: 0,
    shotCount: 0,
    killCount: 0,
    streak: 0,
    bestCombo: 0,
    crosshair: createCrosshair(),
    gun: createGun(),
    cities: CITY_X_POSITIONS.map(() => ({ isStanding: true, hasDome: false })),
    waveCityLossCount: 0,
    salvos: [],
    spawnedSalvoCount: 0,
    enemies: createPool(),
    shots: createPool(),
    blasts: createPool(),
    lastBlastId: 0,
    boss: null,
    upgradeLevels: createUpgradeLevels(),
    tally: { cityCount: 0, ammoCount: 0, points: 0 },
    offeredUpgrades: [],
    highlightIndex: 0,
  };
  for (const upgrade of STARTING_UPGRADES.slice(0, state.wave - 1)) applyUpgrade(state, upgrade);
  startWave(state);
  return state;
}

/** Returns -1, 0 or 1. Offers form a row, or a column on phones, so both right and down give 1. */
function getHighlightOffset(directionCode: number): number {
  const { x, y } = decodeDirection(directionCode);
  return Math.sign(Math.abs(x) >= Math.abs(y) ? x : y);
}

function applySteering(state: MissileState, directionCode: number, emit: EmitMissileEvent): void {
  const { crosshair } = state;
  const previousOffset = getHighlightOffset(crosshair.directionCode);
  const offset = getHighlightOffset(directionCode);
  crosshair.directionCode = directionCode;
  if (directionCode !== NEUTRAL_DIRECTION_CODE) crosshair.controlMode = 'keys';
  if (state.phase === 'upgradeSelection' && offset !== 0 && offset !== previousOffset)
    highlightUpgrade(state, state.highlightIndex + offset, emit);
}

function applyCommand(state: MissileState, command: Command, emit: EmitMissileEvent): void {
  const [kind, value = 0] = command;
  const { crosshair, phase } = state;
  if (kind === STEER) applySteering(state, readDirectionCode(command), emit);
  if (kind === SET_AUTO_AIM) {
    crosshair.controlMode = value ? 'auto' : 'keys';
    crosshair.directionCode = NEUTRAL_DIRECTION_CODE;
    crosshair.isLocked = false;
  }
  if (kind === MOVE_CROSSHAIR || kind === FIRE_AT_CELL)
    setCrosshairPosition(crosshair, readPosition(command));
  if (phase === 'wave' && (kind === FIRE || kind === FIRE_AT_CELL)) queueShot(state, crosshair, emit);
  if (phase !== 'upgradeSelection') return;
  if (kind === FIRE && state.phaseTicks >= SELECTION_INPUT_DELAY_TICKS)
    selectUpgrade(state, state.highlightIndex, emit);
  if (kind === SELECT_UPGRADE) selectUpgrade(state, value, emit);
  if (kind === HIGHLIGHT_UPGRADE) highlightUpgrade(state, value, emit);
}

function updateWave(state: MissileState, emit: EmitMissileEvent): void {
  if (state.phaseTicks === 1) emit({ type: 'waveStarted' });
  updateCrosshair(state, emit);
  updateGun(state, emit);
  spawnDueSalvo(state, emit);
  if (state.boss) updateBoss(state, state.boss, emit);
  updateEnemies(state, emit);
  updateShots(state, emit);
  updateBlasts(state, emit);
  checkWaveEnd(state, emit);
}

function step(state: MissileState, commands: readonly Command[], emit: EmitMissileEvent): void {
  const { crosshair, gun } = state;
  crosshair.previous.x = crosshair.x;
  crosshair.previous.y = crosshair.y;
  gun.previous.x = gun.x;
  for (const command of commands) applyCommand(state, command, emit);
  state.phaseTicks++;
  if (state.phase === 'wave') updateWave(state, emit);
  else if (state.phase === 'tally') updateTally(state, emit);
  else if (crosshair.controlMode === 'auto' && state.phaseTicks % SWITCH_SCAN_INTERVAL_TICKS === 0)
    highlightUpgrade(state, state.highlightIndex + 1, emit);
}

/**
 * Defense mode is won by clearing `LAST_WAVE`, although the run continues until the last city is destroyed.
 */
function hasWon({ isClassic, score, wave, clearedWaveCount }: MissileState): boolean {
  return isClassic ? score > 0 : wave > LAST_WAVE && wave - clearedWaveCount <= LAST_WAVE;
}

function getStatus(state: MissileState): RunStatus {
  const { phase, score, phaseTicks, crosshair } = state;
  if (phase === 'over') return { outcome: hasWon(state) ? 'won' : 'lost', score };
  return {
    outcome: 'playing',
    score,
    isIdle:
      phase === 'upgradeSelection' &&
      phaseTicks >= UPGRADE_SELECTION_DELAY_TICKS &&
      crosshair.controlMode !== 'auto',
  };
}

export const missileRules: Rules<MissileState, MissileEvent> = {
  rulesVersion: 1,
  getParameters,
  createInitialState,
  step,
  getStatus,
  getAutoplayCommands,
};
