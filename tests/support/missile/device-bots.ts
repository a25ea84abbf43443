// Bots that use the real input layer, to test what depends on the device: playability and recording size.
import { LivePlayer } from '@/engine/live-player';
import { nextFloatInRange, createRandom } from '@/engine/random';
import { missileGame } from '@/games/missile/game';
import { findFiringSolution } from '@/games/missile/rules/targeting';
import { moveTowards, getDistance } from '@/math/vector';

const REACTION_TICKS = 30;

/**
 * Calls `applyInput` on each wave tick with an aim point chosen at least 250 ms earlier, until it returns
 * true (fired).
 */
function createDeviceBot(simulation, applyInput) {
  const player = new LivePlayer(missileGame);
  let aimPoint = null;
  let remainingDelayTicks = 0;
  return (state) => {
    if (state.phase === 'upgradeSelection') player.input.tap('fire');
    else if (state.phase !== 'wave') player.input.releaseAll();
    else if (!aimPoint) {
      aimPoint = state.phaseTicks % 6 === 0 ? findFiringSolution(state, 0.75)?.aimPoint : null;
      remainingDelayTicks = REACTION_TICKS;
    } else if (remainingDelayTicks-- <= 0 && applyInput(player.input, aimPoint, state)) aimPoint = null;
    return player.readCommands(simulation);
  };
}

export function createKeyboardBot(simulation) {
  return createDeviceBot(simulation, (input, aimPoint, { crosshair }) => {
    const offsets = {
      left: crosshair.x - aimPoint.x,
      right: aimPoint.x - crosshair.x,
      up: crosshair.y - aimPoint.y,
      down: aimPoint.y - crosshair.y,
    };
    for (const [key, offset] of Object.entries(offsets)) {
      if (offset <= 20) input.release(key);
      else if (!input.isHeld(key)) input.press(key, key);
    }
    const isOnTarget = Object.values(offsets).every((offset) => offset <= 20);
    if (isOnTarget) input.tap('fire');
    return isOnTarget;
  });
}

/** Emits a pointer position with random jitter on every tick of movement. */
export function createMouseBot(simulation) {
  const random = createRandom(simulation.config.seed);
  let position = { x: 400, y: 300 };
  return createDeviceBot(simulation, (input, aimPoint) => {
    const getNextCoordinate = (axis) =>
      moveTowards(position[axis], aimPoint[axis], 5) + nextFloatInRange(random, -1, 1);
    position = { x: getNextCoordinate('x'), y: getNextCoordinate('y') };
    input.handlePointerMove(1, position);
    if (getDistance(position, aimPoint) > 12) return false;
    input.handlePointerDown(1, position, false);
    input.handlePointerUp(1);
    return true;
  });
}

/** Presses 250 ms after the crosshair locks, and selects the first highlighted upgrade. */
export function createSwitchBot(simulation) {
  const player = Object.assign(new LivePlayer(missileGame), { oneSwitch: true });
  let readyTicks = 0;
  return (state) => {
    readyTicks = state.crosshair.isLocked || state.phase === 'upgradeSelection' ? readyTicks + 1 : 0;
    if (readyTicks > 0 && readyTicks % REACTION_TICKS === 0) player.input.tap('fire');
    return player.readCommands(simulation);
  };
}
