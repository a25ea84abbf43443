import { vi } from 'vitest';

/** Imports fresh instances of the storage modules, to simulate a new tab. */
export async function openTab() {
  vi.resetModules();
  const modules = await Promise.all([
    import('@/storage/backup-export'),
    import('@/storage/backup-import'),
    import('@/storage/backup-reader'),
    import('@/storage/collection'),
    import('@/storage/erase'),
    import('@/storage/erase-generation'),
    import('@/storage/merge'),
    import('@/storage/notices'),
    import('@/storage/record-format'),
    import('@/storage/replay-repository'),
    import('@/stores/progress'),
    import('@/app/collections'),
    import('@/stores/scores'),
    import('@/stores/settings'),
  ]);
  const tab = Object.assign({}, ...modules);
  const readFile = (file, collections = tab.BACKUP_COLLECTIONS) => tab.readBackup(collections, file);
  return {
    ...tab,
    readFile,
    getProblems: () => tab.useStorageNotices.getState().openProblems,
    exportText: async (collections = tab.BACKUP_COLLECTIONS) =>
      (await tab.createBackup(collections)).file.text(),
    importFile: async (file, collections) => tab.importBackup(await readFile(file, collections)),
  };
}

/** Makes IndexedDB refuse each `put` for which `isRefused(value, storeName)` is true. */
export function mockQuota(isRefused = (_value, _storeName) => true) {
  const { value: put } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (isRefused(value, this.name)) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

export function blockIndexedDb() {
  return vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Access is denied', 'SecurityError');
  });
}

/** Makes localStorage refuse each write whose key matches `pattern`. */
export function mockLocalStorageQuota(pattern = /./) {
  const storage = localStorage;
  const setItem = (key, text) => {
    if (pattern.test(key)) throw new DOMException('Full', 'QuotaExceededError');
    storage.setItem(key, text);
  };
  vi.stubGlobal(
    'localStorage',
    new Proxy(storage, { get: (target, name) => (name === 'setItem' ? setItem : target[name]) }),
  );
}

/** Writes a record as an open release 1 tab does. */
export function writeRelease1Record(path, value) {
  const [key, newValue] = [`parabola-arcade/${path}`, JSON.stringify({ version: 1, value })];
  localStorage.setItem(key, newValue);
  return () => dispatchEvent(new StorageEvent('storage', { key, newValue }));
}
