import { defineMessages } from '@/i18n/translator';

export const updateMessages = defineMessages({
  en: { ready: 'A new version of the arcade is ready.', update: 'Update and reload' },
  ko: { ready: '아케이드의 새 버전이 준비되었습니다.', update: '업데이트하고 새로 고침' },
  de: { ready: 'Eine neue Version der Arcade ist bereit.', update: 'Aktualisieren und neu laden' },
});
