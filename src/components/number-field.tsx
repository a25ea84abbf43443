import { use, useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useLanguage } from '@/i18n/language';
import { formatPlain } from '@/i18n/numbers';
import { parseFieldValue, type NumberFieldDefinition } from '@/i18n/field-value';
import { NumberDraftsContext } from './number-drafts';

interface NumberFieldProps {
  field: NumberFieldDefinition;
  value: number;
  onChange(this: void, value: number): void;
  id?: string;
  disabled?: boolean;
}

interface Draft {
  text: string;
  /** The `value` when `text` was typed. The draft is discarded once `value` differs. */
  baseValue: number;
  errorMessage?: string;
}

/** A number input that commits on Enter or blur. Invalid text shows an error and leaves `value` unchanged. */
export function NumberField({ field, value, onChange, id, disabled }: NumberFieldProps): ReactElement {
  const language = useLanguage();
  const errorId = useId();
  const [draft, setDraft] = useState<Draft | null>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  const drafts = use(NumberDraftsContext);
  if (draft && draft.baseValue !== value) setDraft(null);

  function commitDraft(): boolean {
    if (!draft) return true;
    const result = parseFieldValue(draft.text, field, language);
    setDraft(result.problem ? { ...draft, errorMessage: result.problem } : null);
    if (result.value !== undefined) onChange(result.value);
    return !result.problem;
  }

  useLayoutEffect(() => {
    if (!draft) return;
    return drafts?.register({
      commit: commitDraft,
      discard: () => setDraft(null),
      focus: () => inputRef.current?.focus(),
    });
  });

  return (
    <>
      <span className="number-field">
        <input
          ref={inputRef}
          id={id}
          type="text"
          // Mobile decimal keypads have no minus key.
          inputMode={field.min < 0 ? 'text' : 'decimal'}
          autoComplete="off"
          maxLength={40}
          aria-label={field.name}
          aria-invalid={Boolean(draft?.errorMessage)}
          aria-describedby={`${errorId}-unit ${errorId}`}
          disabled={disabled}
          value={draft?.text ?? formatPlain(value, language)}
          onChange={(event) =>
            setDraft({ text: event.target.value, baseValue: value, errorMessage: draft?.errorMessage })
          }
          onFocus={(event) => event.target.select()}
          onBlur={commitDraft}
          onKeyDown={(event) => {
            if (event.key === 'Enter') commitDraft();
            if (event.key === 'Escape') setDraft(null);
          }}
        />
        <span id={`${errorId}-unit`}>{field.unit}</span>
      </span>
      {draft?.errorMessage && (
        <p id={errorId} className="error-message" role="alert">
          {draft.errorMessage}
        </p>
      )}
    </>
  );
}
