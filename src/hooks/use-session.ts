import { useCallback, useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react';
import type { ParameterValues } from '@/engine/parameters';
import type { Session } from '@/engine/session';
import { combineSubscriptions, type EventEmitter } from '@/engine/event-emitter';

// A session is mutable, so components render only the results of these selectors.

type Primitive = string | number | boolean | null | undefined;
type Selector<State, Event, Value> = (session: Session<State, Event>) => Value;

function useSessionSelector<State, Event, Value>(
  session: Session<State, Event>,
  select: Selector<State, Event, Value>,
): Value {
  const subscribe = useCallback(
    (onChange: () => void) =>
      combineSubscriptions(session.changed.subscribe(onChange), session.events.subscribe(onChange)),
    [session],
  );
  return useSyncExternalStore(subscribe, () => select(session));
}

function memoizeByKey<State, Event, Value>(
  select: Selector<State, Event, Value>,
  getKey: Selector<State, Event, Primitive>,
): Selector<State, Event, Value> {
  let cached: { key: Primitive; value: Value } | undefined;
  return (session) => {
    const key = getKey(session);
    if (!cached || cached.key !== key) cached = { key, value: select(session) };
    return cached.value;
  };
}

/**
 * Selects a primitive from `session`. `select` runs after each snapshot change and game event, and the
 * component renders only if its result differs.
 */
export function useSessionValue<State, Event, Value extends Primitive>(
  session: Session<State, Event>,
  select: Selector<State, Event, Value>,
): Value {
  return useSessionSelector(session, select);
}

/** Like `useSessionValue`, for a small JSON object or array. Returns a deep copy, compared by content. */
export function useSessionData<State, Event, Value extends object>(
  session: Session<State, Event>,
  select: Selector<State, Event, Value>,
): Value {
  const json = useSessionSelector(session, () => JSON.stringify(select(session)));
  return useMemo(() => JSON.parse(json) as Value, [json]);
}

/**
 * For a `select` that is too expensive to run after every event: it runs on each render, and whenever the
 * result of `getSampleKey` changes. Its result must not reference the mutable state.
 */
export function useSessionSample<State, Event, Value>(
  session: Session<State, Event>,
  getSampleKey: Selector<State, Event, Primitive>,
  select: Selector<State, Event, Value>,
): Value {
  return useSessionSelector(session, memoizeByKey(select, getSampleKey));
}

export function useIsAutomated<State, Event>(session: Session<State, Event>): boolean {
  return useSessionValue(session, ({ isAutomated }) => isAutomated);
}

export function useAimValues<State, Event>({ player }: Session<State, Event>): ParameterValues {
  return useSyncExternalStore(player.aim.changed.subscribe, () => player.aim.values);
}

export function useSubscription<Value>(emitter: EventEmitter<Value>, listener: (value: Value) => void): void {
  const handleEvent = useEffectEvent(listener);
  useEffect(() => emitter.subscribe((value) => handleEvent(value)), [emitter]);
}
