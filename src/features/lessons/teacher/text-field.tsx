import { useId, useState, type ChangeEvent, type ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { editorMessages } from './messages/editor';

export interface TextFieldProps {
  label: string;
  value: string;
  /** The maximum length that is passed to `onChange`. */
  maxLength: number;
  onChange(this: void, value: string): void;
  placeholder?: string;
  hint?: string;
  /** If given, the field is a <textarea> with this many rows. */
  rows?: number;
}

/**
 * Longer text stays in the field, unsaved and with an error. The native `maxlength` would truncate it
 * silently.
 */
export function TextField({
  label,
  value,
  maxLength,
  onChange,
  placeholder,
  hint,
  rows,
}: TextFieldProps): ReactElement {
  const [t, id] = [useTranslator(editorMessages), useId()];
  const [overlongText, setOverlongText] = useState<string>();
  const inputProps = {
    id,
    placeholder,
    value: overlongText ?? value,
    'aria-invalid': overlongText !== undefined,
    'aria-describedby': `${id}-hint`,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      const isWithinLimit = target.value.length <= maxLength;
      setOverlongText(isWithinLimit ? undefined : target.value);
      if (isWithinLimit) onChange(target.value);
    },
  };
  return (
    <div className="lesson-field">
      <label htmlFor={id}>{label}</label>
      {rows ? (
        <textarea rows={rows} {...inputProps} />
      ) : (
        <input type="text" autoComplete="off" {...inputProps} />
      )}
      <div id={`${id}-hint`}>
        {overlongText !== undefined && (
          <p className="error-message" role="alert">
            {t('tooLong', { length: overlongText.length, limit: maxLength })}
          </p>
        )}
        {hint && <p className="lesson-hint">{hint}</p>}
      </div>
    </div>
  );
}
