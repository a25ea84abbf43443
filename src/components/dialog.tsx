import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

interface DialogProps {
  title: string;
  onClose(this: void): void;
  isWide?: boolean;
  children: ReactNode;
}

/** A modal dialog that is open while mounted. The browser traps focus and restores it on close. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactElement {
  const t = useTranslator(commonMessages);
  const titleId = useId();
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={dialogRef}
      className="dialog card"
      data-wide={isWide}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="button ghost icon" aria-label={t('close')} onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
