import { screen } from '@testing-library/react';
import * as fc from 'fast-check';
import { createPath, matchRoutes, parsePath } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { findQueryKeyProblems } from '@/i18n/query-reader';
import { createShareUrl } from '@/platform/url';
import { parseQuery, repairRoute } from '@/platform/link-repair';
import { packJson } from '@/codecs/packed-json';
import { renderApp } from '../support/render-app';

const getField = (name) => screen.getByRole('textbox', { name });

test.each([
  '/lab?speed=25&amp;angle=35',
  '/lab?speed=25&amp;amp;angle=35',
  '/lab?speed=25&#38;angle=35',
  '/lab?speed=25%26angle%3D35',
  '/lab?speed%253D25%2526angle%253D35',
  '/lab%3Fspeed%3D25%26angle%3D35',
  '%2Flab%3Fspeed%3D25%26amp%3Bangle%3D35',
  '/la%0D%0Ab?speed=2%0D%0A5&an%0A%3E%20gle=35',
  '/lab?speed=25&angle=35).',
  '/lab?speed=25&angle=35?utm_source=mail',
  '/lab?speed=2.5e+1&angle=35',
  '/lab?speed=90km/h&angle=35deg',
])('%s opens at 25 m/s and 35°', async (route) => {
  await renderApp(route);
  expect([getField('Speed').value, getField('Angle').value]).toEqual(['25', '35']);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a game link with &amp; keeps every value', async () => {
  await renderApp('/cannonball?mode=classic&amp;seed=1&amp;gravity=3.7,');
  expect(getField('Gravity')).toHaveValue('3.7');
});

test('a value truncated with an ellipsis shows an error', async () => {
  await renderApp('/lab?speed=25&angle=3...');
  expect(screen.getByRole('alert')).toHaveTextContent('Angle');
});

test.each(['/lessons/do/a%0D%0Ab', '/lessons/a%E2%80%A8b/edit', '.lab', '/a%0Ab'])(
  '%s shows a page',
  async (route) => {
    await renderApp(route);
    expect(screen.getByRole('heading', { level: 1 })).toBeVisible();
  },
);

test('every route is repaired to one that the router matches, without a redirect loop', async () => {
  // The router logs each malformed percent sequence.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const token = fc.constantFrom(
    ...'/ . .. a ) ? # % %25 %0A 0A %2F %3F %23 %E2%80%A8 %FF %20 &#38; &'.split(' '),
  );
  await fc.assert(
    fc.property(fc.array(token), (tokens) => {
      let route = tokens.join('');
      for (let redirectCount = 0; redirectCount < 8; redirectCount++)
        route = createPath(parsePath(repairRoute(route)));
      expect(repairRoute(route)).toBe(route);
      expect(matchRoutes([{ path: '*' }], route)).not.toBeNull();
    }),
    { numRuns: 3000 },
  );
});

test('a copied link omits the query before the #', () => {
  history.replaceState(null, '', '/arcade/?fbclid=abc#/lab');
  expect(createShareUrl('/lab', { speed: 25 })).toBe(`${location.origin}/arcade/#/lab?speed=25`);
});

test('a wrapped, escaped and punctuated link keeps its packed lesson or run', () => {
  const packed = packJson({ title: 'Cliff' });
  const query = parseQuery(`?lang=de&amp;l=${packed.slice(0, 9)}%0D%0A%3E%20${packed.slice(9)}).`);
  expect(query.get('l')).toBe(packed);
});

test('unknown keys and conflicting values get messages, and tracking keys do not', () => {
  const query = parseQuery('?speed=25&Speed=30&angel=35&height=2&height=2&fbclid=a&utm_source=b&lang=en');
  expect(findQueryKeyProblems(query, ['speed', 'angle', 'height'], 'en')).toEqual([
    'The link sets “speed” more than once. The first value was used.',
    'The link has a setting “angel” that does not exist here. It was ignored.',
  ]);
});

test('a fraction for a switch is reported', async () => {
  await renderApp('/lab?air=0.5');
  expect(screen.getByRole('alert')).toHaveTextContent('must be a whole number from 0 to 1');
});
