import { useEffect, useLayoutEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { onErase } from '@/storage/erase-generation';
import type { LoadedGame } from '../shared/loaded-game';
import { FreePlayController } from './free-play-controller';
import { useAssists } from '../shared/session-hooks';
import type { PlayRequest } from './play-request';

/** Router state for a link that skips the start card, such as "Your turn". */
export const START_IMMEDIATELY_STATE = 'start-immediately';

/** Creates one controller per mount, and opens each new `request` in it. */
export function useFreePlayController(loadedGame: LoadedGame, request: PlayRequest): FreePlayController {
  const startsImmediately = useLocation().state === START_IMMEDIATELY_STATE;
  const [controller] = useState(() => new FreePlayController(loadedGame, request));
  useAssists(controller.session);
  useLayoutEffect(() => {
    controller.openRequest(request, startsImmediately);
    return () => controller.session.close();
  }, [controller, request, startsImmediately]);
  useEffect(() => {
    const saveState = (): void => {
      controller.saver.saveProgress();
      controller.savePendingRules();
    };
    addEventListener('pagehide', saveState);
    return () => removeEventListener('pagehide', saveState);
  }, [controller]);
  useEffect(() => onErase(controller.handleErase), [controller]);
  return controller;
}
