import { createContext, use, type Context } from 'react';
import type { Collection } from '@/storage/collection';

export type BackupCollections = readonly Collection<unknown>[];

/** Provided by the app layer, which alone may import the collections of every feature. */
export const BackupCollectionsContext: Context<BackupCollections | null> =
  createContext<BackupCollections | null>(null);

export function useBackupCollections(): BackupCollections {
  const collections = use(BackupCollectionsContext);
  if (!collections) throw new Error('BackupCollectionsContext has no provider on this route');
  return collections;
}
