import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Controller } from '@/engine/input';
import { useClock } from '@/hooks/use-clock';
import { useIsEmbedded } from '@/hooks/use-query';
import { unlockAudio } from '@/audio/synthesizer';
import { listenToGamepads } from '@/input/gamepad';
import { createNavigationController } from '@/input/gamepad-navigation';

/** Enables gamepad navigation on every page. Back navigates to the section's index, then to the hub. */
export function useGamepadNavigation(): void {
  const [clock, navigate, isEmbedded] = [useClock(), useNavigate(), useIsEmbedded()];
  const [, section, page] = useLocation().pathname.split('/');
  const navigateUp = useEffectEvent(() => {
    if (section && !isEmbedded) void navigate(page ? `/${section}` : '/');
  });
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    const navigationController = createNavigationController(clock, () => navigateUp(), signal);
    const press: Controller['press'] = (...pressArguments) => {
      // Gamepad buttons count as user gestures, but dispatch no DOM event.
      unlockAudio();
      navigationController.press(...pressArguments);
    };
    listenToGamepads(clock, { ...navigationController, press }, signal);
    return () => abortController.abort();
  }, [clock]);
}
