import type { GameMusic, MusicTheme } from '@/audio/music/theme';
import type { DinoLand } from './levels/patterns';
import type { DinoState } from './rules/state';
import { getSegment } from './rules/track';

/** A fast theme in a 3 + 3 + 2 rhythm, over a galloping bass. */
const THEME: MusicTheme<DinoLand> = {
  beatsPerBar: 4,
  sections: {
    a: [
      [1, "3 - - 5 - - 1' -"],
      [5, '7 - - 5 - - 2 -'],
      [6, "3 - - 6 - - 1' 7"],
      [4, '6 - - - 4 5 6 .'],
      [1, "3 - - 5 - - 1' -"],
      [5, "2' - - 7 - - 5 -"],
      [4, "6 - 1' - 4' - 3' -"],
      [5, "2' - - - . . 5 4"],
    ],
    aVariation: [
      [1, "3 5 1' 3 5 1' 3' 1'"],
      [5, "2' - 7 5 . 5 7 2'"],
      [6, "1' 6 3 1' 6 3 6 7"],
      [4, "1' - 6 4 . 4 5 6"],
      [1, "5 - - 1' - - 3' -"],
      [4, "4' - - 1' - - 6 -"],
      [5, "5 6 7 1' 2' - 7 -"],
      [1, "1' - - - . . . ."],
    ],
    b: [
      [6, '6 . 6 . 3 - 6 7'],
      [4, "1' - - - 6 - . ."],
      [6, "6 . 6 . 3 - 6 1'"],
      [5, '7 - - - 5 - . .'],
      [4, "4 . 4 . 6 - 1' -"],
      [1, "3' - - 2' 1' - 5 -"],
      [4, "6 - - 1' - - 4' -"],
      [5, "2' - 7 - 5 - . ."],
    ],
  },
  form: ['a', 'aVariation', 'b', 'a'],
  fanfare: [
    [5, "5 - - 7 - - 2' -"],
    [1, "1' - - - - - - ."],
  ],
  accompaniment: {
    bass: '1 - 1 1 5 - 1 1',
    harmony: '123 . . 123 . . 123 .',
    drums: { kick: '7 . . 5 . . 6 .', snare: '. 4 . 5', hiHat: '3 2 3 2 3 2 3 2' },
  },
  variations: {
    desert: {
      tonic: 64,
      scale: 'mixolydian',
      beatsPerMinute: 138,
      melodyInstrument: 'square',
      harmonyInstrument: 'pluck',
    },
    forest: {
      tonic: 69,
      scale: 'major',
      beatsPerMinute: 142,
      melodyInstrument: 'flute',
      harmonyInstrument: 'marimba',
      harmony: '1 2 3 1 2 3 1 3',
    },
    coast: {
      tonic: 67,
      scale: 'major',
      beatsPerMinute: 146,
      melodyInstrument: 'marimba',
      harmonyInstrument: 'reed',
      swing: 0.2,
      bass: '1 - - 3 - - 5 -',
      harmony: '. 123 . 123 . 123 . 123',
    },
    glacier: {
      tonic: 69,
      scale: 'minor',
      beatsPerMinute: 146,
      melodyInstrument: 'bell',
      harmonyInstrument: 'pad',
      harmony: '123',
      drums: { kick: '5 5', hiHat: '4 2 2 4 2 2 4 2' },
    },
    volcano: {
      tonic: 62,
      scale: 'minor',
      beatsPerMinute: 160,
      melodyInstrument: 'brass',
      harmonyInstrument: 'square',
      bass: "1 1 1' 1 1 1' 1 5",
      drums: { kick: '8 7 8 7', snare: '. . 6 . . . 6 3', hiHat: '4 3 4 3 4 3 4 3' },
    },
  },
};

export const music: GameMusic<DinoState, keyof typeof THEME.variations> = {
  theme: THEME,
  selectVariation: ({ track, runner }) => ({ variationId: getSegment(track, runner.x).land }),
};
