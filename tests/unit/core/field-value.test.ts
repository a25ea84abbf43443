import { expect, test } from 'vitest';
import { parseFieldValue } from '@/i18n/field-value';

const SPEED_FIELD = { name: 'Speed', unit: 'm/s', min: -50, max: 2_000_000 };

test.each([
  ['12,5', 'de', 12.5],
  [' 12.5 ', 'en', 12.5],
  ['12.5', 'de', 12.5],
  ['12,5', 'en', 12.5],
  ['12.5 M/S', 'en', 12.5],
  ['１２．５', 'ko', 12.5],
  ['−3', 'en', -3],
  ['-0', 'en', 0],
  [',5', 'de', 0.5],
  ['1e3', 'en', 1000],
  ['0,125', 'en', 0.125],
  ['1.500', 'en', 1.5],
  ['1,500', 'de', 1.5],
  ['1 500', 'de', 1500],
  ['1,500.25', 'de', 1500.25],
  ['1.500,25', 'en', 1500.25],
  ['1,000,000', 'en', 1_000_000],
])('"%s" in %s is %d', (inputText, language, value) => {
  expect(parseFieldValue(inputText, SPEED_FIELD, language)).toEqual({ value });
});

test.each(['', '-51'])('"%s" is rejected with the allowed range', (inputText) => {
  expect(parseFieldValue(inputText, SPEED_FIELD, 'en')).toEqual({
    problem: 'Speed must be a number from -50 to 2000000 m/s.',
  });
});

test.each(['abc', '1,2,3', '12 5', '0x10', 'Infinity', '1e999'])(
  '"%s" is rejected as unreadable, with the allowed range',
  (inputText) => {
    expect(parseFieldValue(inputText, SPEED_FIELD, 'en')).toEqual({
      problem: `“${inputText}” could not be read as a number. Speed must be a number from -50 to 2000000 m/s.`,
    });
  },
);

test('an ambiguous separator is rejected with both interpretations', () => {
  expect(parseFieldValue('1,500', SPEED_FIELD, 'en')).toEqual({
    problem: '“1,500” can be read in two ways. Write 1500 or 1.5.',
  });
  expect(parseFieldValue('1.500', SPEED_FIELD, 'de').problem).toContain('1500 oder 1,5');
});

test('an integer field rejects a fraction', () => {
  expect(parseFieldValue('2.5', { name: 'Balls', min: 1, max: 9, isInteger: true }, 'en').problem).toContain(
    'whole number from 1 to 9',
  );
});
