import { cannonballManifest } from '@/games/cannonball/manifest';
import type { GameManifest } from '@/games/manifest';
import { dinoManifest } from '@/games/dino/manifest';
import { minipongManifest } from '@/games/minipong/manifest';
import { missileManifest } from '@/games/missile/manifest';
import { slingshotManifest } from '@/games/slingshot/manifest';

/** The game registry, in the hub's order. A game's id is also its route. */
export const GAMES: readonly GameManifest[] = [
  cannonballManifest,
  slingshotManifest,
  minipongManifest,
  dinoManifest,
  missileManifest,
];
