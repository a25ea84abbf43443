import { useEffect, type ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useTranslator } from '@/i18n/translator';
import { listKeys } from '@/storage/local-storage';
import { dismissProblem, useStorageNotices } from '@/storage/notices';
import { appMessages } from './messages/app';

/** The localStorage keys that belong in IndexedDB: release 1's unbounded collections, and journals. */
const INBOX_KEY_PATTERN = /^(notebook|lessons|lessonWork|handIns|journal)\//;

/** Frees localStorage without waiting for the page that uses each collection. */
async function migrateInboxes(): Promise<void> {
  if (!listKeys('')?.some((key) => INBOX_KEY_PATTERN.test(key))) return;
  const { BACKUP_COLLECTIONS } = await import('./collections');
  await Promise.all(BACKUP_COLLECTIONS.map((collection) => collection.load()));
}

export function StorageNotices(): ReactElement {
  const t = useTranslator(appMessages);
  const { openProblems, saveFailureNoticeCount } = useStorageNotices();
  const problems = openProblems.filter(
    (problem) => problem !== 'unavailable' || saveFailureNoticeCount === 0,
  );
  useEffect(() => {
    // If the module cannot be fetched, each collection still moves its inbox on first use.
    const timer = setTimeout(() => void migrateInboxes().catch(() => {}), 1000);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} onDismiss={() => dismissProblem(problem)}>
          {t(problem)}
        </Notice>
      ))}
    </>
  );
}
