import browserslist from 'browserslist';

/** For each browserslist name: its name in MDN's compatibility data and in Vite's `build.target`. */
const BROWSER_NAMES = {
  safari: { compatName: 'safari', targetName: 'safari' },
  ios_saf: { compatName: 'safari_ios', targetName: 'ios' },
  chrome: { compatName: 'chrome', targetName: 'chrome' },
  firefox: { compatName: 'firefox', targetName: 'firefox' },
} as const;

type BrowserName = keyof typeof BROWSER_NAMES;

export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/** The oldest version of `browserName` that the `browserslist` entry of package.json selects. */
export function getMinimumVersion(browserName: BrowserName): string {
  return browserslist()
    .map((entry) => entry.split(/[ -]/))
    .filter(([name]) => name === browserName)
    .map(([, version]) => version)
    .toSorted(compareVersions)[0];
}

export const BASELINE_BROWSERS = Object.entries(BROWSER_NAMES).map(([name, names]) => ({
  ...names,
  version: getMinimumVersion(name as BrowserName),
}));

export const BUILD_TARGET = BASELINE_BROWSERS.map(({ targetName, version }) => targetName + version);
