import { clamp, lerp } from '@/math/vector';
import { isTapped, type PointerState, type InputSnapshot } from './input';
import { snapToStep, getParameterValue, type ParameterDefinition, type ParameterValues } from './parameters';
import { TICK_SECONDS } from './rules';
import { EventEmitter } from './event-emitter';

/**
 * A held key moves one step, pauses, then accelerates until it crosses the range in
 * `MIN_FULL_RANGE_SECONDS`.
 */
const REPEAT_DELAY_SECONDS = 0.25;
const RAMP_SECONDS = 1.2;
const MIN_FULL_RANGE_SECONDS = 2.5;
const SCAN_SECONDS = 12;

/**
 * The current aim, set by keys, sticks, drags, sliders or a single switch. It affects a run only through a
 * shot's command.
 */
export class AimController {
  readonly changed = new EventEmitter<{ byPlayer: boolean; changedValues: ParameterValues }>();
  values: ParameterValues = {};
  isDragging = false;
  parameters: readonly ParameterDefinition[] = [];
  private valuesBeforeDrag: ParameterValues | null = null;
  private readonly keyRepeats = { x: { seconds: 0, pendingSteps: 0 }, y: { seconds: 0, pendingSteps: 0 } };
  private scan = { parameterIndex: 0, seconds: 0 };

  reset(parameters: readonly ParameterDefinition[], values: ParameterValues): void {
    this.parameters = parameters;
    this.values = values;
    this.isDragging = false;
    this.valuesBeforeDrag = null;
    this.scan = { parameterIndex: 0, seconds: 0 };
    this.changed.emit({ byPlayer: false, changedValues: values });
  }

  setValues(values: ParameterValues, byPlayer = true): void {
    if (Object.entries(values).every(([key, value]) => this.values[key] === value)) return;
    this.values = { ...this.values, ...values };
    this.changed.emit({ byPlayer, changedValues: values });
  }

  /**
   * `requestedAim` is null where releasing the pointer would cancel, which restores the aim from before the
   * drag.
   */
  applyDrag(pointer: PointerState | undefined, requestedAim: ParameterValues | null): void {
    if (pointer) this.valuesBeforeDrag ??= this.values;
    if (requestedAim) this.setValues(this.snapValues(requestedAim));
    else if (this.valuesBeforeDrag) this.setValues(this.valuesBeforeDrag);
    this.isDragging = requestedAim !== null && !pointer?.justReleased;
    if (!pointer || pointer.justReleased) this.valuesBeforeDrag = null;
  }

  applyPad({ pad }: InputSnapshot): void {
    for (const parameter of this.parameters) {
      const axisValue = parameter.aimAxis === 'x' ? pad.x : -pad.y;
      const keyRepeat = this.keyRepeats[parameter.aimAxis ?? 'x'];
      if (axisValue === 0) {
        Object.assign(keyRepeat, { seconds: 0, pendingSteps: 0 });
        continue;
      }
      const ramp = clamp((keyRepeat.seconds - REPEAT_DELAY_SECONDS) / RAMP_SECONDS, 0, 1);
      const maxStepsPerSecond = (parameter.max - parameter.min) / parameter.step / MIN_FULL_RANGE_SECONDS;
      if (keyRepeat.seconds === 0) keyRepeat.pendingSteps = Math.sign(axisValue);
      else if (ramp > 0)
        keyRepeat.pendingSteps += axisValue * lerp(10, maxStepsPerSecond, ramp * ramp) * TICK_SECONDS;
      keyRepeat.seconds += TICK_SECONDS;
      const stepCount = Math.trunc(keyRepeat.pendingSteps);
      keyRepeat.pendingSteps -= stepCount;
      if (stepCount === 0) continue;
      this.setValues({
        [parameter.key]: snapToStep(
          parameter,
          getParameterValue(this.values, parameter.key) + stepCount * parameter.step,
        ),
      });
    }
  }

  /** Sweeps each parameter in turn until a press locks it. Only the last press is passed on to the game. */
  applySwitchScan(input: InputSnapshot): InputSnapshot {
    const parameter = this.parameters[this.scan.parameterIndex];
    if (!parameter) return input;
    const pressed = isTapped(input);
    if (pressed) {
      this.scan = { parameterIndex: (this.scan.parameterIndex + 1) % this.parameters.length, seconds: 0 };
    } else {
      this.scan.seconds += TICK_SECONDS;
      const fraction = 1 - Math.abs(((this.scan.seconds / SCAN_SECONDS) % 2) - 1);
      this.setValues(
        { [parameter.key]: snapToStep(parameter, lerp(parameter.min, parameter.max, fraction)) },
        false,
      );
    }
    const shouldFire = pressed && this.scan.parameterIndex === 0;
    const pad = { ...input.pad, pressed: new Set(shouldFire ? (['fire'] as const) : []) };
    return { ...input, pad, pads: [pad, pad], activePointers: [] };
  }

  private snapValues(values: ParameterValues): ParameterValues {
    const providedParameters = this.parameters.filter(({ key }) => key in values);
    return Object.fromEntries(
      providedParameters.map((parameter) => [
        parameter.key,
        snapToStep(parameter, getParameterValue(values, parameter.key)),
      ]),
    );
  }
}
