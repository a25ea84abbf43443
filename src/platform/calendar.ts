// ISO 8601 dates such as 2027-01-31. Arithmetic is in UTC, which has no daylight saving time.

const MS_PER_DAY = 86_400_000;

function formatIsoDate(utcMs: number): string {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** Returns the date of `now` in the local time zone. */
export function getLocalDate(now: Date = new Date()): string {
  return formatIsoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function getPreviousDate(date: string): string {
  return formatIsoDate(Date.parse(date) - MS_PER_DAY);
}

export function isIsoDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    formatIsoDate(Date.parse(text)) === text
  );
}
