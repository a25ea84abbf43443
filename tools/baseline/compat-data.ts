import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { BASELINE_BROWSERS, compareVersions } from './browsers.ts';

export const compatData: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A use of `featureName` that `browsers`, all of them in the baseline, do not support. */
export interface Violation {
  featureName: string;
  browsers: string[];
  location: string;
}

function isSupportedIn(version: string, statement: SimpleSupportStatement, prefixes: string[]): boolean {
  const {
    version_added: added,
    version_removed: removed,
    flags,
    prefix,
    alternative_name: alias,
  } = statement;
  if (!added || flags || alias || (prefix && !prefixes.includes(prefix))) return false;
  const isReleased = (release: string): boolean => compareVersions(release.replace('≤', ''), version) <= 0;
  return isReleased(added) && !(removed && isReleased(removed));
}

/** The baseline browsers that lack `feature`, counting support under any vendor prefix in `prefixes`. */
export function getUnsupportedBrowsers(feature: Identifier | undefined, prefixes: string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return BASELINE_BROWSERS.filter(({ compatName, version }) =>
    [support[compatName] ?? []].flat().every((statement) => !isSupportedIn(version, statement, prefixes)),
  ).map(({ compatName, version }) => `${compatName} ${version}`);
}

/** The direct subfeatures of `feature`, by name. */
export function getSubfeatures(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}
