import { useId, type ReactElement, type ReactNode } from 'react';

export interface SubmitFieldProps {
  label: string;
  value: string;
  unit?: string;
  hint: string;
  error?: string;
  maxLength?: number;
  /** Styles the button as an alternative to the page's main action. */
  isSecondary?: boolean;
  inputMode: 'numeric' | 'decimal' | 'text';
  onChange(this: void, text: string): void;
  onSubmit(this: void): void;
  /** The content of the submit button. */
  children: ReactNode;
}

/**
 * A labeled input with a submit button. It handles Enter without a <form>, which a sandboxed frame would
 * block.
 */
export function SubmitField(props: SubmitFieldProps): ReactElement {
  const { label, value, unit, hint, error, inputMode, onChange, onSubmit, children } = props;
  const id = useId();
  return (
    <div className="lesson-submit-field">
      <label htmlFor={id}>{label}</label>
      <div className="lesson-submit-input">
        <input
          id={id}
          type="text"
          inputMode={inputMode}
          enterKeyHint="go"
          autoComplete="off"
          maxLength={props.maxLength ?? 40}
          value={value}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-unit ${id}-hint`}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // Otherwise the same key press activates a button that `onSubmit` focuses.
            event.preventDefault();
            onSubmit();
          }}
        />
        <span id={`${id}-unit`}>{unit}</span>
      </div>
      <div id={`${id}-hint`}>
        {error && (
          <p className="error-message" role="alert">
            {error}
          </p>
        )}
        <p className="lesson-hint">{hint}</p>
      </div>
      <button
        type="button"
        className={props.isSecondary ? 'button' : 'button primary large'}
        onClick={onSubmit}
      >
        {children}
      </button>
    </div>
  );
}
