import { createContext, use, useSyncExternalStore, type Context } from 'react';
import type { ExperimentConfig } from '../model/config';
import type { DisplayOptions } from '../model/display-options';
import type { FlightClock } from '../model/flight-clock';
import type { ControlKey } from '../model/restrictions';
import type { ExperimentViewState } from '../model/view-state';

/** The state and actions that the components of one `ExperimentView` share. */
export interface ExperimentContext extends ExperimentViewState {
  clock: FlightClock;
  updateConfig(this: void, changes: Partial<ExperimentConfig>): void;
  updateDisplay(this: void, changes: Partial<DisplayOptions>): void;
  /** Removes all shots, and resets the camera, the display options and the clock. */
  resetView(this: void): void;
  /** False for a control that a lesson has locked. */
  isControlEnabled(this: void, control: ControlKey): boolean;
}

export const ExperimentReactContext: Context<ExperimentContext | null> =
  createContext<ExperimentContext | null>(null);

export function useExperimentContext(): ExperimentContext {
  const experimentContext = use(ExperimentReactContext);
  if (!experimentContext) throw new Error('useExperimentContext must be called inside <ExperimentView>');
  return experimentContext;
}

/** Selects a primitive from the flight clock, and re-renders only when it changes. */
export function useClockSelector<Value extends string | number | boolean | null>(
  select: (clock: FlightClock) => Value,
): Value {
  const { clock } = useExperimentContext();
  return useSyncExternalStore(clock.changed.subscribe, () => select(clock));
}
