import { useEffect, useEffectEvent } from 'react';
import { getNonDefaultValues } from '@/engine/parameters';
import type { Session } from '@/engine/session';
import { achievements } from '@/stores/progress';
import { getActiveMissions, getMissionProgress, saveMissionProgress, type Mission } from '../missions';
import { PARAMETERS } from '../rules/parameters';
import type { DinoEvent, DinoState } from '../rules/state';

type DinoSession = Session<DinoState, DinoEvent>;

export function isEligibleForMissions({ options, isAutomated, simulation }: DinoSession): boolean {
  const hasDefaultParameters =
    Object.keys(getNonDefaultValues(PARAMETERS, simulation.config.parameters)).length === 0;
  return (
    options.isRanked === true && !isAutomated && hasDefaultParameters && simulation.state.track.isEndless
  );
}

/** Saves a mission on completion, and partial progress when the run pauses, ends, is replaced or unmounts. */
export function useMissionTracking(session: DinoSession, onComplete: (mission: Mission) => void): void {
  const notifyComplete = useEffectEvent(onComplete);
  useEffect(() => {
    let trackedState: DinoState | null = null;

    function savePartialProgress(): void {
      if (trackedState) saveMissionProgress(trackedState, getActiveMissions(achievements.records));
    }

    function saveCompletedMissions(state: DinoState): void {
      const completedMission = getActiveMissions(achievements.records).find(
        (mission) => getMissionProgress(state, mission) === mission[1],
      );
      if (!completedMission) return;
      saveMissionProgress(state, [completedMission]);
      notifyComplete(completedMission);
      saveCompletedMissions(state);
    }

    function handleSessionChange(): void {
      const state = isEligibleForMissions(session) ? session.simulation.state : null;
      if (state) saveCompletedMissions(state);
      if (state !== trackedState || session.snapshot.phase !== 'playing') savePartialProgress();
      trackedState = state;
    }

    const unsubscribe = session.changed.subscribe(handleSessionChange);
    return () => {
      unsubscribe();
      savePartialProgress();
    };
  }, [session]);
}
