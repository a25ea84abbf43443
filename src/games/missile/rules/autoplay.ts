import { NO_COMMANDS } from '@/engine/simulation';
import type { Command } from '@/engine/rules';
import { SELECT_UPGRADE, createPositionCommand, FIRE_AT_CELL } from './commands';
import { FIELD_SIZE, GUN_MARGIN } from './field';
import { getRemainingReloadSeconds } from './gun';
import { predictPosition } from './motion';
import { getActiveItems } from './pool';
import type { MissileEnemy, MissileState, MissileUpgrade } from './state';
import { findFiringSolution, computeInterceptSeconds } from './targeting';

const DECISION_INTERVAL_TICKS = 10;
/** How long autoplay leaves the offered upgrades visible. */
export const UPGRADE_SELECTION_DELAY_TICKS = 150;

const CROWDED_ENEMY_COUNT = 10;
const MIN_SLACK_SECONDS = 1.6;
const ENGAGEMENT_Y = 230;

// oxfmt-ignore
const UPGRADE_PRIORITY: readonly MissileUpgrade[] = [
  'rebuild', 'burst', 'chain', 'salvage', 'magazine', 'blastDuration', 'updraught', 'domes', 'boosters', 'bounty',
];

function createUpgradeCommand({ offeredUpgrades }: MissileState): Command {
  const priorities = offeredUpgrades.map((offer) => UPGRADE_PRIORITY.indexOf(offer));
  return [SELECT_UPGRADE, priorities.indexOf(Math.min(...priorities))];
}

/** Returns the gun's x at which a vertical shot, fired after `delaySeconds`, hits `target`. */
export function computeInterceptX(state: MissileState, target: MissileEnemy, delaySeconds: number): number {
  const targetAboveGun = { ...target, x: state.gun.x, vx: 0 };
  return predictPosition(target, computeInterceptSeconds(state, targetAboveGun, delaySeconds)).x;
}

function getClassicCommands(state: MissileState): readonly Command[] {
  if (state.shots.activeCount + state.blasts.activeCount > 0) return NO_COMMANDS;
  const [nearestX] = getActiveItems(state.enemies)
    .map((target) => computeInterceptX(state, target, 0.13))
    .filter((x) => x > GUN_MARGIN && x < FIELD_SIZE.width - GUN_MARGIN)
    .toSorted((a, b) => Math.abs(a - state.gun.x) - Math.abs(b - state.gun.x));
  return nearestX === undefined ? NO_COMMANDS : [createPositionCommand(FIRE_AT_CELL, { x: nearestX, y: 0 })];
}

export function getAutoplayCommands(state: MissileState): readonly Command[] {
  const { phase, phaseTicks, gun } = state;
  if (phase === 'upgradeSelection' && phaseTicks >= UPGRADE_SELECTION_DELAY_TICKS)
    return [createUpgradeCommand(state)];
  if (
    phase !== 'wave' ||
    phaseTicks % DECISION_INTERVAL_TICKS !== 0 ||
    gun.queuedShot ||
    getRemainingReloadSeconds(state) > 0
  )
    return NO_COMMANDS;
  if (state.isClassic) return getClassicCommands(state);
  const solution = gun.ammo > 0 ? findFiringSolution(state) : null;
  if (!solution) return NO_COMMANDS;
  // With few enemies, hold fire until the target descends to ENGAGEMENT_Y, as a human player would.
  const shouldWait =
    state.enemies.activeCount < CROWDED_ENEMY_COUNT &&
    !state.boss &&
    solution.slackSeconds > MIN_SLACK_SECONDS &&
    solution.target.y < ENGAGEMENT_Y;
  return shouldWait ? NO_COMMANDS : [createPositionCommand(FIRE_AT_CELL, solution.aimPoint)];
}
