/** An unreadable record is never overwritten. A later value is stored under its key plus this suffix. */
export const FALLBACK_KEY_SUFFIX = '~';

export function toRecordId(key: string): string {
  return key.replaceAll(FALLBACK_KEY_SUFFIX, '');
}

/** The key that holds, or is free for, the record `id`. */
export function findRecordKey(id: string, isUnreadable: (key: string) => boolean): string {
  let key = id;
  while (isUnreadable(key)) key += FALLBACK_KEY_SUFFIX;
  return key;
}
