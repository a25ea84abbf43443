import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLanguage } from '@/i18n/language';
import { parseFieldValue } from '@/i18n/field-value';
import { useTranslator } from '@/i18n/translator';
import { MAX_STUDENT_NUMBER } from '../codes/result-code';
import { lessonMessages } from '../messages/lesson';
import { LessonThumbnail, type LessonThumbnailId } from '../built-in/lesson-thumbnail';
import { focusOnMount } from './focus-on-mount';
import { studentMessages } from './messages/student';
import { SubmitField } from './submit-field';

export interface StudentNumberFormProps {
  title: string;
  stepCount: number;
  thumbnailId: LessonThumbnailId;
  isPreview: boolean;
  onSubmit(this: void, studentNumber: number): void;
  children?: ReactNode;
}

/** "No. 7", "#7", "7." and "7번" all mean 7. */
const NUMBER_AFFIXES = /^\s*(?:#|n[or]\.?)|(?:\.|번)\s*$/gi;

export function StudentNumberForm({
  title,
  stepCount,
  thumbnailId,
  isPreview,
  onSubmit,
  children,
}: StudentNumberFormProps): ReactElement {
  const [t, lessonT, language] = [
    useTranslator(studentMessages),
    useTranslator(lessonMessages),
    useLanguage(),
  ];
  const [inputText, setInputText] = useState(isPreview ? '1' : '');
  const [error, setError] = useState<string>();

  function handleSubmit(): void {
    const field = {
      name: lessonT('classNumber'),
      min: isPreview ? 0 : 1,
      max: MAX_STUDENT_NUMBER,
      isInteger: true,
    };
    const parsed = parseFieldValue(inputText.replaceAll(NUMBER_AFFIXES, ''), field, language);
    setError(parsed.problem);
    if (parsed.value !== undefined) onSubmit(parsed.value);
  }

  return (
    <div className="lesson-number-form card stack">
      <LessonThumbnail id={thumbnailId} />
      <h1 ref={focusOnMount} tabIndex={-1}>
        {title}
      </h1>
      <p>{t('welcome', { steps: stepCount })}</p>
      <SubmitField
        label={lessonT('classNumber')}
        hint={t(isPreview ? 'previewHint' : 'numberHint')}
        inputMode="numeric"
        value={inputText}
        error={error}
        onChange={setInputText}
        onSubmit={handleSubmit}
      >
        {t('start')}
        <ArrowRight />
      </SubmitField>
      {children}
      <p className="lesson-hint">{lessonT('practiceNotice')}</p>
    </div>
  );
}
