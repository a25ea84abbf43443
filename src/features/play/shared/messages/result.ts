import { defineMessages } from '@/i18n/translator';

export const resultMessages = defineMessages({
  en: { more: 'More', pointsSuffix: ' {score, plural, one {point} other {points}}' },
  ko: { more: '더 보기', pointsSuffix: '점' },
  de: { more: 'Mehr', pointsSuffix: ' {score, plural, one {Punkt} other {Punkte}}' },
});
