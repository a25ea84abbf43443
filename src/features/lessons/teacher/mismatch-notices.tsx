import type { ReactElement } from 'react';
import { Notice } from '@/components/notice';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { formatGivenName, formatGivenValue } from '../components/format';
import type { LessonStep } from '../model/lesson-schema';
import type { NumberMismatch } from '../tasks/mismatches';
import { bindingMessages } from './messages/binding';

export interface MismatchNoticesProps {
  mismatches: readonly NumberMismatch[];
  onChange(this: void, changes: Partial<LessonStep>): void;
}

/** Shows one notice per mismatch, with buttons that correct the config or confirm the number as unrelated. */
export function MismatchNotices({ mismatches, onChange }: MismatchNoticesProps): ReactElement[] {
  const [t, language] = [useTranslator(bindingMessages), useLanguage()];
  return mismatches.map(({ text, corrections, unrelatedNumbers }) => (
    <Notice key={text}>
      <div className="lesson-notice-actions">
        <strong>{t('mismatch', { text })}</strong>
        {corrections.map(({ given, configQuery }) => (
          <button key={given.key} type="button" className="button" onClick={() => onChange({ configQuery })}>
            {t('setValue', {
              name: formatGivenName(given, language),
              value: formatGivenValue(given, language),
            })}
          </button>
        ))}
        <button type="button" className="button" onClick={() => onChange({ unrelatedNumbers })}>
          {t('confirmUnrelated')}
        </button>
      </div>
    </Notice>
  ));
}
