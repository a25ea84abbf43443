import { expect, test } from 'vitest';
import { formatFixed, formatPlain } from '@/i18n/numbers';
import { parseNumber, parseQuantity } from '@/i18n/quantity';
import { parseFieldValue } from '@/i18n/field-value';

const CASES = {
  '': {
    '10²': 100,
    '-10²': -100,
    '10⁻²': 0.01,
    '2.5×10⁰': 2.5,
    '2.5*10^0': 2.5,
    '2¹⁰': 1024,
    '2.5×10^1': 25,
    '2,5 · 10¹': 25,
    '2*10^1': 20,
    '2 x 10^(-1)': 0.2,
    '170/3.6': 47.2222,
    '12½': 12.5,
    '-12 1/2': -12.5,
    '12¹⁄₂': 12.5,
    '¾': 0.75,
  },
  'm/s': {
    '90 km/h': 25,
    '90㎞/h': 25,
    '60 mph': 26.8224,
    '12 m/sec': 12,
    '12 m s⁻¹': 12,
    '12㎧': 12,
    '25 metres a second': 25,
    '25 Meter pro Sekunde': 25,
    '90 Stundenkilometer': 25,
    '90 km/Std.': 25,
    '시속 90km': 25,
    '초속 12미터': 12,
    '12미터 매 초': 12,
    '10 ft/s': 3.048,
    '2.5e1m/s': 25,
  },
  '°': {
    '35 deg': 35,
    '35˚': 35,
    '35º': 35,
    '35⁰': 35,
    '10⁰': 10,
    '35^0': 35,
    '35ᵒ': 35,
    '35도': 35,
    '35 Grad': 35,
    '0.5 rad': 28.6479,
    '-35°30′': -35.5,
  },
  'm/s²': {
    '9.8 m/s^2': 9.8,
    '9.8 m/s2': 9.8,
    '9.8 m/s/s': 9.8,
    '9.8 ms⁻²': 9.8,
    '9.8㎨': 9.8,
    '9.8 N/kg': 9.8,
    '32 ft/s²': 9.7536,
    '9.8 metres per second squared': 9.8,
    '9,8 Meter pro Quadratsekunde': 9.8,
  },
  m: { '20미터': 20, '20-metre': 20, '150 cm': 1.5, '5 ft 6 in': 1.6764, '5\'6"': 1.6764, '10 Fuß': 3.048 },
  ft: { '3.048 m': 10, '2 yards': 6 },
  'ft/s': { '60 mph': 88 },
  'ft/s²': { '9.7536 m/s²': 32 },
  s: { '500 ms': 0.5, '1 min 30 s': 90, '3초': 3, '3 Sek.': 3 },
  kg: { '145 g': 0.145, '1 lb': 0.4536 },
  'kg/m³': { '1.2 g/L': 1.2, '0.001 g/cm3': 1, '1.2 kg m⁻³': 1.2, '2 kilograms per cubic metre': 2 },
  '1/s': { '4 1/s': 4, '41/s': 41, '4 Hz': 4, '120 per minute': 2, '초당 4회': 4 },
  Hz: { '60 fps': 60 },
  'px/s': { '600 pixels per second': 600 },
  'cm/s': { '2 m/s': 200 },
  '%': { '50 per cent': 50, '50 Prozent': 50, '50퍼센트': 50 },
};

test.each(
  Object.entries(CASES).flatMap(([unit, cases]) =>
    Object.entries(cases).map(([inputText, expected]) => [inputText, expected, unit]),
  ),
)('"%s" is %d %s', (inputText, expected, unit) => {
  expect(parseNumber(inputText, 'en', unit)).toBeCloseTo(expected, 3);
});

test.each(['1/0', '1/2*10^3', '2^3^2', '10₂', '12 5/2', '5-3', '3o', '5 m 6 m', '5 ft 1'])(
  '"%s" is rejected',
  (inputText) => {
    expect(parseNumber(inputText, 'en', 'm')).toBe('notANumber');
  },
);

test.each(['1,500 km', '1,500×10^2', '3/1,500'])('"%s" is ambiguous', (inputText) => {
  expect(parseNumber(inputText, 'en', 'm')).toBe('ambiguous');
});

test.each([
  ['2.50', 0.01],
  ['2.5×10^2', 10],
  ['250 cm', 0.01],
  ['1/3', 0],
])('"%s" has a resolution of %d m', (inputText, resolution) => {
  expect(parseQuantity(inputText, 'en', 'm').resolution).toBe(resolution);
});

test.each([
  ['12 km', 'en', '“12 km” has a unit of length. Speed is measured in m/s.'],
  ['12 kg', 'de', '„12 kg“ hat eine Einheit für Masse. Speed wird in m/s angegeben.'],
  ['π/4', 'en', '“π/4” could not be read as a number. Speed must be a number from 0 to 100 m/s.'],
  ['12 furlongs', 'en', '“furlongs” is not a known unit. Speed is measured in m/s.'],
])('the message for "%s" names the cause', (inputText, language, problem) => {
  expect(parseFieldValue(inputText, { name: 'Speed', unit: 'm/s', min: 0, max: 100 }, language)).toEqual({
    problem,
  });
});

test('a value that rounds to zero has no sign', () => {
  expect([formatFixed(-0.004, 'de', 2), formatPlain(-0, 'en'), formatFixed(-0.006, 'en', 2)]).toEqual([
    '0,00',
    '0',
    '-0.01',
  ]);
});
