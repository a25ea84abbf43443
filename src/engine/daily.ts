import type { GameMetadata } from './metadata';
import { createRandom, pickRandomItem, hashString } from './random';

export interface DailyChallenge {
  mode: string;
  level: number;
  seed: number;
}

/** The daily challenge of a game for an ISO `date` such as 2027-01-31. It is the same for every player. */
export function getDailyChallenge({ id, daily }: GameMetadata, date: string): DailyChallenge {
  const seed = hashString(`${date} ${id}`);
  return { mode: daily.mode, level: pickRandomItem(createRandom(seed), daily.levels), seed };
}
