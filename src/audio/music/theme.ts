// The data format of a game's music. Types only, so that a game's `music.ts` loads without the player.

export type ScaleName = 'major' | 'mixolydian' | 'dorian' | 'minor' | 'phrygian';
export type InstrumentName = 'brass' | 'flute' | 'reed' | 'square' | 'pluck' | 'marimba' | 'bell' | 'pad';
export type DrumName = 'kick' | 'snare' | 'hiHat';

/**
 * One bar, as space-separated steps of equal duration. A step is `.` (rest), `-` (tie), or one or more
 * simultaneous digits, followed by `'` for an octave up or `,` for an octave down.
 */
export type Pattern = string;

/** Each bar is the scale degree of its triad's root, and a melody whose digits are scale degrees. */
export type Section = readonly (readonly [chordDegree: number, melody: Pattern])[];

export interface Accompaniment {
  /** Digits are intervals above the chord's root: 1, 3 or 5. */
  bass: Pattern;
  /** Digits are the chord's voices, from 1 (lowest) to 3. */
  harmony: Pattern;
  /** Digits are velocities, from 1 to 9. */
  drums: Partial<Record<DrumName, Pattern>>;
}

/** The arrangement for one world. Its `Accompaniment` fields override the theme's. */
export interface Variation extends Partial<Accompaniment> {
  /** The MIDI note number of scale degree 1 in the melody. */
  tonic: number;
  scale: ScaleName;
  beatsPerMinute: number;
  melodyInstrument: InstrumentName;
  harmonyInstrument: InstrumentName;
  /** The delay of each offbeat, as a fraction of half a beat. */
  swing?: number;
}

type SectionName = 'a' | 'b' | 'aVariation';

export interface MusicTheme<VariationId extends string = string> {
  beatsPerBar: number;
  sections: Readonly<Record<SectionName, Section>>;
  /** The sections of one loop. A repeated section gains a second voice under its melody. */
  form: readonly SectionName[];
  /** Played once after a win, in the major scale. */
  fanfare: Section;
  accompaniment: Accompaniment;
  /** Replaces the accompaniment during a boss fight. */
  bossAccompaniment?: Accompaniment;
  variations: Readonly<Record<VariationId, Variation>>;
}

export interface MusicSelection<VariationId extends string = string> {
  variationId: VariationId;
  isBoss?: boolean;
}

/** The export of a game's `music.ts`. */
export interface GameMusic<State, VariationId extends string = string> {
  theme: MusicTheme<VariationId>;
  /** Called once per bar. */
  selectVariation(state: State): MusicSelection<VariationId>;
}

export type MusicLoader<State> = () => Promise<{ music: GameMusic<State> }>;
