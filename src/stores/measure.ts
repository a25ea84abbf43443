import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { setSetting, useSetting } from './settings';

/** The unsaved Measure value of the current visit, or null if the saved setting applies. */
const measureOverrideStore = createStore<boolean | null>(() => null);

export function setMeasureOverride(isEnabled: boolean | null): void {
  measureOverrideStore.setState(isEnabled, true);
}

export function useIsMeasureEnabled(): boolean {
  const savedValue = useSetting('measure');
  return useStore(measureOverrideStore) ?? savedValue;
}

/** Changes the override if there is one, and otherwise the saved setting. */
export function setMeasureEnabled(isEnabled: boolean): void {
  if (measureOverrideStore.getState() === null) setSetting('measure', isEnabled);
  else setMeasureOverride(isEnabled);
}
