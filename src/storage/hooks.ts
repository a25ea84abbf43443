import { useEffect, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Collection, LoadStatus, SaveStatus } from './collection';
import type { Records } from './records';

type Loadable = Pick<Collection<unknown>, 'load' | 'statusStore'>;

function useLoad(collection: Loadable): void {
  useEffect(() => void collection.load(), [collection]);
}

export function useRecords<Value>(collection: Collection<Value>): Records<Value> {
  useLoad(collection);
  return useStore(collection.store);
}

export function useRecord<Value>(collection: Collection<Value>, id: string): Value | undefined {
  useLoad(collection);
  return useStore(collection.store, (records) => records.get(id));
}

/** `loading` until all `collections` have loaded or failed. One that has failed works from memory. */
export function useLoadStatus(...collections: Loadable[]): LoadStatus {
  const subscribe = (listener: () => void): (() => void) => {
    for (const collection of collections) void collection.load();
    const unsubscribers = collections.map(({ statusStore }) => statusStore.subscribe(listener));
    return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
  };
  const getStatus = (): LoadStatus => {
    const statuses = collections.map(({ statusStore }) => statusStore.getState().loadStatus);
    return (['loading', 'failed'] as const).find((status) => statuses.includes(status)) ?? 'ready';
  };
  return useSyncExternalStore(subscribe, getStatus, getStatus);
}

export function useSaveStatus<Value>(collection: Collection<Value>, id?: string): SaveStatus {
  return useStore(collection.statusStore, () => collection.getSaveStatus(id));
}
