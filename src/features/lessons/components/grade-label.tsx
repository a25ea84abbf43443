import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import type { GradeResult } from '../tasks/grading';
import { gradeMessages } from '../messages/grade';

export function GradeLabel({ gradeResult }: { gradeResult: GradeResult }): ReactElement {
  const t = useTranslator(gradeMessages);
  return (
    <span className="lesson-grade" data-correct={gradeResult === 'correct'}>
      {gradeResult === 'correct' ? <Check /> : <X />}
      {t(gradeResult)}
    </span>
  );
}
