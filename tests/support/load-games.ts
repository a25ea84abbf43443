import { GAMES } from '@/app/games';

/** Loads every game in the registry, including its physics engine if it has one. */
export function loadGames() {
  return Promise.all(
    GAMES.map(async (manifest) => {
      const module = await manifest.load();
      await module.game.resources?.load();
      return { manifest, module, game: module.game };
    }),
  );
}

export const listLevelNumbers = (mode) => Array.from({ length: mode.levelCount }, (_, index) => index + 1);
