import { Download } from 'lucide-react';
import { useLayoutEffect, type ReactElement } from 'react';
import { backupExportMessages } from '@/i18n/messages/backup-export';
import { useTranslator } from '@/i18n/translator';
import { registerSaveFailureNotice } from '@/storage/notices';
import { BackupButton } from './backup-button';
import { Notice } from './notice';

interface SaveFailureNoticeProps {
  /** Replaces the download of a backup. */
  onDownload?(this: void): void;
}

/** Offers a download of work that could not be stored. */
export function SaveFailureNotice({ onDownload }: SaveFailureNoticeProps): ReactElement {
  const t = useTranslator(backupExportMessages);
  useLayoutEffect(() => registerSaveFailureNotice(), []);
  return (
    <Notice>
      <div className="row backup-prompt">
        <p>{t('saveFailed')}</p>
        {onDownload ? (
          <button type="button" className="button" onClick={onDownload}>
            <Download />
            {t('downloadBackup')}
          </button>
        ) : (
          <BackupButton label={t('downloadBackup')} allowPartial />
        )}
      </div>
    </Notice>
  );
}
