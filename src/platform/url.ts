export type QueryValues = Readonly<Record<string, string | number | undefined>>;

/** Returns a router path such as `/dino?mode=classic`. Undefined values of `query` are omitted. */
export function formatRoute(path: string, query: QueryValues = {}): string {
  const definedEntries = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(definedEntries.map(([key, value]) => [key, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/** The absolute URL of a route, for sharing. It omits the page's own query, such as `?fbclid=…`. */
export function createShareUrl(path: string, query: QueryValues = {}): string {
  const url = new URL(`#${formatRoute(path, query)}`, location.href);
  url.search = '';
  return url.href;
}

/** Returns the trimmed value of `key`. Keys match case-insensitively, because links may be typed by hand. */
export function getQueryValue(query: URLSearchParams, key: string): string | undefined {
  return [...query].find(([name]) => name.trim().toLowerCase() === key.toLowerCase())?.[1].trim();
}
