import { useState, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { matchesAssignment } from '../codes/class-results';
import { findCodes } from '../codes/pasted-codes';
import type { Assignment } from '../tasks/task';
import { SubmitField } from './submit-field';
import { restoreWorkbook, type WorkbookKey } from './workbook';
import { workbookMessages } from './messages/workbook';

const MAX_INPUT_LENGTH = 2000;

export interface RestoreFormProps {
  assignment: Assignment;
  onRestore(this: void, key: WorkbookKey): void;
}

/** Rebuilds a student's answers from their result code, for browsers and frames that discard storage. */
export function RestoreForm({ assignment, onRestore }: RestoreFormProps): ReactElement {
  const t = useTranslator(workbookMessages);
  const [text, setText] = useState('');
  const [error, setError] = useState<'invalidCode' | 'otherLesson'>();

  function restoreAnswers(): void {
    const codes = findCodes(text);
    const result = typeof codes !== 'string' && codes.length === 1 ? codes[0]?.result : undefined;
    if (!result) setError('invalidCode');
    else if (matchesAssignment(result, assignment)) onRestore(restoreWorkbook(assignment, result));
    else setError('otherLesson');
  }

  return (
    <details className="lesson-restore">
      <summary>{t('openRestore')}</summary>
      <SubmitField
        label={t('resultCode')}
        hint={t('restoreHint')}
        inputMode="text"
        isSecondary
        maxLength={MAX_INPUT_LENGTH}
        value={text}
        error={error && t(error)}
        onChange={setText}
        onSubmit={restoreAnswers}
      >
        {t('restore')}
      </SubmitField>
    </details>
  );
}
