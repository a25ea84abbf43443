import { useEffect } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

export function usePageTitle(title?: string): void {
  const siteName = useTranslator(commonMessages)('arcade');
  useEffect(() => {
    document.title = title ? `${title} · ${siteName}` : siteName;
  }, [title, siteName]);
}
