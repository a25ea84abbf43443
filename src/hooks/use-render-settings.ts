import { useMemo } from 'react';
import type { RenderSettings } from '@/rendering/effects-player';
import { useSetting } from '@/stores/settings';
import { useReducedMotion, useTheme } from './use-appearance';

/** The result keeps its identity until one of the settings changes. */
export function useRenderSettings(): RenderSettings {
  const theme = useTheme();
  const reducedMotion = useReducedMotion();
  const volume = useSetting('volume') / 100;
  const vibration = useSetting('vibration');
  return useMemo(
    () => ({ theme, reducedMotion, volume, vibration }),
    [theme, reducedMotion, volume, vibration],
  );
}
