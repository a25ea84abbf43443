import { use, useCallback } from 'react';
import { flushSync } from 'react-dom';
import { NumberDraftsContext } from '@/components/number-drafts';
import type { Session } from '@/engine/session';

/**
 * Returns a function to call before a `fire` press, so that an aimed shot uses the values that the number
 * fields show. It commits their text. If one is invalid, it focuses that field and returns false.
 */
export function useFireGuard<State, Event>(session: Session<State, Event>): () => boolean {
  const drafts = use(NumberDraftsContext);
  return useCallback(() => {
    // During a flight, `fire` triggers the projectile's ability, which uses no field.
    const isAiming = session.game.aimHandler !== undefined && !session.snapshot.canFastForward;
    return !isAiming || !drafts || flushSync(() => drafts.commitAll());
  }, [session, drafts]);
}
