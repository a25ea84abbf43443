// The human limits that every game's bots model.
import { nextFloat } from '@/engine/random';

export const REACTION_SECONDS = 0.25;

/** An approximately normal sample with standard deviation 1, bounded by ±3. */
export function sampleGaussian(random) {
  return 2 * (nextFloat(random) + nextFloat(random) + nextFloat(random) - 1.5);
}
