import { getRequiredItem } from '@/math/required-item';
import { getChordPitches, getDegreePitch, parsePattern, wrapPitch, type PatternNote } from './notation';
import type {
  Accompaniment,
  DrumName,
  InstrumentName,
  MusicSelection,
  MusicTheme,
  Section,
  Variation,
} from './theme';

export interface Note {
  part: 'melody' | 'secondVoice' | 'harmony' | 'bass' | 'drums';
  instrument: InstrumentName | DrumName | 'bass';
  /** A MIDI note number, or 0 for a drum. */
  pitch: number;
  gain: number;
  /** From the start of the bar. */
  startSeconds: number;
  durationSeconds: number;
}

export interface Bar {
  /** Sorted by `startSeconds`. */
  notes: readonly Note[];
  durationSeconds: number;
}

interface BarOptions extends Variation {
  beatsPerBar: number;
  accompaniment: Accompaniment;
  hasSecondVoice: boolean;
}

/** At the default volumes, the sum peaks below a sound effect. */
const PART_GAINS = { melody: 0.06, secondVoice: 0.024, harmony: 0.02, bass: 0.04, drums: 0.005 };
const MIN_BASS_PITCH = 41;
const MIN_HARMONY_PITCH = 53;
const BOSS_TEMPO_FACTOR = 1.12;
const FANFARE_BAR_SECONDS = 1.1;
const FANFARE_ACCOMPANIMENT: Accompaniment = { bass: '1', harmony: '123', drums: { kick: '8', snare: '6' } };

function arrangeBar([chordDegree, melody]: Section[number], options: BarOptions): Bar {
  const {
    beatsPerBar,
    beatsPerMinute,
    swing = 0,
    accompaniment,
    melodyInstrument,
    harmonyInstrument,
  } = options;
  const chordPitches = getChordPitches(options, chordDegree, MIN_HARMONY_PITCH);
  const rootPitch = getDegreePitch(options, chordDegree);
  const bassShift = wrapPitch(rootPitch, MIN_BASS_PITCH) - rootPitch;
  const notes: Note[] = [];

  function convertToSeconds(barFraction: number): number {
    const beat = barFraction * beatsPerBar;
    const swingDelay = swing * Math.min(beat % 1, 1 - (beat % 1));
    return ((beat + swingDelay) * 60) / beatsPerMinute;
  }

  function addNote(
    part: Note['part'],
    instrument: Note['instrument'],
    pitch: number,
    { start, end }: PatternNote,
    velocity = Number.isInteger(start * beatsPerBar) ? 1 : 0.85,
  ): void {
    const startSeconds = convertToSeconds(start);
    const durationSeconds = convertToSeconds(end) - startSeconds;
    notes.push({ part, instrument, pitch, gain: PART_GAINS[part] * velocity, startSeconds, durationSeconds });
  }

  for (const note of parsePattern(melody)) {
    const pitch = getDegreePitch(options, note.digit) + note.octaveShift;
    addNote('melody', melodyInstrument, pitch, note);
    // The second voice is the nearest chord tone below. It rests under passing notes.
    const lowerPitches = getChordPitches(options, chordDegree, pitch - 12);
    if (options.hasSecondVoice && lowerPitches[0] === pitch - 12)
      addNote('secondVoice', melodyInstrument, getRequiredItem(lowerPitches, 2), note);
  }
  for (const note of parsePattern(accompaniment.harmony))
    addNote(
      'harmony',
      harmonyInstrument,
      getRequiredItem(chordPitches, note.digit - 1) + note.octaveShift,
      note,
    );
  for (const note of parsePattern(accompaniment.bass)) {
    const pitch = getDegreePitch(options, chordDegree + note.digit - 1) + bassShift + note.octaveShift;
    addNote('bass', 'bass', pitch, note);
  }
  for (const [drum, pattern] of Object.entries(accompaniment.drums))
    for (const note of parsePattern(pattern)) addNote('drums', drum as DrumName, 0, note, note.digit);
  return {
    notes: notes.toSorted((first, second) => first.startSeconds - second.startSeconds),
    durationSeconds: convertToSeconds(1),
  };
}

function getVariation({ variations }: MusicTheme, variationId: string): Variation {
  const variation = variations[variationId];
  if (!variation) throw new Error(`Unknown music variation: variationId="${variationId}"`);
  return variation;
}

/** Returns the bar at `barIndex`, which wraps around at the end of `theme.form`. */
export function arrangeLoopBar(
  theme: MusicTheme,
  { variationId, isBoss }: MusicSelection,
  barIndex: number,
): Bar {
  const { form, sections, beatsPerBar } = theme;
  const bars = form.flatMap((name, formIndex) =>
    sections[name].map((bar) => ({ bar, hasSecondVoice: form.indexOf(name) < formIndex })),
  );
  const { bar, hasSecondVoice } = getRequiredItem(bars, barIndex % bars.length);
  const variation = getVariation(theme, variationId);
  const accompaniment = (isBoss && theme.bossAccompaniment) || { ...theme.accompaniment, ...variation };
  const bossTiming = isBoss && { beatsPerMinute: variation.beatsPerMinute * BOSS_TEMPO_FACTOR, swing: 0 };
  return arrangeBar(bar, { ...variation, ...bossTiming, beatsPerBar, accompaniment, hasSecondVoice });
}

export function arrangeFanfare(theme: MusicTheme, { variationId }: MusicSelection): Bar[] {
  const options: BarOptions = {
    tonic: getVariation(theme, variationId).tonic,
    scale: 'major',
    beatsPerBar: 1,
    beatsPerMinute: 60 / FANFARE_BAR_SECONDS,
    melodyInstrument: 'brass',
    harmonyInstrument: 'brass',
    accompaniment: FANFARE_ACCOMPANIMENT,
    hasSecondVoice: true,
  };
  return theme.fanfare.map((bar) => arrangeBar(bar, options));
}
