import { defineMessages } from '@/i18n/translator';

export const shareMessages = defineMessages({
  en: { share: 'Share' },
  ko: { share: '공유' },
  de: { share: 'Teilen' },
});
