import { useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Game } from '@/engine/game';
import type { ParameterDefinition } from '@/engine/parameters';
import type { RunConfig, RunStatus } from '@/engine/rules';
import { Session, type SessionStartOptions, type SessionPhase, type SessionOptions } from '@/engine/session';
import { useSessionData, useSessionValue } from '@/hooks/use-session';
import { useSetting } from '@/stores/settings';

/** Creates one session per mount, and reopens it whenever `sessionOptions` changes. */
export function useManagedSession(
  game: Game,
  sessionOptions: SessionOptions,
  getStartOptions: (previousPhase: SessionPhase) => SessionStartOptions,
): Session {
  const [session] = useState(() => new Session(game, sessionOptions));
  const getLatestStartOptions = useEffectEvent(getStartOptions);
  useLayoutEffect(() => {
    session.open(sessionOptions, getLatestStartOptions(session.snapshot.phase));
    return () => session.close();
  }, [session, sessionOptions]);
  return session;
}

/** Applies the speed and one-switch settings to `session`. */
export function useAssists(session: Session): void {
  const [speedPercent, isOneSwitch] = [useSetting('speed'), useSetting('oneSwitch')];
  useEffect(() => session.setAssists(speedPercent / 100, isOneSwitch), [session, speedPercent, isOneSwitch]);
}

export function usePhase(session: Session): SessionPhase {
  return useSessionValue(session, ({ snapshot }) => snapshot.phase);
}

/** The status of the current simulation. It changes with every score, so only result cards use it. */
export function useRunStatus(session: Session): RunStatus {
  return useSessionData(session, ({ simulation }) => simulation.status);
}

export function useAimParameters(session: Session): readonly ParameterDefinition[] {
  return useSyncExternalStore(session.opened.subscribe, () => session.player.aim.parameters);
}

/** The config of the current simulation. */
export function useRunConfig(session: Session): RunConfig {
  return useSyncExternalStore(session.opened.subscribe, () => session.simulation.config);
}
