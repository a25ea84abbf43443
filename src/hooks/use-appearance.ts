import { useCallback, useSyncExternalStore } from 'react';
import type { Theme } from '@/engine/presentation';
import { useSetting } from '@/stores/settings';

function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

export function useTheme(): Theme {
  const setting = useSetting('theme');
  const systemTheme = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return setting === 'auto' ? systemTheme : setting;
}

/** Whether to disable screen shake, flashes and animated previews. */
export function useReducedMotion(): boolean {
  const setting = useSetting('motion');
  const prefersReducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  return setting === 'auto' ? prefersReducedMotion : setting === 'reduced';
}
