// Fails if the source, or the styles of the built page, use a feature above the browser baseline.
import { readFileSync } from 'node:fs';
import { checkScripts } from './check-scripts.ts';
import { checkStyles } from './check-styles.ts';

/** Features above the baseline that may be used, and why their absence is harmless. */
const ALLOWED_FEATURES: Record<string, string> = {
  'FocusOptions.focusVisible': 'The browser decides whether to show the focus ring.',
  'Navigator.vibrate': 'It is called only where it exists.',
  'Navigator.share': 'The Share button is shown only where it exists.',
  'Navigator.canShare': 'It is called only where it exists.',
  cursor: 'Touch screens have no cursor.',
  resize: 'A text area keeps its size.',
  'forced-color-adjust': 'Safari has no forced colours mode.',
  'scrollbar-width': 'Scroll bars keep their default width.',
  'content-visibility': 'Off-screen worksheets are laid out at once.',
  'contain-intrinsic-height': 'It applies only with content-visibility.',
  '@page': 'Printing uses the default margins.',
};

const page = readFileSync('dist/index.html', 'utf8');
const styles = page
  .matchAll(/<style>(.*?)<\/style>/gs)
  .map(([, css]) => css)
  .toArray()
  .join('');
if (!styles) throw new Error('dist/index.html has no <style> element to check.');

const uses = [...checkScripts('tsconfig.json'), ...checkStyles(styles)];
const errors = [
  ...uses
    .filter(({ featureName }) => !(featureName.split(': ')[0] in ALLOWED_FEATURES))
    .map(
      ({ featureName, browsers, location }) =>
        `${location}: ${featureName} is missing in ${browsers.join(', ')}`,
    ),
  ...Object.keys(ALLOWED_FEATURES)
    .filter((name) => !uses.some(({ featureName }) => featureName.split(': ')[0] === name))
    .map((name) => `ALLOWED_FEATURES lists ${name}, which is not used.`),
];
console.log(errors.join('\n') || 'Scripts and styles are within the browser baseline.');
process.exitCode = errors.length > 0 ? 1 : 0;
