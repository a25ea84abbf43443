import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '@/components/dialog';
import { suppressRepeatClicks } from '@/components/suppress-repeat-clicks';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';
import { labMessages } from './messages';

/** Asks for confirmation before the deleted shots are discarded, which cannot be undone. */
export function DiscardDeletionsButton({ onConfirm }: { onConfirm(this: void): void }): ReactElement {
  const [t, common] = [useTranslator(labMessages), useTranslator(commonMessages)];
  const [isDialogOpen, setIsDialogOpen] = useState(false);
  const closeDialog = (): void => setIsDialogOpen(false);

  function openDialog(): void {
    // The second click of a double click could hit the dialog's confirm button.
    suppressRepeatClicks();
    setIsDialogOpen(true);
  }

  function handleConfirm(): void {
    // The page is inert until the dialog closes, and `onConfirm` moves the focus into it.
    flushSync(closeDialog);
    onConfirm();
  }

  return (
    <>
      <button type="button" className="button" onClick={openDialog}>
        {t('discard')}
      </button>
      {isDialogOpen && (
        <Dialog title={t('discardTitle')} onClose={closeDialog}>
          <p>{t('discardWarning')}</p>
          <div className="row">
            <button type="button" className="button primary" onClick={handleConfirm}>
              {t('discardConfirm')}
            </button>
            <button type="button" className="button" onClick={closeDialog}>
              {common('cancel')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
