import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatCsv } from '@/codecs/csv';
import {
  DEFAULT_EXPERIMENT_CONFIG,
  LAUNCH_KEYS,
  EXPERIMENT_PARAMETERS,
  experimentConfigSchema,
} from '@/experiment/model/config';
import { parseConfigQuery, encodeConfigQuery } from '@/experiment/model/config-query';
import { OBJECT_IDS } from '@/experiment/model/objects';
import { createFlightCsvRows } from '@/experiment/model/quantities';
import { createUnitFormatter } from '@/experiment/model/units';
import { solveFlight } from '@/physics/projectile';
import { formatRoute } from '@/platform/url';
import flights from '../../fixtures/reference-flights.json';

const parseSearch = (search, language = 'en') => parseConfigQuery(new URLSearchParams(search), language);

describe('links', () => {
  const createValueArbitrary = (key) =>
    fc.double({ ...EXPERIMENT_PARAMETERS[key], noNaN: true }).map((value) => value + 0);
  const object = fc.constantFrom(...OBJECT_IDS);
  const configArbitrary = fc.record({
    ...Object.fromEntries(LAUNCH_KEYS.map((key) => [key, createValueArbitrary(key)])),
    air: fc.constantFrom(0, 1),
    object,
    units: fc.constantFrom('m', 'ft'),
    target: fc.option(
      fc.record({
        x: createValueArbitrary('targetx'),
        y: createValueArbitrary('targety'),
        falls: fc.boolean(),
      }),
    ),
    wall: fc.option(
      fc.record({ x: createValueArbitrary('wallx'), height: createValueArbitrary('wallheight') }),
    ),
    extras: fc.array(
      fc.record({
        speed: createValueArbitrary('speed'),
        angle: createValueArbitrary('angle'),
        object: fc.option(object),
      }),
      {
        maxLength: 3,
      },
    ),
  });

  test('any config round-trips through a link, also in German', async () => {
    const assertProperty = (config) => {
      expect(parseSearch(formatRoute('', encodeConfigQuery(config)), 'de')).toEqual({
        config,
        problems: [],
      });
      expect(v.is(experimentConfigSchema, config)).toBe(true);
    };
    await fc.assert(fc.property(configArbitrary, assertProperty), { seed: 1, numRuns: 200 });
  });

  test('an object supplies its mass, diameter and cd unless the link overrides them', () => {
    expect(parseSearch('Object=Baseball&cd=0.4').config).toMatchObject({
      mass: 0.145,
      diameter: 0.073,
      cd: 0.4,
    });
  });

  test('invalid values are reported, and valid ones are applied', () => {
    const { config, problems } = parseSearch('speed=-10&angle=30&mass=0&object=cow&air=2');
    expect(config).toEqual({ ...DEFAULT_EXPERIMENT_CONFIG, angle: 30 });
    expect(problems).toHaveLength(4);
    expect(problems).toContain('Speed must be a number from 0 to 2000 m/s.');
  });
});

describe('CSV', () => {
  test.each(flights)('$id has increasing times, at most 10,000 lines and its exact landing', ({ given }) => {
    const flight = solveFlight({ ...DEFAULT_EXPERIMENT_CONFIG, ...given });
    const [header, ...rows] = createFlightCsvRows(flight, 'm');
    const { t, x, vx, vy } = flight.impact;
    expect(header.slice(0, 5).join()).toBe('t (s),x (m),y (m),vx (m/s),vy (m/s)');
    expect(rows.length).toBeGreaterThan(50);
    expect(rows.length).toBeLessThan(10_000);
    expect(rows.every((row, index) => index === 0 || row[0] > rows[index - 1][0])).toBe(true);
    expect(rows.at(-1).slice(0, 5)).toEqual([t, x, given.landing, vx, vy]);
  });

  test('feet convert the values and the headings', () => {
    const [header, first] = createFlightCsvRows(
      solveFlight({ ...DEFAULT_EXPERIMENT_CONFIG, height: 3.048 }),
      'ft',
    );
    expect([header[2], first[2]]).toEqual(['y (ft)', 10]);
  });

  test("numbers use the language's format, and negative ones are not escaped", () => {
    const row = [-1 / 3, 1234.5, null, 'a;b'];
    expect(formatCsv([row], '.')).toBe('-0.333333333333,1234.5,,a;b');
    expect(formatCsv([row], ',')).toBe('-0,333333333333;1234,5;;"a;b"');
  });

  test.each(['=1+1', '+x', '-x', '@x', ' =x', '3/4', '007'])('the label "%s" is escaped as text', (label) => {
    expect(formatCsv([[label]], '.').replaceAll('"', '')).toBe(`'${label}`);
  });

  test('non-ASCII text gets a UTF-8 byte order mark', () => {
    expect(formatCsv([['각도']], '.')).toBe('\uFEFF각도');
  });
});

test.each([
  [1020.408, '1020.41'],
  [0.49487, '0.495'],
  [9.897, '9.90'],
  [-3e-17, '0.00'],
  [0.002235, '0.00224'],
  [5.477e-6, '5.48E-6'],
])('%s is formatted as %s', (value, text) => {
  expect(createUnitFormatter('m', 'en').formatNumber(value)).toBe(text);
});
