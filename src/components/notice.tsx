import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

interface NoticeProps {
  children: ReactNode;
  onDismiss?(this: void): void;
}

/** A non-modal alert, with a dismiss button if `onDismiss` is given. */
export function Notice({ children, onDismiss }: NoticeProps): ReactElement {
  const t = useTranslator(commonMessages);
  return (
    <div className="notice" role="alert">
      <div>{children}</div>
      {onDismiss && (
        <button type="button" className="button ghost icon" aria-label={t('dismiss')} onClick={onDismiss}>
          <X />
        </button>
      )}
    </div>
  );
}
