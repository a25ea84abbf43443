import type { Control, Controller, PlayerIndex } from '@/engine/input';
import { createFrameLoop, type Clock } from '@/platform/clock';
import { createGamepadFilter, type GamepadState } from './gamepad-filter';

/** By button index in the standard mapping: A, B, X, right shoulder, right trigger, Back, Start, D-pad. */
const BUTTON_CONTROLS: Readonly<Record<number, Control>> = {
  0: 'fire',
  1: 'alt',
  2: 'fast',
  5: 'fast',
  7: 'fire',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const DEAD_ZONE = 0.2;

function getConnectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // Throws in a frame without the gamepad permission.
    return [];
  }
}

function applyDeadZone(axis = 0): number {
  return Math.abs(axis) < DEAD_ZONE ? 0 : (axis - Math.sign(axis) * DEAD_ZONE) / (1 - DEAD_ZONE);
}

/**
 * Forwards gamepad input to `controller`. The API has no input events, so it polls while one is connected.
 */
export function listenToGamepads(clock: Clock, controller: Controller, signal: AbortSignal): void {
  const previousValues = new Map<string, boolean | string>();
  const filterGamepads = createGamepadFilter();

  function pollGamepad(
    gamepad: GamepadState | undefined,
    playerIndex: PlayerIndex,
    shouldReport: boolean,
  ): void {
    for (const [index, control] of Object.entries(BUTTON_CONTROLS)) {
      const source = `pad ${playerIndex} button ${index}`;
      const isPressed = gamepad?.buttons[Number(index)] ?? false;
      if (shouldReport && isPressed && !previousValues.get(source))
        controller.press(source, control, playerIndex);
      if (!isPressed && previousValues.get(source)) controller.release(source);
      previousValues.set(source, isPressed);
    }
    const stick = { x: applyDeadZone(gamepad?.axes[0]), y: applyDeadZone(gamepad?.axes[1]) };
    const position = `${stick.x} ${stick.y}`;
    if (shouldReport && position !== previousValues.get(`pad ${playerIndex}`))
      controller.setStickAxes(playerIndex, stick);
    previousValues.set(`pad ${playerIndex}`, position);
  }

  function pollAll(shouldReport: boolean): boolean {
    const devices = getConnectedGamepads();
    const gamepads = filterGamepads(devices);
    pollGamepad(gamepads[0], 0, shouldReport);
    pollGamepad(gamepads[1], 1, shouldReport);
    return devices.length > 0;
  }

  const loop = createFrameLoop(clock, () => pollAll(true));
  addEventListener('gamepadconnected', loop.wake, { signal });
  signal.addEventListener('abort', loop.stop);
  // The first poll reports nothing: a button held since the previous screen is not a new press.
  if (pollAll(false)) loop.wake();
}
