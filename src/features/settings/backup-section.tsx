import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BackupButton } from '@/components/backup-button';
import { useBackupCollections, type BackupCollections } from '@/components/backup-collections';
import { Dialog } from '@/components/dialog';
import { FileButton } from '@/components/file-button';
import { Notice } from '@/components/notice';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator, type MessageKey } from '@/i18n/translator';
import { MAX_BACKUP_MEGABYTES, MAX_BACKUP_RECORDS } from '@/storage/backup-format';
import { importBackup } from '@/storage/backup-import';
import { planImport, readBackup, type ImportPlan, type IncomingBackup } from '@/storage/backup-reader';
import { eraseAllData } from '@/storage/erase';
import { backupMessages } from './messages/backup';
import { ImportPreview } from './import-preview';

/** Outcomes hold message keys, because an import or an erase can change the language. */
type BackupStep =
  | { type: 'idle' | 'busy' | 'confirmErase' }
  | { type: 'preview'; backup: IncomingBackup; plan: ImportPlan }
  | { type: 'outcome'; keys: MessageKey<typeof backupMessages>[]; record?: string };

async function previewImport(collections: BackupCollections, file: File): Promise<BackupStep> {
  const backup = await readBackup(collections, file);
  if ('problem' in backup)
    return { type: 'outcome', keys: [backup.problem, 'unchanged'], record: backup.record };
  const plan = await planImport(backup);
  return plan ? { type: 'preview', backup, plan } : { type: 'outcome', keys: ['importFailed', 'unchanged'] };
}

async function runImport(backup: IncomingBackup): Promise<BackupStep> {
  const result = await importBackup(backup);
  return { type: 'outcome', keys: result === 'failed' ? ['importFailed', 'unchanged'] : [result] };
}

async function runErase(): Promise<BackupStep> {
  return { type: 'outcome', keys: [(await eraseAllData()) ? 'erased' : 'eraseFailed'] };
}

export function BackupSection(): ReactElement {
  const [t, tCommon] = [useTranslator(backupMessages), useTranslator(commonMessages)];
  const collections = useBackupCollections();
  const [step, setStep] = useState<BackupStep>({ type: 'idle' });
  const resetStep = (): void => setStep({ type: 'idle' });
  const limits = { megabytes: MAX_BACKUP_MEGABYTES, records: MAX_BACKUP_RECORDS };

  function awaitStep(nextStep: Promise<BackupStep>): void {
    setStep({ type: 'busy' });
    void nextStep.then(setStep);
  }

  return (
    <section className="card stack">
      <h2>{t('backup')}</h2>
      <p className="text-muted">{t('help')}</p>
      <div className="row">
        <BackupButton label={t('export')} />
        <FileButton
          label={t('import')}
          accept=".json,application/json"
          onFile={(file) => awaitStep(previewImport(collections, file))}
        />
        <button type="button" className="button" onClick={() => setStep({ type: 'confirmErase' })}>
          <Trash2 />
          {t('erase')}
        </button>
      </div>
      {step.type === 'busy' && (
        <p className="text-muted" role="status">
          {t('busy')}
        </p>
      )}
      {step.type === 'outcome' && (
        <Notice onDismiss={resetStep}>
          {step.keys.map((key) => t(key, { ...limits, record: step.record ?? '' })).join(' ')}
        </Notice>
      )}
      {step.type === 'preview' && (
        <Dialog title={t('import')} onClose={resetStep}>
          <ImportPreview plan={step.plan} onMerge={() => awaitStep(runImport(step.backup))} />
        </Dialog>
      )}
      {step.type === 'confirmErase' && (
        <Dialog title={t('erase')} onClose={resetStep}>
          <p>{t('eraseWarning')}</p>
          <div className="row">
            <button type="button" className="button" onClick={resetStep}>
              {tCommon('cancel')}
            </button>
            <button type="button" className="button primary" onClick={() => awaitStep(runErase())}>
              {t('confirmErase')}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
