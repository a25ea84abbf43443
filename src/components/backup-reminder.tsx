import type { ReactElement } from 'react';
import { backupExportMessages } from '@/i18n/messages/backup-export';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { usePersistence } from '@/storage/persistence';
import { BackupButton } from './backup-button';

/** Shows the time of the last backup while the browser may evict this site's storage. */
export function BackupReminder(): ReactElement | null {
  const t = useTranslator(backupExportMessages);
  const language = useLanguage();
  const { isGranted, lastBackupTime } = usePersistence();
  if (isGranted !== false) return null;
  const dateFormat = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div className="row backup-prompt">
      <p>
        <strong role="status">
          {lastBackupTime ? t('lastBackup', { date: dateFormat.format(lastBackupTime) }) : t('noBackup')}
        </strong>{' '}
        <span className="text-muted">{t('evictionWarning')}</span>
      </p>
      <BackupButton label={t('backUpNow')} />
    </div>
  );
}
