import type { GameMusic, MusicTheme } from '@/audio/music/theme';
import { RIVALS } from './levels/rivals';
import type { MinipongState } from './rules/state';

/** A syncopated call and response, in staccato. */
const THEME: MusicTheme<MinipongState['mode']> = {
  beatsPerBar: 4,
  sections: {
    a: [
      [1, "1' . 5 . . 3 5 ."],
      [1, ". 1' . 5 3 . 1 ."],
      [7, '7 . 4 . . 2 4 .'],
      [4, ". 6 . 4 6 - 1' ."],
      [1, "1' . 5 . . 3 5 ."],
      [1, ". 1' . 2' 3' . 1' ."],
      [7, "2' . 7 . 4 . 7 ."],
      [5, '5 - - . . 5 6 7'],
    ],
    aVariation: [
      [1, "1 3 5 1' . 5 1' ."],
      [1, "3' . 1' . 5 4 3 ."],
      [7, '7, 2 4 7 . 4 7 .'],
      [4, "1' . 6 . 4 5 6 ."],
      [2, "2' . 6 . . 4 6 ."],
      [4, "1' . 6 . . 4 6 ."],
      [7, "7 . 2' . 4' . 2' 7"],
      [1, "1' - . 5 1 . . ."],
    ],
    b: [
      [2, "4 - 6 - 2' - - 1'"],
      [5, '7 - 5 - . . 2 3'],
      [2, "4 - 6 - 2' - 3' 4'"],
      [5, "2' - - - . . . ."],
      [4, "1' . 1' 6 . 4 6 ."],
      [4, "1' . 1' 6 . 4' - 3'"],
      [7, "2' - . 7 4 - . 7"],
      [7, "2' . 2' . 7 . . ."],
    ],
  },
  form: ['a', 'aVariation', 'b', 'a'],
  fanfare: [
    [4, "4 6 . 1' . 6 1' 2'"],
    [1, "3' . 1' - - - - ."],
  ],
  accompaniment: {
    bass: "1 - . 1' . 5 1 -",
    harmony: '. . 123 . . 123 . .',
    drums: { kick: '7 . . 4 6 . . .', snare: '. 5 . 5', hiHat: '4 2 4 2 4 2 4 3' },
  },
  bossAccompaniment: {
    bass: "1 1' 1 1' 1 1' 5 1'",
    harmony: '. 123 . 123 . 123 . 123',
    drums: { kick: '8 7 8 7', snare: '. . 6 . . . 6 3', hiHat: '4 2 3 2 4 2 3 2 4 2 3 2 4 2 3 2' },
  },
  variations: {
    rally: {
      tonic: 67,
      scale: 'mixolydian',
      beatsPerMinute: 116,
      melodyInstrument: 'marimba',
      harmonyInstrument: 'reed',
      swing: 0.3,
    },
    versus: {
      tonic: 64,
      scale: 'dorian',
      beatsPerMinute: 124,
      melodyInstrument: 'square',
      harmonyInstrument: 'pluck',
      swing: 0.2,
      bass: '1 3 5 3',
    },
    bricks: {
      tonic: 65,
      scale: 'mixolydian',
      beatsPerMinute: 120,
      melodyInstrument: 'pluck',
      harmonyInstrument: 'square',
    },
    swarm: {
      tonic: 69,
      scale: 'dorian',
      beatsPerMinute: 138,
      melodyInstrument: 'bell',
      harmonyInstrument: 'marimba',
      harmony: "1 3 2 1' 3 2 1' 3",
    },
  },
};

export const music: GameMusic<MinipongState, keyof typeof THEME.variations> = {
  theme: THEME,
  selectVariation: (state) => ({
    variationId: state.mode,
    isBoss: state.mode === 'versus' && state.level === RIVALS.length,
  }),
};
