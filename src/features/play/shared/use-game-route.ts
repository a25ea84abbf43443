import { useIsEmbedded } from '@/hooks/use-query';
import { formatRoute, type QueryValues } from '@/platform/url';
import type { LoadedGame } from './loaded-game';

/** Returns a function that creates routes within one game, preserving the `embed` parameter. */
export function useGameRoute({ manifest }: LoadedGame): (query: QueryValues) => string {
  const embed = useIsEmbedded() ? 1 : undefined;
  return (query) => formatRoute(`/${manifest.id}`, { ...query, embed });
}
