import type { GameMusic, MusicTheme } from '@/audio/music/theme';
import { CAMPAIGN_LEVELS, getBiome, type SlingshotBiome } from './levels/catalog';
import type { SlingshotState } from './rules/state';

/** A jig in 6/8 time. */
const THEME: MusicTheme<SlingshotBiome> = {
  beatsPerBar: 2,
  sections: {
    a: [
      [1, "5 3 5 1' - 5"],
      [4, "6 4 6 1' - 6"],
      [1, '5 - 3 1 2 3'],
      [5, '2 - - 5, - .'],
      [1, "5 3 5 1' - 5"],
      [4, "6 7 1' 4' - 1'"],
      [5, "2' 1' 7 5 6 7"],
      [1, "1' - - 1 - ."],
    ],
    aVariation: [
      [1, "1' . 1' 5 . 3"],
      [4, "4 5 6 1' . 6"],
      [1, "3' 2' 1' 5 . 3"],
      [5, '2 3 4 5 - .'],
      [2, '6 . 6 4 3 2'],
      [4, "1' . 1' 6 5 4"],
      [5, "5 6 7 2' - 7"],
      [1, "1' 5 3 1 - ."],
    ],
    b: [
      [4, '6 - - 4 - 6'],
      [4, "1' - - 6 - ."],
      [1, '5 - - 3 - 5'],
      [1, "1' - - 5 - ."],
      [2, '4 - 3 2 - 4'],
      [2, '6 - 5 4 - 6'],
      [5, '7 - 6 5 - 4'],
      [5, '5 . 2 5 . .'],
    ],
  },
  form: ['a', 'aVariation', 'b', 'a', 'b', 'aVariation'],
  fanfare: [
    [1, "1 3 5 1' - 5"],
    [1, "1' - - - - ."],
  ],
  accompaniment: {
    bass: '1 - . 5, - .',
    harmony: '. 12 23 . 12 23',
    drums: { kick: '6 .', snare: '. 4', hiHat: '3 . 2 3 . 2' },
  },
  bossAccompaniment: {
    bass: '1 1 1 5 1 1',
    harmony: '123 . 123 123 . 123',
    drums: { kick: '8 7', snare: '. . 2 6 . 3', hiHat: '4 2 3 4 2 3' },
  },
  variations: {
    farm: {
      tonic: 67,
      scale: 'major',
      beatsPerMinute: 104,
      melodyInstrument: 'flute',
      harmonyInstrument: 'pluck',
    },
    canyon: {
      tonic: 65,
      scale: 'mixolydian',
      beatsPerMinute: 96,
      melodyInstrument: 'reed',
      harmonyInstrument: 'pluck',
      bass: '1 - 1 5, - 3',
      harmony: '1 2 3 1 3 2',
    },
    peak: {
      tonic: 67,
      scale: 'dorian',
      beatsPerMinute: 88,
      melodyInstrument: 'bell',
      harmonyInstrument: 'pad',
      bass: '1 5',
      harmony: '123',
      drums: { kick: '4', hiHat: '3 2 2 3 2 2' },
    },
  },
};

export const music: GameMusic<SlingshotState, keyof typeof THEME.variations> = {
  theme: THEME,
  /** The last level of each biome is its boss. */
  selectVariation: ({ level }) => ({
    variationId: getBiome(level),
    isBoss: CAMPAIGN_LEVELS.findLast((other) => getBiome(other) === getBiome(level))?.id === level.id,
  }),
};
