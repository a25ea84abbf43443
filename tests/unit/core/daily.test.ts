import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '@/app/games';
import { getDailyChallenge } from '@/engine/daily';
import { getPreviousDate, isIsoDate, getLocalDate } from '@/platform/calendar';
import { CHALLENGES_PER_DAY, getCurrentStreak } from '@/stores/daily-results';

afterEach(() => vi.unstubAllEnvs());

const createResults = (dates, isPlayedOnDate = true, games = GAMES) =>
  dates.flatMap((date) => games.map(({ id }) => [`${date}/${id}`, { score: 1, isPlayedOnDate }]));

test('today is the local calendar date on both sides of a daylight saving change', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(getLocalDate(new Date('2027-03-27T23:00Z'))).toBe('2027-03-28');
  expect(getLocalDate(new Date('2027-03-28T21:59Z'))).toBe('2027-03-28');
  expect(getLocalDate(new Date('2027-03-28T22:00Z'))).toBe('2027-03-29');
  expect(getPreviousDate('2027-03-29')).toBe('2027-03-28');
  expect(getPreviousDate('2028-03-01')).toBe('2028-02-29');
});

test('only valid ISO dates are accepted', () => {
  expect(['2027-02-28', '2027-02-30', '2027-13-01', '4.1.2027', ''].filter(isIsoDate)).toEqual([
    '2027-02-28',
  ]);
});

test("each date has its own seed, and a level from the game's daily levels", () => {
  for (const manifest of GAMES) {
    const [first, second] = ['2027-01-04', '2027-01-05'].map((date) => getDailyChallenge(manifest, date));
    expect(first.seed).not.toBe(second.seed);
    expect(manifest.daily.levels).toContain(first.level);
  }
});

test('a streak counts complete days played on their date, and lasts until today ends', () => {
  const threeDays = createResults(['2026-12-30', '2026-12-31', '2027-01-01']);
  expect(getCurrentStreak(new Map(threeDays), '2027-01-01')).toBe(3);
  expect(getCurrentStreak(new Map(threeDays), '2027-01-02')).toBe(3);
  expect(getCurrentStreak(new Map(threeDays), '2027-01-03')).toBe(0);
  expect(
    getCurrentStreak(new Map([...threeDays, ...createResults(['2027-01-02'], false)]), '2027-01-03'),
  ).toBe(0);
  expect(
    getCurrentStreak(
      new Map([...threeDays, ...createResults(['2027-01-02'], true, GAMES.slice(1, CHALLENGES_PER_DAY))]),
      '2027-01-03',
    ),
  ).toBe(0);
});
