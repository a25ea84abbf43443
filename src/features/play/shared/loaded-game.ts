import type { GameMode } from '@/engine/metadata';
import { getNonDefaultValues, filterRuleParameters } from '@/engine/parameters';
import type { RunConfig } from '@/engine/rules';
import type { Session } from '@/engine/session';
import type { GameManifest, GameModule } from '@/games/manifest';

/** A game's manifest and its loaded module. */
export interface LoadedGame {
  manifest: GameManifest;
  module: GameModule;
}

/** A loaded game and the session that is on screen. */
export interface ActiveGame extends LoadedGame {
  session: Session;
}

export function getGameMode({ manifest }: LoadedGame, config: RunConfig): GameMode {
  return manifest.modes.find(({ id }) => id === config.mode) ?? manifest.modes[0];
}

export function hasCustomRules({ module }: LoadedGame, config: RunConfig): boolean {
  const ruleParameters = filterRuleParameters(module.game.getParameters(config.mode, config.level));
  return Object.keys(getNonDefaultValues(ruleParameters, config.parameters)).length > 0;
}
