import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useLocation, type Location } from 'react-router-dom';
import { useLanguage } from '@/i18n/language';
import { parseQuery } from '@/platform/link-repair';
import { setMeasureOverride } from '@/stores/measure';
import type { LoadedGame } from '../shared/loaded-game';
import { parsePlayRequest } from './play-request';

/** The router's key for a history entry that it did not create: a typed, pasted or external URL. */
const EXTERNAL_LOCATION_KEY = 'default';

/**
 * Enables Measure for a visit whose URL sets an aim or a rule. Navigation within the game, such as Next level
 * or Show me, writes parameter values too, so it keeps the current Measure value.
 */
export function useMeasureOverride(loadedGame: LoadedGame): void {
  const [location, language] = [useLocation(), useLanguage()];
  const hasVisitStarted = useRef(false);
  const applyLocation = useEffectEvent(({ key, search }: Location) => {
    const isExternal = key === EXTERNAL_LOCATION_KEY;
    if (hasVisitStarted.current && !isExternal) return;
    hasVisitStarted.current = true;
    const { parameters, linkValues } = parsePlayRequest(loadedGame, parseQuery(search), language);
    // A reloaded internal URL may hold the default rules of a recording, which the player did not request.
    const hasLinkValues = parameters.some(
      (parameter) =>
        parameter.key in linkValues && (isExternal || linkValues[parameter.key] !== parameter.default),
    );
    setMeasureOverride(hasLinkValues ? true : null);
  });
  useLayoutEffect(() => applyLocation(location), [location]);
  useLayoutEffect(
    () => () => {
      hasVisitStarted.current = false;
      setMeasureOverride(null);
    },
    [],
  );
}
