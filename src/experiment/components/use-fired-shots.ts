import { useState } from 'react';
import type { Experiment } from '../model/experiment';
import type { FiredShot } from '../model/trails';

/** The displayed shot plus its trails. */
const MAX_SHOT_COUNT = 8;

interface FiredShots {
  firedShots: readonly FiredShot[];
  /** Returns a function that corrects the shot's number. */
  fire(this: void, number?: number): (number: number) => void;
  clearTrails(this: void): void;
  clearAll(this: void): void;
}

/** Holds the most recent shots. `fire` appends `currentExperiment`. */
export function useFiredShots(currentExperiment: Experiment): FiredShots {
  const [firedShots, setFiredShots] = useState<readonly FiredShot[]>([]);

  function fire(number = (firedShots.at(-1)?.number ?? 0) + 1): (number: number) => void {
    const shot = { number, experiment: currentExperiment };
    const otherShots = firedShots.filter(({ experiment }) => experiment !== currentExperiment);
    setFiredShots([...otherShots.slice(1 - MAX_SHOT_COUNT), shot]);
    return (correctedNumber) => {
      if (correctedNumber === number) return;
      setFiredShots((shots) =>
        shots.map((other) => (other === shot ? { ...shot, number: correctedNumber } : other)),
      );
    };
  }

  return {
    firedShots,
    fire,
    clearTrails: () => setFiredShots(firedShots.slice(-1)),
    clearAll: () => setFiredShots([]),
  };
}
