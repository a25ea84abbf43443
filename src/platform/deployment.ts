// A new deployment deletes the scripts that an open tab has not loaded yet. Preloading prevents the failure,
// and reloading recovers from it.
import { getActivePhase } from './active-game';

export function preloadScripts(urls: readonly string[]): void {
  for (const href of urls) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}

/** Preloads every script that the build lists in `<meta name="scripts">`. */
export function preloadAllScripts(): void {
  preloadScripts(document.querySelector<HTMLMetaElement>('meta[name="scripts"]')?.content.split(' ') ?? []);
}

async function isOutdated(): Promise<boolean> {
  const response = await fetch(location.pathname, { cache: 'no-cache' }).catch(() => null);
  if (!response?.ok) return false;
  const latestHtml = await response.text();
  const scripts = [...document.querySelectorAll('script[type="module"]')];
  return scripts.some((script) => !latestHtml.includes(script.getAttribute('src') ?? ''));
}

/** Reloads the page if a newer version is deployed, unless a run is in progress. */
export async function reloadIfOutdated(): Promise<void> {
  const isPageOutdated = await isOutdated();
  if (isPageOutdated && getActivePhase() !== 'playing' && getActivePhase() !== 'paused') location.reload();
}
