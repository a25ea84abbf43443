import { expect, test } from 'vitest';
import { FEATURE_PROBES } from '../../../tools/baseline/browser-gate.ts';
import { BASELINE_BROWSERS, BUILD_TARGET, compareVersions } from '../../../tools/baseline/browsers.ts';
import { checkScripts } from '../../../tools/baseline/check-scripts.ts';
import { checkStyles } from '../../../tools/baseline/check-styles.ts';
import { compatData } from '../../../tools/baseline/compat-data.ts';

const getNames = (violations) => violations.map(({ featureName }) => featureName);

test('the build targets the baseline', () => {
  expect(BUILD_TARGET).toEqual(['safari16.4', 'ios16.4', 'chrome111', 'firefox115']);
});

test.each(BASELINE_BROWSERS)(
  'the browser gate admits $compatName from $version',
  ({ compatName, version }) => {
    const requiredVersions = Object.keys(FEATURE_PROBES).map((path) => {
      const feature = path.split('.').reduce((parent, name) => parent[name], compatData);
      return [feature.__compat.support[compatName]].flat()[0].version_added;
    });
    expect(requiredVersions.toSorted(compareVersions).at(-1)).toBe(version);
  },
);

test('the script check finds methods, options and globals above the baseline', () => {
  expect(getNames(checkScripts('tests/fixtures/baseline/tsconfig.json'))).toEqual([
    'CanvasRenderingContext2D.reset',
    'Element.checkVisibility',
    'NumberFormatOptions.signDisplay: negative',
    'PromiseConstructor.withResolvers',
    'Set.union',
    'IteratorObject.toArray',
    'AbortSignal.any',
    'requestIdleCallback',
  ]);
});

test.each([
  ['a{width:round(down,5px,2px)}', ['round()']],
  ['a:has(b){grid-template-rows:subgrid}', [':has', 'grid-template-rows: subgrid']],
  ['a{height:2lh}', ['lh unit']],
  ['@starting-style{a{opacity:0}}', ['@starting-style']],
  ['a{user-select:none}', ['user-select']],
  ['a{-webkit-user-select:none;user-select:none}', []],
  ['@supports (width:round(down,1px,1px)){a{width:round(down,5px,2px)}}', []],
  ['a{width:min(100cqw,50dvh);color:color-mix(in srgb,red,blue)}', []],
])('the style check reports for %s: %j', (css, expected) => {
  expect(getNames(checkStyles(css))).toEqual(expected);
});
