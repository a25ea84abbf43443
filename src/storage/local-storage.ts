// The only module that accesses localStorage. Keys are relative to the application's prefix.
const KEY_PREFIX = 'parabola-arcade/';

/** False while pages are rendered at build time. */
export const IS_BROWSER = typeof window !== 'undefined';

/** The keys that start with `prefix`, without it. Undefined if storage is blocked. */
export function listKeys(prefix: string): string[] | undefined {
  const fullPrefix = KEY_PREFIX + prefix;
  try {
    const keys = IS_BROWSER ? Object.keys(localStorage) : [];
    return keys.filter((key) => key.startsWith(fullPrefix)).map((key) => key.slice(fullPrefix.length));
  } catch {
    return undefined;
  }
}

export function readItem(key: string): string | null {
  try {
    return IS_BROWSER ? localStorage.getItem(KEY_PREFIX + key) : null;
  } catch {
    return null;
  }
}

/** The `text` null removes the item. Returns false if storage is blocked or full. */
export function writeItem(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(KEY_PREFIX + key);
    else localStorage.setItem(KEY_PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Undefined if `text` is not JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return undefined;
  }
}

/** Calls `listener` when another tab changes a key that starts with `prefix`. It gets the rest of the key. */
export function watchItems(prefix: string, listener: (key: string, isRemoved: boolean) => void): void {
  const fullPrefix = KEY_PREFIX + prefix;
  globalThis.addEventListener?.('storage', ({ key, newValue }) => {
    if (key?.startsWith(fullPrefix)) listener(key.slice(fullPrefix.length), newValue === null);
  });
}
