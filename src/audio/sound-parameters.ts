import { getRequiredItem } from '@/math/required-item';
import { clamp } from '@/math/vector';

const PENTATONIC_RATIOS = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3, 10 / 3];

/** The playback rate for hit number `comboCount`, from 1. Consecutive hits ascend a pentatonic scale. */
export function getComboPlaybackRate(comboCount: number): number {
  return getRequiredItem(PENTATONIC_RATIOS, clamp(comboCount, 1, PENTATONIC_RATIOS.length) - 1);
}

/** Maps `x` in [0, `width`] to a pan in [-0.8, 0.8]. */
export function getStereoPan(x: number, width: number): number {
  return 0.8 * clamp((2 * x) / width - 1, -1, 1);
}
