import * as v from 'valibot';
import { getPreviousDate } from '@/platform/calendar';
import { Collection } from '@/storage/collection';
import { renameFields } from '@/storage/record-format';
import type { Records } from '@/storage/records';
import { finiteNumberSchema } from './schemas';

const schema = v.object({
  score: finiteNumberSchema,
  /** Played on its own date. A result for another date does not count towards a streak. */
  isPlayedOnDate: v.boolean(),
  isAssisted: v.boolean(),
});

type DailyResult = v.InferOutput<typeof schema>;

function mergeResults(a: DailyResult, b: DailyResult): DailyResult {
  return { ...(b.score > a.score ? b : a), isPlayedOnDate: a.isPlayedOnDate || b.isPlayedOnDate };
}

/** The best result of each daily challenge, by `date/game`. */
export const dailyResults = new Collection<DailyResult>({
  name: 'daily',
  schema,
  codec: renameFields({ isPlayedOnDate: 'onTheDay', isAssisted: 'assisted' }),
  merge: mergeResults,
});

export function getDailyResult(
  records: Records<DailyResult>,
  date: string,
  gameId: string,
): DailyResult | undefined {
  return records.get(`${date}/${gameId}`);
}

export function saveDailyResult(date: string, gameId: string, result: DailyResult): void {
  dailyResults.put(
    `${date}/${gameId}`,
    mergeResults(getDailyResult(dailyResults.records, date, gameId) ?? result, result),
  );
}

/** A fixed count, so that adding a game does not invalidate existing streaks. */
export const CHALLENGES_PER_DAY = 5;

/** The number of consecutive complete days that end on `lastDate`. */
export function countStreakDays(records: Records<DailyResult>, lastDate: string): number {
  const playedDates = [...records]
    .filter(([, { isPlayedOnDate }]) => isPlayedOnDate)
    .map(([id]) => id.split('/')[0]);
  const resultCountByDate = new Map<string | undefined, number>();
  for (const date of playedDates) resultCountByDate.set(date, (resultCountByDate.get(date) ?? 0) + 1);
  let dayCount = 0;
  for (
    let date = lastDate;
    (resultCountByDate.get(date) ?? 0) >= CHALLENGES_PER_DAY;
    date = getPreviousDate(date)
  )
    dayCount++;
  return dayCount;
}

/** The number of consecutive complete days that end today or, if today is incomplete, yesterday. */
export function getCurrentStreak(records: Records<DailyResult>, today: string): number {
  return countStreakDays(records, today) || countStreakDays(records, getPreviousDate(today));
}
