import type { GameMusic, MusicTheme } from '@/audio/music/theme';
import type { CannonballWorldId } from './levels/worlds';
import type { CannonballState } from './rules/state';

const LEVELS_PER_WORLD = 10;
const LAST_OPPONENT_LEVEL = 3;

/** A march, with a bugle-call melody over an alternating bass. */
const THEME: MusicTheme<CannonballWorldId> = {
  beatsPerBar: 4,
  sections: {
    a: [
      [1, '1 - . 1 3 - 5 -'],
      [1, "1' - - 5 3 - 5 ."],
      [4, "6 - . 6 1' - 6 -"],
      [5, '5 - - 3 2 - . .'],
      [1, '1 - . 1 3 - 5 -'],
      [6, "1' - - 7 6 - 3 -"],
      [4, "4 - 6 - 1' - 6 -"],
      [5, '5 - - - 2 - . .'],
    ],
    aVariation: [
      [1, '1 2 3 4 5 - 3 5'],
      [1, "1' - 5 - 3' - 1' ."],
      [4, "6 7 1' 6 4 - 6 -"],
      [5, "5 6 7 5 2' - . ."],
      [6, "3' - 2' 1' 6 - 1' -"],
      [4, "1' - 7 6 4 - 6 -"],
      [5, "5 - 2' - 7 - 5 7"],
      [1, "1' - - - 1' . . ."],
    ],
    b: [
      [6, '3 - - - 6 - - 7'],
      [6, "1' - 7 - 6 - - ."],
      [4, '4 - - - 6 - - 7'],
      [1, "1' - 5 - 3 - - ."],
      [4, "4 - 5 - 6 - 1' -"],
      [1, "3' - - 2' 1' - 5 -"],
      [5, "2' - - 1' 7 - 6 -"],
      [5, '5 - - - . . 5, 7,'],
    ],
  },
  form: ['a', 'aVariation', 'b', 'a'],
  fanfare: [
    [5, "5 . 5 5 7 - 2' -"],
    [1, "1' - 3' - - - - -"],
  ],
  accompaniment: {
    bass: '1 - . . 5, - . .',
    harmony: '. . 123 . . . 123 .',
    drums: { kick: '7 . 6 .', snare: '. . . . 5 . . 2 . . . . 5 . 2 3', hiHat: '. 3 . 3' },
  },
  bossAccompaniment: {
    bass: '1 1 5 1 1 1 5 1',
    harmony: '123 . . 123 . . 123 .',
    drums: { kick: '8 6 8 6', snare: '. . 2 2 6 . 2 2 . . 2 2 6 . 3 4', hiHat: '4 3 4 3 4 3 4 3' },
  },
  variations: {
    earth: {
      tonic: 65,
      scale: 'major',
      beatsPerMinute: 112,
      melodyInstrument: 'brass',
      harmonyInstrument: 'pluck',
    },
    classic: {
      tonic: 67,
      scale: 'major',
      beatsPerMinute: 104,
      melodyInstrument: 'square',
      harmonyInstrument: 'square',
    },
    moon: {
      tonic: 69,
      scale: 'mixolydian',
      beatsPerMinute: 88,
      melodyInstrument: 'bell',
      harmonyInstrument: 'pad',
      bass: '1 - - 5',
      harmony: '123',
      drums: { kick: '4', hiHat: '. 3 . 3' },
    },
    venus: {
      tonic: 62,
      scale: 'minor',
      beatsPerMinute: 100,
      melodyInstrument: 'reed',
      harmonyInstrument: 'marimba',
      bass: '1 - - 1 5, - 1 -',
      harmony: '1 2 3 2 1 2 3 2',
    },
  },
};

export const music: GameMusic<CannonballState, keyof typeof THEME.variations> = {
  theme: THEME,
  /** The last level of each world and the last duel opponent are the bosses. */
  selectVariation: ({ mode, level, world }) => ({
    variationId: world,
    isBoss: mode === 'duel' ? level === LAST_OPPONENT_LEVEL : level % LEVELS_PER_WORLD === 0,
  }),
};
