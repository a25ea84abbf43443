import type { GameMusic, MusicTheme } from '@/audio/music/theme';
import { getRequiredItem } from '@/math/required-item';
import { WAVES_PER_BLOCK } from './levels/waves';
import type { MissileState } from './rules/state';

/** One per block of waves, named after its boss. */
const BLOCK_VARIATION_IDS = ['baron', 'queen', 'kraken', 'moon'] as const;

/** A slow minor melody over a continuous arpeggio. */
const THEME: MusicTheme<(typeof BLOCK_VARIATION_IDS)[number]> = {
  beatsPerBar: 4,
  sections: {
    a: [
      [1, '5 - - - - - 4 3'],
      [1, '1 - - - . . 3 5'],
      [6, "6 - - - 1' - - -"],
      [7, '7 - - - 4 - . .'],
      [1, "5 - - - - - 1' -"],
      [3, '7 - - - 5 - 3 -'],
      [4, "4 - - 5 6 - 1' -"],
      [7, '7 - - - - - . .'],
    ],
    aVariation: [
      [1, "5 . 5 1' 5 - 4 3"],
      [1, "1 . 1 3 5 - 1' 7"],
      [6, "6 . 6 1' 3' - 2' 1'"],
      [7, "2' - 7 - 4 - 7 ."],
      [1, "1' . 1' 5 3' - 2' 1'"],
      [3, "7 . 7 5 3' - 7 -"],
      [7, "4' - 3' - 2' - 7 -"],
      [1, "1' - - - - - . ."],
    ],
    b: [
      [4, "1' . 1' . 6 - 4 -"],
      [4, '6 - 5 - 4 - . .'],
      [1, '5 . 5 . 3 - 1 -'],
      [1, '3 - 4 - 5 - . .'],
      [6, "6 - - 1' 3' - - -"],
      [3, "3' - - - 7 - 5 -"],
      [7, "4 - - 7 2' - - -"],
      [7, "2' - 1' - 7 - 6 -"],
    ],
  },
  form: ['a', 'aVariation', 'b', 'a'],
  fanfare: [
    [4, "1 - 4 - 6 - 1' 2'"],
    [1, "3' - - - - - - ."],
  ],
  accompaniment: {
    bass: '1 - - 1 1 - 5, -',
    harmony: "1 2 3 1' 3 2 3 2",
    drums: { kick: '7 . . . 6 4 . .', snare: '. . 5 .', hiHat: '. 3 . 3 . 3 . 3' },
  },
  bossAccompaniment: {
    bass: "1 1 1' 1 1 1' 1 1'",
    harmony: "1 3 2 3 1' 3 2 3 1 3 2 3 1' 3 2 3",
    drums: { kick: '8 7 8 7', snare: '. . 6 . . 3 6 4', hiHat: '3 5 3 5 3 5 3 5' },
  },
  variations: {
    baron: {
      tonic: 69,
      scale: 'minor',
      beatsPerMinute: 108,
      melodyInstrument: 'flute',
      harmonyInstrument: 'pluck',
    },
    queen: {
      tonic: 66,
      scale: 'minor',
      beatsPerMinute: 114,
      melodyInstrument: 'reed',
      harmonyInstrument: 'marimba',
      harmony: "1 3 1' 1 3 1' 2 3",
    },
    kraken: {
      tonic: 64,
      scale: 'phrygian',
      beatsPerMinute: 118,
      melodyInstrument: 'brass',
      harmonyInstrument: 'bell',
      bass: '1 - 1 - 1 - 5 1',
    },
    moon: {
      tonic: 67,
      scale: 'phrygian',
      beatsPerMinute: 126,
      melodyInstrument: 'square',
      harmonyInstrument: 'pluck',
      bass: "1 1' 1 1' 1 1' 1 5",
    },
  },
};

export const music: GameMusic<MissileState, keyof typeof THEME.variations> = {
  theme: THEME,
  selectVariation({ wave, boss }) {
    const blockIndex = Math.floor(Math.max(wave - 1, 0) / WAVES_PER_BLOCK) % BLOCK_VARIATION_IDS.length;
    return { variationId: getRequiredItem(BLOCK_VARIATION_IDS, blockIndex), isBoss: boss !== null };
  },
};
