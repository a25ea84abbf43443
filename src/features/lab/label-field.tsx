import { useEffect, useState, type ReactElement } from 'react';
import { useStableCallback } from '@/hooks/use-stable-callback';
import { useTranslator } from '@/i18n/translator';
import { labMessages } from './messages';
import { setShotLabel } from './notebook-actions';
import { MAX_LABEL_LENGTH, type NotebookShot } from './notebook-store';

const DEBOUNCE_MS = 500;

/**
 * Edits are debounced, because a write is O(notebook size). Blur, unmount and hiding the page save
 * immediately.
 */
export function LabelField({ shot: [id, { number, label }] }: { shot: NotebookShot }): ReactElement {
  const t = useTranslator(labMessages);
  const [draft, setDraft] = useState<string | null>(null);
  const saveDraft = useStableCallback(() => {
    if (draft === null) return;
    setShotLabel(id, draft);
    setDraft(null);
  });

  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(saveDraft, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [draft, saveDraft]);

  useEffect(() => {
    const abortController = new AbortController();
    // In the capture phase, to precede the listeners with which the collection journals its unsaved changes.
    const options = { capture: true, signal: abortController.signal };
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, saveDraft, options);
    return () => {
      abortController.abort();
      saveDraft();
    };
  }, [saveDraft]);

  return (
    <input
      type="text"
      aria-label={t('shotLabel', { number })}
      maxLength={MAX_LABEL_LENGTH}
      value={draft ?? label}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={saveDraft}
    />
  );
}
