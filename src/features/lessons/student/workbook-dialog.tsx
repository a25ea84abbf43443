import type { ReactElement } from 'react';
import { Dialog } from '@/components/dialog';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { createId } from '@/storage/records';
import { formatDateTime } from '../components/format';
import { isPrediction, type Assignment } from '../tasks/task';
import { listWorkbooks, type StoredWorkbook, type WorkbookKey } from './workbook';
import { workbookMessages } from './messages/workbook';

export interface WorkbookDialogProps {
  assignment: Assignment;
  studentNumber: number;
  onSelect(this: void, key: WorkbookKey): void;
  onClose(this: void): void;
}

/** Offers each stored workbook of `student`, or a new one. No choice deletes anything. */
export function WorkbookDialog({
  assignment,
  studentNumber,
  onSelect,
  onClose,
}: WorkbookDialogProps): ReactElement {
  const [t, language] = [useTranslator(workbookMessages), useLanguage()];
  const total = assignment.tasks.filter(isPrediction).length;

  function describeWorkbook({ answerStates, updatedAt }: StoredWorkbook): string {
    const progress = t('progress', {
      answered: answerStates.filter(({ firstAnswer }) => firstAnswer).length,
      total,
    });
    return updatedAt > 0 ? `${progress} · ${formatDateTime(updatedAt, language)}` : progress;
  }

  return (
    <Dialog title={t('existingWork', { studentNumber: String(studentNumber) })} onClose={onClose}>
      <p>{t('existingWorkHint')}</p>
      <div className="lesson-workbooks">
        {listWorkbooks(assignment, studentNumber).map((workbook) => (
          <button
            key={workbook.workbookId ?? ''}
            type="button"
            className="button large"
            onClick={() => onSelect({ studentNumber, workbookId: workbook.workbookId })}
          >
            {t('continue')} <span className="lesson-hint">{describeWorkbook(workbook)}</span>
          </button>
        ))}
        <button
          type="button"
          className="button large"
          onClick={() => onSelect({ studentNumber, workbookId: createId() })}
        >
          {t('startNew')}
        </button>
      </div>
    </Dialog>
  );
}
