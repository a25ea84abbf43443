import { useEffect } from 'react';
import { create } from 'zustand';
import { onErase } from './erase-generation';
import { readItem, watchItems, writeItem } from './local-storage';

const LAST_BACKUP_KEY = 'last-backup-time';

interface PersistenceState {
  /** Whether the browser has promised not to evict this site's storage. Undefined until it has answered. */
  isGranted: boolean | undefined;
  /** Milliseconds since 1970. */
  lastBackupTime: number | undefined;
}

function readLastBackupTime(): number | undefined {
  return new Date(Number(readItem(LAST_BACKUP_KEY))).getTime() || undefined;
}

const useStore = create<PersistenceState>(() => ({
  isGranted: undefined,
  lastBackupTime: readLastBackupTime(),
}));
const reloadLastBackupTime = (): void => useStore.setState({ lastBackupTime: readLastBackupTime() });
watchItems(LAST_BACKUP_KEY, reloadLastBackupTime);
onErase(reloadLastBackupTime);

async function updateGrant(method: 'persist' | 'persisted'): Promise<void> {
  try {
    useStore.setState({ isGranted: await navigator.storage[method]() });
  } catch {
    // The API is missing on insecure origins, and throws in sandboxed frames.
    useStore.setState({ isGranted: false });
  }
}

let hasRequested = false;

/** Asks once per visit, because Firefox prompts the user. */
export function requestPersistence(): void {
  if (hasRequested) return;
  hasRequested = true;
  void updateGrant('persist');
}

export function setLastBackupTime(lastBackupTime: number): void {
  writeItem(LAST_BACKUP_KEY, String(lastBackupTime));
  useStore.setState({ lastBackupTime });
}

export function usePersistence(): PersistenceState {
  useEffect(() => void updateGrant('persisted'), []);
  return useStore();
}
