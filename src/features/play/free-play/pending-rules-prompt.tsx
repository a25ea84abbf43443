import './pending-rules-prompt.css';
import type { ReactElement } from 'react';
import { useTranslator } from '@/i18n/translator';
import { freePlayMessages } from './messages';

interface PendingRulesPromptProps {
  /** The rules were loaded with a saved run, so the prompt does not scroll into view. */
  isRestored: boolean;
  onApply(this: void): void;
  onUndo(this: void): void;
}

function scrollPromptIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function PendingRulesPrompt({ isRestored, onApply, onUndo }: PendingRulesPromptProps): ReactElement {
  const t = useTranslator(freePlayMessages);
  return (
    <div ref={isRestored ? undefined : scrollPromptIntoView} className="run-prompt">
      <p role="status">{t('pendingRules')}</p>
      <button type="button" className="button primary" onClick={onApply}>
        {t('applyRules')}
      </button>
      <button type="button" className="button" onClick={onUndo}>
        {t('undoRules')}
      </button>
    </div>
  );
}
