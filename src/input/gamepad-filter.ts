// Wheels, pedals and virtual joysticks appear as gamepads with `mapping: ''`. Their axes may rest at ±1,
// and their switches may rest pressed, so only a change from the first reading counts as input.

export interface GamepadState {
  axes: readonly number[];
  buttons: readonly boolean[];
}

interface Calibration {
  axes: { restValue: number; centeredPollCount: number }[];
  stuckButtons: boolean[];
  hasChanged: boolean;
}

const REST_TOLERANCE = 0.2;
/** An axis that stays centered for this many polls is a stick that was deflected at the first reading. */
const RECENTER_POLL_COUNT = 20;

function readState({ axes, buttons }: Gamepad): GamepadState {
  return { axes: axes.slice(0, 2), buttons: buttons.map(({ pressed }) => pressed) };
}

function applyCalibration(state: GamepadState, calibration: Calibration): GamepadState {
  const axes = calibration.axes.map((axis, index) => {
    const value = state.axes[index] ?? 0;
    const isCentered = Math.abs(value) < REST_TOLERANCE;
    axis.centeredPollCount = isCentered ? axis.centeredPollCount + 1 : 0;
    if (axis.centeredPollCount >= RECENTER_POLL_COUNT) axis.restValue = 0;
    return isCentered || Math.abs(value - axis.restValue) < REST_TOLERANCE ? 0 : value;
  });
  calibration.stuckButtons = calibration.stuckButtons.map(
    (isStuck, index) => isStuck && state.buttons[index] === true,
  );
  const buttons = state.buttons.map((pressed, index) => pressed && !calibration.stuckButtons[index]);
  calibration.hasChanged ||= axes.some(Boolean) || buttons.includes(true);
  return { axes, buttons };
}

/**
 * Returns a function that maps the connected devices to one state per player. Standard gamepads come
 * first; another device gets a player index only after one of its controls has changed.
 */
export function createGamepadFilter(): (devices: readonly Gamepad[]) => GamepadState[] {
  let calibrations = new Map<string, Calibration>();
  return (devices) => {
    const previous = calibrations;
    calibrations = new Map();
    const states = devices.filter(({ mapping }) => mapping !== '').map(readState);
    for (const device of devices.filter(({ mapping }) => mapping === '')) {
      const [key, state] = [`${device.index} ${device.id}`, readState(device)];
      const calibration = previous.get(key) ?? {
        axes: state.axes.map((restValue) => ({ restValue, centeredPollCount: 0 })),
        stuckButtons: [...state.buttons],
        hasChanged: false,
      };
      calibrations.set(key, calibration);
      const calibrated = applyCalibration(state, calibration);
      if (calibration.hasChanged) states.push(calibrated);
    }
    return states;
  };
}
