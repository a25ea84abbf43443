import { getRequiredItem } from '@/math/required-item';
import type { Pattern, ScaleName, Variation } from './theme';

const SCALE_SEMITONES: Readonly<Record<ScaleName, readonly number[]>> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
};
const STEP_SYNTAX = /^([1-9]+)([',]?)$/;

export interface PatternNote {
  digit: number;
  /** In semitones: -12, 0 or 12. */
  octaveShift: number;
  /** As fractions of the bar. */
  start: number;
  end: number;
}

export function parsePattern(pattern: Pattern): PatternNote[] {
  const steps = pattern.split(' ');
  return steps.flatMap((step, index) => {
    if (step === '.' || step === '-') return [];
    const [, digits, octaveMark] = STEP_SYNTAX.exec(step) ?? [];
    if (!digits) throw new Error(`Invalid pattern step: step="${step}", pattern="${pattern}"`);
    let endIndex = index + 1;
    while (steps[endIndex] === '-') endIndex++;
    return Array.from(digits, (digit) => ({
      digit: Number(digit),
      octaveShift: octaveMark === "'" ? 12 : octaveMark === ',' ? -12 : 0,
      start: index / steps.length,
      end: endIndex / steps.length,
    }));
  });
}

/** Returns the MIDI note number of the one-based `degree`. Degree 8 is an octave above `tonic`. */
export function getDegreePitch({ tonic, scale }: Variation, degree: number): number {
  return (
    tonic + 12 * Math.floor((degree - 1) / 7) + getRequiredItem(SCALE_SEMITONES[scale], (degree - 1) % 7)
  );
}

/** Transposes `pitch` by whole octaves into [`minPitch`, `minPitch` + 12). */
export function wrapPitch(pitch: number, minPitch: number): number {
  return minPitch + ((((pitch - minPitch) % 12) + 12) % 12);
}

/** Returns the inversion of the triad on `chordDegree` that lies in the octave from `minPitch`, ascending. */
export function getChordPitches(variation: Variation, chordDegree: number, minPitch: number): number[] {
  return [0, 2, 4]
    .map((interval) => wrapPitch(getDegreePitch(variation, chordDegree + interval), minPitch))
    .toSorted((first, second) => first - second);
}
