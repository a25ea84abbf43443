import type { ReactElement, ReactNode } from 'react';
import { BackupCollectionsContext } from '@/components/backup-collections';
import { BACKUP_COLLECTIONS } from './collections';

/** Import this lazily: the collections and their schemas must stay out of the hub's bundle. */
export function BackupProvider({ children }: { children: ReactNode }): ReactElement {
  return <BackupCollectionsContext value={BACKUP_COLLECTIONS}>{children}</BackupCollectionsContext>;
}
