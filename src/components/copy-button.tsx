import { Check, Link, Share2 } from 'lucide-react';
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { hasShareSheet, openShareSheet } from '@/platform/share-sheet';
import { Dialog } from './dialog';
import { getLinkScope } from './link-scope';
import { linkScopeMessages } from './messages/link-scope';
import { shareMessages } from './messages/share';
import './copy-button.css';

/** Display time of the confirmation, without and with a link scope warning. */
const CONFIRMATION_DURATION_MS = 2500;
const WARNING_DURATION_MS = 10_000;

interface CopyButtonProps {
  label: string;
  /** Called on click, so that the text is computed only when it is needed. */
  getText(this: void): string;
  icon?: ReactNode;
  className?: string;
  /** The text of the share button. The default is "Share". */
  shareLabel?: string;
}

/**
 * Copies text to the clipboard. If that is denied, shows the text in a dialog for manual copying. On a device
 * with a share sheet, a second button shares the same text.
 */
export function CopyButton({
  label,
  getText,
  icon = <Link />,
  className = 'button',
  shareLabel,
}: CopyButtonProps): ReactElement {
  const t = useTranslator(commonMessages);
  const tLinkScope = useTranslator(linkScopeMessages);
  const [tShare, copyButtonId] = [useTranslator(shareMessages), useId()];
  const [linkScope, setLinkScope] = useState<ReturnType<typeof getLinkScope>>(null);
  const [completedAction, setCompletedAction] = useState<'copied' | 'shared' | null>(null);
  const isCopied = completedAction === 'copied';
  const [manualCopyText, setManualCopyText] = useState<string | null>(null);
  useEffect(() => {
    if (!completedAction) return;
    const timer = setTimeout(
      () => setCompletedAction(null),
      linkScope ? WARNING_DURATION_MS : CONFIRMATION_DURATION_MS,
    );
    return () => clearTimeout(timer);
  }, [completedAction, linkScope]);

  async function copyText(): Promise<void> {
    const content = getText();
    setLinkScope(getLinkScope(content));
    try {
      await navigator.clipboard.writeText(content);
      setCompletedAction('copied');
    } catch {
      setManualCopyText(content);
    }
  }

  async function shareText(): Promise<void> {
    const content = getText();
    const outcome = await openShareSheet(/^https?:\S+$/.test(content) ? { url: content } : { text: content });
    if (outcome === 'failed') await copyText();
    if (outcome !== 'shared') return;
    setLinkScope(getLinkScope(content));
    setCompletedAction('shared');
  }

  return (
    <>
      <button id={copyButtonId} type="button" className={className} onClick={() => void copyText()}>
        {isCopied ? <Check /> : icon}
        {label}
        {isCopied && (
          <span className="copy-confirmation" aria-hidden>
            {t('copied')}
          </span>
        )}
      </button>
      {hasShareSheet() && (
        <button
          type="button"
          className={className.replace(' primary', '')}
          aria-describedby={shareLabel ? undefined : copyButtonId}
          onClick={() => void shareText()}
        >
          <Share2 />
          {shareLabel ?? tShare('share')}
        </button>
      )}
      <output className="visually-hidden">
        {isCopied && t('copied')} {completedAction && linkScope && tLinkScope(linkScope)}
      </output>
      {completedAction && linkScope && (
        <span className="link-scope-warning" aria-hidden>
          {tLinkScope(linkScope)}
        </span>
      )}
      {manualCopyText !== null && (
        <Dialog title={label} onClose={() => setManualCopyText(null)}>
          <p>{t('copyManually')}</p>
          <textarea
            readOnly
            rows={4}
            aria-label={label}
            value={manualCopyText}
            onFocus={(event) => event.target.select()}
          />
          {linkScope && <p className="text-muted">{tLinkScope(linkScope)}</p>}
        </Dialog>
      )}
    </>
  );
}
