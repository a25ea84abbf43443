import { describe, expect, test } from 'vitest';
import { arrangeFanfare, arrangeLoopBar } from '@/audio/music/arrangement';
import { parsePattern } from '@/audio/music/notation';
import { resolveValues } from '@/engine/parameters';
import { updateTrack } from '@/games/dino/rules/track';
import { startWave } from '@/games/missile/rules/phases';
import { listLevelNumbers, loadGames } from '../../support/load-games';
import { MUSIC_BY_GAME_ID, MUSIC_CASES } from '../../support/music-cases';

/** Each mode is a rotation of the major scale's intervals. */
const MAJOR_INTERVALS = [2, 2, 1, 2, 2, 2, 1];
const MODE_ROTATIONS = { major: 0, dorian: 1, phrygian: 2, mixolydian: 4, minor: 5 };

function getScalePitchClasses({ tonic, scale }) {
  let pitch = tonic;
  return MAJOR_INTERVALS.map((_, index) => {
    const pitchClass = pitch % 12;
    pitch += MAJOR_INTERVALS[(index + MODE_ROTATIONS[scale]) % 7];
    return pitchClass;
  });
}

/** Checks the arranged `bars` against `scale` and the chords of `sourceBars`. */
function expectConsonance(bars, sourceBars, scale) {
  const melody = bars.flatMap(({ notes }) => notes.filter(({ part }) => part === 'melody'));
  bars.forEach(({ notes, durationSeconds }, barIndex) => {
    const chord = [0, 2, 4].map((interval) => scale[(sourceBars[barIndex][0] - 1 + interval) % 7]);
    expect((chord[2] - chord[0] + 12) % 12, `fifth of bar ${barIndex}`).toBe(7);
    for (const note of notes.filter(({ part, pitch }) => part !== 'drums' && !chord.includes(pitch % 12))) {
      // A non-chord tone is a short melody note in the scale, off the strong beats, that resolves by step.
      const label = `barIndex=${barIndex}, note=${JSON.stringify(note)}`;
      const nextNote = melody[(melody.indexOf(note) + 1) % melody.length];
      expect(note.part, label).toBe('melody');
      expect(scale, label).toContain(note.pitch % 12);
      expect(['0.00', '0.50'], label).not.toContain((note.startSeconds / durationSeconds).toFixed(2));
      expect(note.durationSeconds / durationSeconds, label).toBeLessThan(0.26);
      expect([1, 2], label).toContain(Math.abs(nextNote.pitch - note.pitch));
    }
  });
}

describe.each(MUSIC_CASES)('$name', ({ theme, selection, barCount }) => {
  const variation = theme.variations[selection.variationId];
  const bars = Array.from({ length: barCount }, (_, index) => arrangeLoopBar(theme, selection, index));

  test('the loop lasts at least 45 s, with four parts in every bar', () => {
    expect(barCount * bars[0].durationSeconds).toBeGreaterThanOrEqual(45);
    for (const { notes } of bars)
      expect(notes.map(({ part }) => part)).toEqual(
        expect.arrayContaining(['melody', 'harmony', 'bass', 'drums']),
      );
  });

  test('the loop and the fanfare follow their scale and chords', () => {
    const sourceBars = theme.form.flatMap((name) => theme.sections[name]);
    expectConsonance(bars, sourceBars, getScalePitchClasses(variation));
    const majorScale = getScalePitchClasses({ ...variation, scale: 'major' });
    expectConsonance(arrangeFanfare(theme, selection), theme.fanfare, majorScale);
  });
});

test.each(MUSIC_CASES.filter(({ selection }) => selection.isBoss))(
  '$name is faster and denser',
  ({ theme, selection }) => {
    const [regularBar, bossBar] = [false, true].map((isBoss) =>
      arrangeLoopBar(theme, { ...selection, isBoss }, 0),
    );
    expect(bossBar.durationSeconds).toBeLessThan(regularBar.durationSeconds);
    expect(bossBar.notes.length).toBeGreaterThan(regularBar.notes.length);
  },
);

test('an invalid step is reported with its pattern', () => {
  expect(() => parsePattern('1 x')).toThrow('step="x", pattern="1 x"');
});

describe('variation selection', async () => {
  const games = (await loadGames()).filter(({ manifest }) => manifest.id in MUSIC_BY_GAME_ID);

  function createState(gameId, mode, level) {
    const { game } = games.find(({ manifest }) => manifest.id === gameId);
    const parameters = resolveValues(game.getParameters(mode, level), {});
    return game.createInitialState({ mode, level, seed: 1, parameters });
  }

  test('every level selects a variation of its theme', () => {
    for (const { manifest } of games) {
      const music = MUSIC_BY_GAME_ID[manifest.id];
      for (const mode of manifest.modes)
        for (const level of listLevelNumbers(mode))
          expect(music.theme.variations).toHaveProperty(
            music.selectVariation(createState(manifest.id, mode.id, level)).variationId,
          );
    }
  });

  test.each([
    ['cannonball', 'campaign', 10, 'earth', true],
    ['cannonball', 'campaign', 11, 'moon', false],
    ['cannonball', 'duel', 3, 'earth', true],
    ['slingshot', 'campaign', 20, 'canyon', true],
    ['slingshot', 'campaign', 21, 'peak', false],
    ['minipong', 'versus', 5, 'versus', true],
    ['minipong', 'bricks', 5, 'bricks', false],
    ['missile', 'defence', 2, 'queen', false],
  ])('%s %s level %i selects %s, isBoss=%s', (gameId, mode, level, variationId, isBoss) => {
    const state = createState(gameId, mode, level);
    expect(MUSIC_BY_GAME_ID[gameId].selectVariation(state)).toEqual({ variationId, isBoss });
  });

  test('the selection follows a boss and a new land during a run', () => {
    const missileState = createState('missile', 'defence', 1);
    missileState.wave = 5;
    startWave(missileState);
    expect(MUSIC_BY_GAME_ID.missile.selectVariation(missileState)).toEqual({
      variationId: 'baron',
      isBoss: true,
    });
    const dinoState = createState('dino', 'endless', 1);
    dinoState.runner.x = dinoState.track.segments[0].endX + 1;
    updateTrack(dinoState.track, dinoState.runner.x);
    expect(MUSIC_BY_GAME_ID.dino.selectVariation(dinoState).variationId).toBe('forest');
  });
});
