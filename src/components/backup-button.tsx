import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { backupExportMessages } from '@/i18n/messages/backup-export';
import { useTranslator } from '@/i18n/translator';
import { downloadBackup, type ExportResult } from '@/storage/backup-export';
import { MAX_BACKUP_MEGABYTES, MAX_BACKUP_RECORDS } from '@/storage/backup-format';
import { useBackupCollections } from './backup-collections';
import { Notice } from './notice';
import './backup-button.css';

interface BackupButtonProps {
  label: string;
  /** Downloads an incomplete backup without asking first. */
  allowPartial?: boolean;
}

/** Downloads a backup and explains any failure. Its parent must be a `.row`. */
export function BackupButton({ label, allowPartial = false }: BackupButtonProps): ReactElement {
  const t = useTranslator(backupExportMessages);
  const collections = useBackupCollections();
  const [status, setStatus] = useState<ExportResult | 'exporting'>();

  async function exportBackup(options: { allowPartial: boolean }): Promise<void> {
    if (status === 'exporting') return;
    setStatus('exporting');
    setStatus(await downloadBackup(collections, options));
  }

  return (
    <>
      <button type="button" className="button" onClick={() => void exportBackup({ allowPartial })}>
        <Download />
        {label}
      </button>
      {status === 'exporting' && (
        <span className="backup-outcome text-muted" role="status">
          {t('exporting')}
        </span>
      )}
      {status && status !== 'exporting' && status !== 'exported' && (
        <div className="backup-outcome">
          <Notice onDismiss={() => setStatus(undefined)}>
            <div className="row backup-prompt">
              <p>{t(status, { megabytes: MAX_BACKUP_MEGABYTES, records: MAX_BACKUP_RECORDS })}</p>
              {status === 'incomplete' && (
                <button
                  type="button"
                  className="button"
                  onClick={() => void exportBackup({ allowPartial: true })}
                >
                  {t('downloadPartial')}
                </button>
              )}
            </div>
          </Notice>
        </div>
      )}
    </>
  );
}
