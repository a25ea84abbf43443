import { memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { READOUT_UPDATES_PER_SECOND } from '../model/flight-clock';
import { ExperimentReactContext, type ExperimentContext } from './experiment-context';

/**
 * Throttles `value` to `READOUT_UPDATES_PER_SECOND`, on the leading and trailing edge. A change for which
 * `shouldThrottle` returns false applies immediately.
 */
export function useThrottledValue<Value>(value: Value, shouldThrottle: (previous: Value) => boolean): Value {
  const [state, setState] = useState({ value, isTimerPending: false });
  if (state.value !== value) {
    const isDeferrable = shouldThrottle(state.value);
    if (!(isDeferrable && state.isTimerPending)) setState({ value, isTimerPending: isDeferrable });
  }
  useEffect(() => {
    if (!state.isTimerPending) return;
    const endInterval = (): void => setState((current) => ({ ...current, isTimerPending: false }));
    const timer = setTimeout(endInterval, 1000 / READOUT_UPDATES_PER_SECOND);
    return () => clearTimeout(timer);
  }, [state]);
  return state.value;
}

interface FreezableProviderProps {
  value: ExperimentContext;
  isFrozen: boolean;
  children: ReactNode;
}

/**
 * Provides `value` as the experiment context. While `isFrozen`, its children keep the previous value and do
 * not render.
 */
export const FreezableProvider = memo(
  function FreezableProvider({ value, children }: FreezableProviderProps): ReactElement {
    return <ExperimentReactContext value={value}>{children}</ExperimentReactContext>;
  },
  (_, { isFrozen }) => isFrozen,
);
