const musicModules = import.meta.glob('../../src/games/*/music.ts', { eager: true });

export const MUSIC_BY_GAME_ID = Object.fromEntries(
  Object.entries(musicModules).map(([path, { music }]) => [path.split('/').at(-2), music]),
);

/** Every variation of every theme, with and without a boss. */
export const MUSIC_CASES = Object.entries(MUSIC_BY_GAME_ID).flatMap(([gameId, { theme }]) =>
  Object.keys(theme.variations).flatMap((variationId) =>
    (theme.bossAccompaniment ? [false, true] : [false]).map((isBoss) => ({
      name: `${gameId} ${variationId}${isBoss ? ' boss' : ''}`,
      theme,
      selection: { variationId, isBoss },
      barCount: theme.form.flatMap((sectionName) => theme.sections[sectionName]).length,
    })),
  ),
);
