import { advanceEraseGeneration, GENERATION_KEY } from './erase-generation';
import { recordDatabase } from './indexed-db-backend';
import { listKeys, writeItem } from './local-storage';
import { replayDatabase } from './replay-repository';

function clearLocalStorage(): boolean {
  return listKeys('')?.every((key) => key === GENERATION_KEY || writeItem(key, null)) ?? false;
}

/** Removes every record, unreadable ones too, and nothing of another application. Resolves to whether it could. */
export async function eraseAllData(): Promise<boolean> {
  // First, so that no tab moves release 1 records into the emptied database.
  clearLocalStorage();
  const results = await Promise.all([recordDatabase.clear(), replayDatabase.clear()]);
  results.push(clearLocalStorage());
  advanceEraseGeneration();
  return results.every(Boolean);
}
