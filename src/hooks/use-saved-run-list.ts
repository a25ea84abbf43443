import { useEffect, useState } from 'react';
import { suppressRepeatClicks } from '@/components/suppress-repeat-clicks';
import { formatRoute } from '@/platform/url';
import { onErase } from '@/storage/erase-generation';
import { useRecords } from '@/storage/hooks';
import type { Records } from '@/storage/records';
import { listSavedRuns, savedRuns, type SavedRun, type SavedRunEntry } from '@/stores/saved-runs';

interface SavedRunList {
  /** The most recent first. A discarded run keeps its index. */
  entries: (SavedRunEntry & { route: string; isDiscarded: boolean })[];
  /** Discards the saved run `id` if there is one, and otherwise restores it. */
  toggleRunDiscarded(this: void, id: string): void;
}

/** Lists the saved runs, and keeps discarded ones in memory for undo while the caller is mounted. */
export function useSavedRunList(): SavedRunList {
  const records = useRecords(savedRuns);
  const [discardedRuns, setDiscardedRuns] = useState<Records<SavedRun>>(new Map());
  useEffect(() => onErase(() => setDiscardedRuns(new Map())), []);
  return {
    entries: listSavedRuns(new Map([...discardedRuns, ...records])).map((entry) => ({
      ...entry,
      route: formatRoute(`/${entry.gameId}`, { resume: 1, mode: entry.modeId, id: entry.id }),
      isDiscarded: !records.has(entry.id),
    })),
    toggleRunDiscarded(id) {
      // The second click of a double click would reverse the first.
      suppressRepeatClicks();
      const savedRun = savedRuns.records.get(id);
      savedRuns.update([[id, savedRun ? undefined : discardedRuns.get(id)]]);
      const nextDiscardedRuns = new Map(discardedRuns);
      if (savedRun) nextDiscardedRuns.set(id, savedRun);
      else nextDiscardedRuns.delete(id);
      setDiscardedRuns(nextDiscardedRuns);
    },
  };
}
